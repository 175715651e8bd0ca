#include "tests/app/cli/cli_fixture.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ks::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class CliActorOptions : public CliFixture {
protected:
    CliActorOptions() {
        const Id rest = addFlipbook(project, "rest", 1);
        project.characters.emplace_back(
            Character{project.takeId(),
                      "hero",
                      {{.name = "hit", .plays = walk, .on = "ow: a=b"},
                       {.name = "moving", .plays = walk, .when = {{"leg: x=y", std::nullopt, -1}}},
                       {.name = "resting", .plays = rest}}});
        project.characters.emplace_back(Character{
            project.takeId(), "bat", {{.name = "flying", .plays = rest, .when = {{"wings", -1}}}}});
        save();
    }

    /// The lead sprite's state on each line.
    static QStringList statesIn(const QByteArray& trace) {
        QStringList states;
        for (const QByteArray& line : trace.trimmed().split('\n')) {
            const QJsonArray sprites = QJsonDocument::fromJson(line)["sprites"].toArray();
            states << sprites[0]["state"].toString();
        }
        return states;
    }

    const QString sample = samplePath("adventurer");
};

TEST_F(CliActorOptions, CallsActAtTheirExactTimesInAnyOrder) {
    outputOf({"export", path, "-o", pack});
    for (const QString& file : {path, pack}) {
        EXPECT_THAT(
            statesIn(outputOf({"trace", file, "hero", "--fps", "10", "--seconds", "0.7", "--fire",
                               "0.299:ow: a=b", "--set", "0.7:leg: x=y=0", "--set",
                               "100ms:leg: x=y=-2.5"})),
            ElementsAre("resting", "moving", "moving", "hit", "hit", "hit", "moving", "resting"));
    }
    EXPECT_FALSE(outputOf({"trace", path, "walk"}).contains("state"));
}

TEST_F(CliActorOptions, AWrongNameListsTheRightOnes) {
    for (const QStringList& command :
         {QStringList{"trace"}, {"render", "-o", folder.filePath("a.gif")}}) {
        expectFailure(runCli(command + QStringList{path, "hero", "--set", "0:wings=1"}), 1,
                      "\"hero\" has no input \"wings\"; its inputs are: leg: x=y\n");
        expectFailure(runCli(command + QStringList{path, "bat", "--fire", "0:bite"}), 1,
                      "its triggers are: none");
        expectFailure(runCli(command + QStringList{path, "walk", "--fire", "0:bite"}), 1,
                      "the characters are: hero, bat");
        expectFailure(runCli(command + QStringList{path, "her"}), 1,
                      "it has: hero, bat, walk, rest");
        expectFailure(runCli(command + QStringList{sample, "walk", "--wear", "Red"}), 1,
                      "no skin is named \"Red\"; it has: shirt/Red, shirt/Sailor");
    }
    expectFailure(runCli({"export", sample, "-o", pack, "--wear", "Red"}), 1, "it has: shirt/Red");
}

TEST_F(CliActorOptions, ACallThatCannotBeReadIsBadUsage) {
    for (const char* call : {"wings=1", "1:wings", "1:=1", "-1:wings=1", "soon:wings=1",
                             "1:wings=", "1:wings=nan", "1=2:wings"}) {
        expectFailure(runCli({"trace", path, "bat", QString("--set=") + call}), 2,
                      "SECONDS:INPUT=VALUE");
    }
    for (const char* call : {"1", "1:", ":hurt"}) {
        expectFailure(runCli({"trace", path, "hero", "--fire", call}), 2, "SECONDS:TRIGGER");
    }
    expectFailure(runCli({"trace", path, "bat", "--set", "90000:wings=1"}), 2, "86400");
    expectFailure(runCli({"trace", path, "bat", "--facing", "up"}), 2, "--facing needs a number");
    expectFailure(runCli({"export", sample, "--wear", "poisoned"}), 2, "--wear needs -o");
}

TEST_F(CliActorOptions, APackAndItsProjectGiveTheSamePictures) {
    const ProgramResult packed = runCli({"export", sample, "-o", pack, "--wear", "poisoned"});
    EXPECT_THAT(packed.messages.toStdString(), HasSubstr("A pack holds every skin"));
    const QStringList outfit{"--wear", "hat/Wizard", "--wear", "weapon/Pan", "--wear", "poisoned"};
    const QString picture = folder.filePath("a.png");
    const auto drawn = [&](const QString& file, const QStringList& options) {
        outputOf(QStringList{"render", file, "hero", "-o", picture, "--fire", "1:attack", "--from",
                             "1.15"} +
                 options);
        const QImage image(picture);
        return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    };
    const QStringList turned = outfit + QStringList{"--facing", "-90"};
    const auto artOf = [](const QImage& image) {
        return image.copy(
            drawnBounds(image.convertToFormat(QImage::Format_RGBA8888), image.rect()));
    };
    const QImage wanted = artOf(drawn(sample, turned));
    EXPECT_TRUE(artOf(drawn(pack, turned)) == wanted);
    EXPECT_FALSE(artOf(drawn(pack, outfit)) == wanted);
    EXPECT_FALSE(artOf(drawn(pack, {"--facing", "-90"})) == wanted);

    std::vector<QImage> pages;
    for (const QString& file : {sample, pack}) {
        outputOf(QStringList{"export", file, "-o", folder.filePath("flat.json")} + outfit);
        pages.emplace_back(folder.filePath("flat.png"));
        EXPECT_TRUE(readFile(folder.filePath("flat.json")).contains("\"attack_up\""));
    }
    EXPECT_TRUE(pages[0] == pages[1]);
}

TEST_F(CliActorOptions, TraceListsOneSpriteWhateverItWears) {
    const QStringList bare{"trace", sample, "attack", "--seconds", "0.2"};
    EXPECT_EQ(outputOf(bare + QStringList{"--wear", "cape/Teal", "--wear", "weapon/Sword"}),
              outputOf(bare));
}

TEST_F(CliActorOptions, TheDepfileListsTheSkinsArt) {
    outputOf({"export", sample, "-o", pack, "--depfile", folder.filePath("a.d")});
    EXPECT_TRUE(readFile(folder.filePath("a.d")).contains("hat/Wizard/Run.png"));
}

} // namespace
} // namespace ks::test
