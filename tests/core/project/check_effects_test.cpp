#include "project/checks/check.h"
#include "project/edits/clip_edits.h"
#include "project/queries/lookup.h"
#include "runtime/limits.h"
#include "tests/support/common/projects.h"

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::HasSubstr;

class CheckEffects : public testing::Test {
protected:
    CheckEffects() { addStepEvent(project, run, {1}, "footstep"); }

    /// The message of the only problem that the project has.
    std::string only(Problem::Severity severity = Problem::Severity::Error) const {
        const std::vector<Problem> problems = checkProject(project);
        EXPECT_EQ(problems.size(), 1);
        EXPECT_TRUE(problems.empty() || problems[0].severity == severity);
        return problems.empty() ? "" : problems[0].message.toStdString();
    }

    bool isClean() const { return checkProject(project).empty(); }

    static Node emitting(Id plays, Spray spray = {}) { return node(EmitNode{spray, {plays}}); }

    Project project;
    const Id run = addFlipbook(project, "run", 4);
    const Id dust = addFlipbook(project, "dust", 3);
};

TEST_F(CheckEffects, ACueMayPlayALoopingClipButNoEndlessAnimation) {
    project.cues = {{"footstep", dust}};
    EXPECT_TRUE(isClean());
    project.cues[0].plays = addTree(project, "cloud", node(ClipNode{dust}));
    EXPECT_THAT(only(), HasSubstr("\"cloud\", which never ends"));
}

TEST_F(CheckEffects, ABrokenCueLeadsToItsEvent) {
    project.cues = {{"footstep", project.takeId()}};
    project.brokenLinks[project.cues[0].plays] = "puff";
    EXPECT_THAT(only(), HasSubstr("nothing is named \"puff\""));
    EXPECT_EQ(checkProject(project)[0].subject, run);
    EXPECT_EQ(checkProject(project)[0].step, 1);
}

TEST_F(CheckEffects, ACueMayNotLeadBackToItsEventByAnyWay) {
    const Id echo = addTree(project, "echo", node(EventNode{"footstep"}));
    const Project before = project;
    for (const Node& way : {node(TimedNode{}, {node(ClipNode{run})}), node(EventNode{"footstep"}),
                            node(UseNode{echo}), node(AttachNode{.plays = echo}), emitting(echo)}) {
        project = before;
        project.cues = {{"footstep", addTree(project, "way", way)}};
        EXPECT_THAT(only(), HasSubstr("\"footstep\" makes a cycle"));
    }
    addStepEvent(project, dust, {0}, "puff");
    project.cues = {{"footstep", dust}, {"puff", run}};
    EXPECT_EQ(checkProject(project).size(), 2);
    project.cues[1] = {.event = "puff", .sound = "/sounds/puff.wav"};
    EXPECT_TRUE(isClean());
}

TEST_F(CheckEffects, OnlyAnAfterimageNeedsNothingToPlay) {
    addTree(project, "ghost", node(EmitNode{{.shows = PieceArt::Afterimage}}));
    EXPECT_TRUE(isClean());
    addTree(project, "blank", node(EmitNode{}));
    EXPECT_THAT(only(), HasSubstr("In \"blank\", the Emit node has nothing to play"));
}

TEST_F(CheckEffects, PiecesThatNeverEndMayNotBeRepeatedForEver) {
    const Spray stream{.duration = kTicksPerSecond};
    const Id smoke = addTree(project, "smoke", node(RepeatNode{}, {emitting(dust, stream)}));
    addTree(project, "plane", node(AttachNode{.plays = smoke, .orphan = OrphanRule::Remove}));
    EXPECT_THAT(only(), HasSubstr("\"smoke\" pile up for ever"));

    Node& emitter = editAnimation(project, smoke).root.children[0];
    emitter.muted = true;
    EXPECT_TRUE(isClean());
    emitter.muted = false;
    std::get<EmitNode>(emitter.data).life = {kTicksPerSecond, kTicksPerSecond};
    EXPECT_TRUE(isClean());
}

TEST_F(CheckEffects, PiecesOfPiecesMultiply) {
    const Spray burst{.count = 2000, .life = Range<Ticks>{1, kTicksPerSecond}};
    const Id inner = addTree(project, "inner", emitting(dust, burst));
    EXPECT_TRUE(isClean());
    addTree(project, "outer", emitting(inner, burst));
    EXPECT_THAT(only(), HasSubstr("\"outer\" can have more than"));
}

TEST_F(CheckEffects, AClipAnswersForItsCues) {
    const Spray lasting{.count = 10'000, .life = Range<Ticks>{1, 60 * kTicksPerSecond}};
    project.cues = {{"footstep", addTree(project, "cloud", emitting(dust, lasting))}};
    EXPECT_THAT(only(), HasSubstr("\"run\" can have more than"));
    editClip(project, run).passes = 1;
    EXPECT_TRUE(isClean());
}

TEST_F(CheckEffects, ALongChainOfCuesIsRefusedOnce) {
    const auto lengthen = [this](int links) {
        for (int link = 0; link < links; ++link) {
            const QString name = QString::number(project.cues.size());
            const QString next = QString::number(project.cues.size() + 1);
            project.cues.push_back({name, addTree(project, name, node(EventNode{next}))});
        }
    };
    lengthen(limits::kGenerations);
    EXPECT_TRUE(isClean());
    lengthen(2000);
    EXPECT_THAT(only(), HasSubstr("generations of pieces"));
}

TEST_F(CheckEffects, WarnsOfSocketsAndSoundsThatAGameWouldMiss) {
    const auto warning = Problem::Severity::Warning;
    project.cues = {{"footstep", dust, "foot"}};
    EXPECT_THAT(only(warning), HasSubstr("the socket \"foot\""));
    project.cues = {{.event = "a", .sound = "/grass/step.wav"},
                    {.event = "b", .sound = "/grass/step.wav"},
                    {.event = "c", .sound = "/stone/step.wav"}};
    EXPECT_THAT(only(warning), HasSubstr("/grass/step.wav and /stone/step.wav"));
    project.cues.clear();
    addTree(project, "sparks", node(EmitNode{{}, {dust}, "nose"}));
    EXPECT_THAT(only(warning), HasSubstr("the socket \"nose\""));
}

} // namespace
} // namespace ks::test
