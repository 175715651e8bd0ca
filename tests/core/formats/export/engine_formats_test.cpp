#include "project/edits/clip_edits.h"
#include "project/files/project_file.h"
#include "tests/core/formats/export/export_test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <numeric>

namespace ks::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class EngineFormats : public ExportTest {
protected:
    std::string textOf(const QString& format) const {
        return encode(format, "hero.txt").files[0].bytes.toStdString();
    }

    /// What the pattern's group captures, at each match.
    std::vector<double> numbersIn(const QString& format, const QString& pattern) const {
        std::vector<double> numbers;
        for (const auto& match :
             QRegularExpression(pattern).globalMatch(QString::fromStdString(textOf(format)))) {
            numbers.push_back(match.captured(1).toDouble());
        }
        return numbers;
    }

    QJsonObject json() const {
        return QJsonDocument::fromJson(encode("json", "hero.json").files[0].bytes).object();
    }

    /// A 32 x 32 frame with 8 x 8 pixels of art at 4, 20.
    void addTrimmedFrame() {
        addClip(project, "idle", addGridSheet(project, "hero", 1, {32, 32}));
        QImage image(8, 8, QImage::Format_RGBA8888);
        image.fill(Qt::red);
        image = image.copy(-4, -20, 32, 32);
        art.insert(project.sheets[0]->id, {image, image});
    }
};

TEST_F(EngineFormats, EachStatesTheTrimInItsOwnWay) {
    addTrimmedFrame();
    EXPECT_THAT(textOf("godot3"), HasSubstr("margin = Rect2(4, 20, 24, 24)"));
    EXPECT_THAT(textOf("godot4"), HasSubstr("margin = Rect2(4, 20, 24, 24)"));
    EXPECT_THAT(textOf("json"), HasSubstr(R"("spriteSourceSize":{"x":4,"y":20,"w":8,"h":8})"));
    EXPECT_THAT(textOf("sparrow"),
                HasSubstr(R"(frameX="-4" frameY="-20" frameWidth="32" frameHeight="32")"));
    EXPECT_THAT(textOf("libgdx"), HasSubstr("offsets: 4, 4, 32, 32"));
}

