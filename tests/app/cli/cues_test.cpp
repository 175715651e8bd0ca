#include "project/edits/clip_edits.h"
#include "tests/app/cli/cli_fixture.h"

namespace ks::test {
namespace {

using CliCues = CliFixture;

TEST_F(CliCues, CheckWarnsOfALostSoundAndRefusesACycle) {
    addStepEvent(project, walk, {1}, "footstep");
    project.cues = {{.event = "footstep", .sound = folder.filePath("step.wav")}};
    save();
    EXPECT_THAT(outputOf({"check", path}).toStdString(),
                testing::ContainsRegex("warning: The sound of the event .footstep.*step.wav"));
    outputOf({"export", path, "-o", pack});
    EXPECT_EQ(runCli({"check", pack, "--strict"}).exitCode, 0) << "a pack has only the name";

    project.cues[0].plays = walk;
    save();
    const ProgramResult result = runCli({"check", path});
    EXPECT_EQ(result.exitCode, 1);
    EXPECT_THAT(result.output.toStdString(), testing::HasSubstr("\"footstep\" makes a cycle"));
}

} // namespace
} // namespace ks::test
