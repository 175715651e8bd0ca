#include "project/queries/lookup.h"
#include "tests/app/cli/cli_fixture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ks::test {
namespace {

using testing::HasSubstr;

class CliInspection : public CliFixture {
protected:
    /// For the project and for its pack, which must agree.
    QByteArray outputOfBoth(const QString& command, const QStringList& options) {
        save();
        outputOf({"export", path, "-o", pack});
        QByteArray output = outputOf(QStringList{command, path} + options);
        EXPECT_EQ(outputOf(QStringList{command, pack} + options).toStdString(),
                  output.toStdString());
        return output;
    }
};

TEST_F(CliInspection, InfoPrintsThePromisedJson) {
    project = {};
    const Id clip =
        addFlipbook(project, "ação", 2, milliseconds(50), 0, Direction::PingPongReverse);
    std::ranges::reverse(editClip(project, clip).steps);
    editClip(project, clip).steps[0].duration = kTicksPerSecond / 80;
    Frame& frame = project.sheets[0].edit().frames[1];
    frame.offset = {1, -2};
    frame.sockets = {{"hand", {3, 4.5}, 90, true}};
    frame.hitboxes = {{"body", {1, 2, 3, 4}}};
    addTree(project, "spin", node(RotateNode{}));
    addTree(project, "wait", node(DelayedNode{milliseconds(1500)}));
    project.atlas.powerOfTwo = true;
    project.atlas.maxPageSize = 16;
    EXPECT_EQ(outputOfBoth("info", {"--json"}).toStdString(),
              R"({"frames":[{"name":"ação_0","width":16,"height":16,"xoffset":-8,"yoffset":-8,)"
              R"("sockets":[],"hitboxes":[]},)"
              R"({"name":"ação_1","width":16,"height":16,"xoffset":1,"yoffset":-2,)"
              R"("sockets":[{"name":"hand","x":3.0,"y":4.5,"angle":90.0,"behind":true}],)"
              R"("hitboxes":[{"name":"body","x":1,"y":2,"width":3,"height":4}]}],)"
              R"("clips":[{"name":"ação","frames":[1,0],"durations_ms":[12.5,50],)"
              R"("direction":"pingpong_reverse","passes":0,"seconds":null}],)"
              R"("animations":[{"name":"spin","seconds":null},{"name":"wait","seconds":1.5}],)"
              R"("pages":[{"width":16,"height":16},{"width":16,"height":16}]})"
              "\n");
}

TEST_F(CliInspection, InfoForPeopleListsEverythingEvenWithoutTheArt) {
    save();
    QFile::remove(folder.filePath("walk.png"));
    const ProgramResult result = runCli({"info", path});
    EXPECT_EQ(result.exitCode, 0);
    EXPECT_THAT(result.output.simplified().toStdString(),
                HasSubstr("walk_2 16x16, offset -8,-8 Clips: 1 walk steps: 3, forward, 300ms"));
    EXPECT_THAT(result.messages.toStdString(), HasSubstr("walk.png"));
}

TEST_F(CliInspection, SixHundredFramesAtSixtyHertzLastTenSecondsInMilliseconds) {
    addFlipbook(project, "long", 600, kTicksPerSecond / 60, 1);
    const QJsonDocument info = QJsonDocument::fromJson(outputOfBoth("info", {"--json"}));
    const QJsonArray durations = info["clips"][1]["durations_ms"].toArray();
    double total = 0;
    for (const auto& duration : durations) {
        total += duration.toDouble();
    }
    EXPECT_NEAR(total, 10'000, 1e-6);
}

TEST_F(CliInspection, InfoListsTheCues) {
    project.cues = {{.event = "step", .plays = walk, .socket = "foot", .behind = true},
                    {.event = "bang", .sound = folder.filePath("sounds/bang.wav")}};
    EXPECT_THAT(
        outputOfBoth("info", {"--json"}).toStdString(),
        HasSubstr(
            R"("cues":[{"event":"step","plays":"walk","socket":"foot","behind":true,"sound":null},)"
            R"({"event":"bang","plays":null,"socket":null,"behind":false,"sound":"bang.wav"}])"));
    EXPECT_THAT(outputOf({"info", path}).simplified().toStdString(),
                HasSubstr("Cues: 2 step plays walk at foot bang sound bang.wav"));
}

TEST_F(CliInspection, TraceListsPiecesAfterTheActorsAndTheSeedDecidesThem) {
    EmitNode emitter;
    emitter.plays = {walk};
    emitter.behind = true;
    emitter.area = {40, 40};
    emitter.blend = BlendMode::Add;
    addTree(project, "hit",
            node(CompositeNode{}, {node(ClipNode{walk}), node(FlashNode{}), node(emitter)}));
    const QByteArray line =
        outputOfBoth("trace", {"hit", "--seconds", "0", "--seed", "4294967295"});
    const QJsonArray sprites = QJsonDocument::fromJson(line)["sprites"].toArray();
    ASSERT_EQ(sprites.size(), 2);
    EXPECT_EQ(sprites[0]["flash"].toArray(), QJsonArray({255, 255, 255, 255}));
    EXPECT_FALSE(sprites[0].toObject().contains("piece"));
    EXPECT_TRUE(sprites[1]["piece"].toBool());
    EXPECT_EQ(sprites[1]["blend"].toString(), "add");
    EXPECT_NE(outputOf({"trace", pack, "hit", "--seconds", "0"}), line);
    expectFailure(runCli({"trace", pack, "hit", "--seed", "1.5"}), 2, "--seed must be");

    const auto rendered = [&](const QString& file, const char* seed) {
        outputOf({"render", file, "hit", "--seed", seed, "-o", folder.filePath("hit.png")});
        return readFile(folder.filePath("hit.png"));
    };
    for (const QString& file : {path, pack}) {
        EXPECT_EQ(rendered(file, "7"), rendered(file, "7"));
        EXPECT_NE(rendered(file, "7"), rendered(file, "8"));
    }
}

TEST_F(CliInspection, TracePrintsThePromisedLines) {
    const PathNode right{.waypoints = {{{0, 0}}, {{100, 0}}}, .speed = 100};
    addTree(project, "go",
            node(CompositeNode{},
                 {node(ClipNode{walk}), node(right),
                  node(DelayedNode{milliseconds(30)}, {node(EventNode{"shout", "hey"})}),
                  node(DelayedNode{milliseconds(200)}, {node(InvisibleNode{})})}));
    EXPECT_EQ(outputOfBoth("trace", {"go", "--fps", "10", "--seconds", "0.2"}).toStdString(),
              R"({"time":0.0,"sprites":[{"clip":"walk","frame":0,"x":0.0,"y":0.0,"rotation":0.0,)"
              R"("scale":[1.0,1.0],"flip":[false,false],"tint":[255,255,255,255]}],"events":[]})"
              "\n"
              R"({"time":0.1,"sprites":[{"clip":"walk","frame":1,"x":10.0,"y":0.0,"rotation":0.0,)"
              R"("scale":[1.0,1.0],"flip":[false,false],"tint":[255,255,255,255]}],)"
              R"("events":[{"name":"shout","time":0.03,"value":"hey"}]})"
              "\n"
              R"({"time":0.2,"sprites":[],"events":[]})"
              "\n");
}

TEST_F(CliInspection, TraceKeepsTheLastLineAndListsTheNamesThatExist) {
    EXPECT_EQ(outputOfBoth("trace", {"walk", "--fps", "100", "--seconds", "0.29"}).count('\n'), 30);
    expectFailure(runCli({"trace", pack, "wlak"}), 1, "named \"wlak\"; it has: walk");
}

TEST_F(CliInspection, APackRendersAsItsProjectDoes) {
    const Node shot = node(AttachNode{.plays = walk, .offset = {12, 0}, .waits = false});
    const Node volley = node(RepeatNode{}, {node(TimedNode{milliseconds(200)}, {shot})});
    const Node body = node(ClipNode{.clip = walk, .keep = true});
    addTree(project, "spin", node(CompositeNode{}, {body, node(RotateNode{}), volley}));
    save();
    outputOf({"export", path, "--no-trim", "-o", pack});
    const QString fromProject = folder.filePath("project.gif");
    const QString fromPack = folder.filePath("pack.gif");
    for (const char* name : {"walk", "spin"}) {
        outputOf({"render", path, name, "-o", fromProject});
        outputOf({"render", pack, name, "-o", fromPack});
        EXPECT_EQ(readFile(fromPack), readFile(fromProject)) << name;
    }
}

TEST_F(CliInspection, CheckFailsForErrorsAndWhenStrictForWarnings) {
    EXPECT_EQ(outputOfBoth("check", {"--strict"}), "");
    addTree(project, "late", node(SequentialNode{}, {node(BlinkNode{}), node(ClipNode{walk})}));
    addTree(project, "armed", node(AttachNode{.plays = walk, .socket = "hand"}));
    save();
    const std::string warnings = outputOf({"check", path}).toStdString();
    EXPECT_THAT(warnings, HasSubstr("game.kinesprite: warning: In \"late\", the Clip node never"));
    EXPECT_THAT(warnings, HasSubstr("uses the socket \"hand\", which no frame has"));
    EXPECT_EQ(runCli({"check", path, "--strict"}).exitCode, 1);

    addTree(project, "broken", node(ClipNode{}));
    save();
    const ProgramResult result = runCli({"check", path});
    EXPECT_EQ(result.exitCode, 1);
    EXPECT_THAT(result.output.toStdString(), HasSubstr("error: In \"broken\", the Clip node has"));
}

} // namespace
} // namespace ks::test