TEST_F(EngineFormats, SixHundredFramesAtSixtyHertzLastTenSeconds) {
    addClip(project, "long", std::vector(600, addGridSheet(project, "hero", 1)[0]),
            kTicksPerSecond / 60);
    project = loadProject(save());
    const auto sum = [](const std::vector<double>& numbers) {
        return std::accumulate(numbers.begin(), numbers.end(), 0.0);
    };
    EXPECT_EQ(sum(numbersIn("json", R"("\d+": .*"duration":(\d+))")), 10'000);
    EXPECT_EQ(sum(numbersIn("sparrow", R"(duration="(\d+))")), 10'000);
    EXPECT_EQ(sum(numbersIn("libgdx", R"(duration: (\d+))")), 10'000);
    EXPECT_THAT(numbersIn("godot3", R"("speed": (.*))"), ElementsAre(60));
    EXPECT_EQ(sum(numbersIn("godot4", R"("duration": (.*),)")), 600);
}

TEST_F(EngineFormats, SpriteFramesKeep83And166Milliseconds) {
    editClip(project, addFlipbook(project, "run", 2, milliseconds(83))).steps[1].duration =
        milliseconds(166);
    EXPECT_THAT(numbersIn("godot4", R"("duration": (.*),)"), ElementsAre(1, 2));
    EXPECT_THAT(numbersIn("godot3", R"(SubResource\((\d+))"), ElementsAre(1, 2, 2));
    for (const char* format : {"godot3", "godot4"}) {
        EXPECT_NEAR(1000 / numbersIn(format, R"("speed": (.*))").at(0), 83, 1e-9);
    }
}

TEST_F(EngineFormats, Godot4HasTheShapeOfItsOwnFiles) {
    addFlipbook(project, "run", 1, milliseconds(200), 1);
    editClip(project, project.clips[0]->id).name = "say \"hi\"";
    EXPECT_EQ(textOf("godot4"), R"([gd_resource type="SpriteFrames" load_steps=3 format=3]

[ext_resource type="Texture2D" path="hero.png" id="1"]

[sub_resource type="AtlasTexture" id="1"]
atlas = ExtResource("1")
region = Rect2(1, 1, 14, 14)
margin = Rect2(1, 1, 2, 2)

[resource]
animations = [{
"frames": [{
"duration": 1.0,
"texture": SubResource("1")
}],
"loop": false,
"name": &"say \"hi\"",
"speed": 5.0
}]
metadata/offset = Vector2(0, 0)
)");
}

TEST_F(EngineFormats, PingPongIsUnrolledWithoutDoubledEnds) {
    addFlipbook(project, "wave", 3, kDefaultStepDuration, 0, Direction::PingPong);
    EXPECT_THAT(numbersIn("godot4", R"(SubResource\("(\d+))"), ElementsAre(1, 2, 3, 2));
    EXPECT_THAT(numbersIn("libgdx", R"(frameIndex: (\d+))"), ElementsAre(0, 1, 2, 1));
    EXPECT_EQ(json().value("animations")["wave"], (QJsonArray{"0", "1", "2", "1"}));
    editClip(project, project.clips[0]->id).passes = 3;
    EXPECT_THAT(numbersIn("godot3", R"(SubResource\((\d+))"), ElementsAre(1, 2, 3, 2, 1, 2, 3));
}

TEST_F(EngineFormats, AFlippedStepGetsMirroredPixelsAndMarks) {
    addTrimmedFrame();
    Frame& frame = editFrame(project, project.clips[0]->steps[0].frame);
    frame.offset = {-5, -30};
    frame.sockets = {{"hand", {10, 22}, 30}};
    frame.hitboxes = {{"body", {4, 20, 8, 8}}};
    editClip(project, project.clips[0]->id).steps[0].flipX = true;
    const QJsonValue entry = json().value("frames")["0"];
    EXPECT_EQ(entry["spriteSourceSize"]["x"], 20);
    EXPECT_EQ(entry["pivot"]["x"], 27.0 / 32);
    EXPECT_EQ(entry["sockets"][0]["x"], 22);
    EXPECT_EQ(entry["sockets"][0]["angle"], 150);
    EXPECT_EQ(entry["hitboxes"][0]["x"], 20);
}

TEST_F(EngineFormats, EachSaysWhatItCannotCarry) {
    const Id clip = addFlipbook(project, "run", 2);
    editClip(project, clip).steps[1].events = {"footstep"};
    Frame& frame = editFrame(project, project.clips[0]->steps[0].frame);
    frame.sockets = {{"hand"}};
    frame.hitboxes = {{"body", {0, 0, 2, 2}}};
    addTree(project, "dash", node(ClipNode{clip}));
    EXPECT_EQ(joinedNotes(encode("pack", "a")), "");
    EXPECT_EQ(joinedNotes(encode("json", "a")),
              "Cannot carry animations (dash). Bake them to get plain clips.");
    for (const char* format : {"sparrow", "libgdx", "godot3", "godot4"}) {
        EXPECT_THAT(joinedNotes(encode(format, "a")),
                    testing::AllOf(HasSubstr("animations (dash)"), HasSubstr("sockets (hand)"),
                                   HasSubstr("hitboxes (body)"), HasSubstr("events (footstep)")));
        EXPECT_THAT(joinedNotes(encode({format, path("a"), true})), Not(HasSubstr("animations")));
    }
    EXPECT_THAT(joinedNotes(encode("frames", "a")), HasSubstr("only pixels"));
    EXPECT_THAT(joinedNotes(encode("header", "a")), HasSubstr("only names"));
}

TEST_F(EngineFormats, AClipWithoutStepsAndAProjectWithoutFramesExport) {
    for (int clips = 0; clips < 2; ++clips) {
        for (const char* format : {"pack", "json", "sparrow", "libgdx", "godot3", "godot4"}) {
            EXPECT_FALSE(encode(format, "a").files[0].bytes.isEmpty());
        }
        addClip(project, "empty", {});
    }
}

TEST_F(EngineFormats, OnlyAClipLargerThanAPageLosesItsTag) {
    for (const char* name : {"run", "jump", "fall", "long"}) {
        addFlipbook(project, name, name == std::string("long") ? 12 : 5);
    }
    project.atlas.maxPageSize = 52;
    const ExportOutput output = encode("json", "hero.json");
    EXPECT_EQ(output.notes.size(), 1);
    EXPECT_THAT(joinedNotes(output), HasSubstr("\"long\" as a tag"));
    EXPECT_EQ(output.atlas->pictures, 27);
}

TEST_F(EngineFormats, PagesNeverTakeTheNameOfSourceArt) {
    addFlipbook(project, "hero", 2);
    save();
    EXPECT_EQ(encode("json", "hero.json").files[1].path, path("hero-atlas.png"));
}

} // namespace
} // namespace ks::test
