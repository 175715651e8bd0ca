#include "compile/bake.h"
#include "compile/preview.h"
#include "editing/opened_file.h"
#include "project/time/timeline.h"
#include "render/raster.h"
#include "render/stage.h"
#include "tests/core/formats/export/export_test.h"

namespace ks::test {
namespace {

class Bake : public ExportTest {
protected:
    ExportSource baked() const {
        ExportSource result = source();
        Progress progress;
        bakeAnimations(result.project, result.art, progress);
        return result;
    }
};

TEST_F(Bake, TheExplodingPlaneLooksTheSameAsAPlainClip) {
    const OpenedFile sample = openFile(samplePath("quickfire"));
    project = sample.project;
    art = sample.art;
    std::erase_if(project.animations, [](const auto& each) { return each->name == "dogfight"; });
    project.frameRate = 20;
    const ExportSource result = baked();
    EXPECT_TRUE(result.project.animations.empty());
    const Clip* clip = findClip(result.project, findPlayable(result.project, "hit"));
    ASSERT_NE(clip, nullptr);
    EXPECT_EQ(clipDuration(*clip), milliseconds(1550)) << "when the explosion has gone";

    Stage original(compilePreview(project, art).pack, "hit");
    Stage flat(compilePreview(result.project, result.art).pack, "hit");
    const auto pictureAt = [](Stage& stage, Ticks time) {
        stage.seek(time);
        return renderQuads(stage.draw(), stage.pack().pages, {-60, -60, 320, 120});
    };
    for (Ticks time = 0; time < clipDuration(*clip); time += milliseconds(50)) {
        EXPECT_EQ(pictureAt(flat, time), pictureAt(original, time)) << toSeconds(time);
    }
}

TEST_F(Bake, KeepsEventsAndMovesSocketsAndHitboxesWithTheSprite) {
    const Id body = addFlipbook(project, "body", 1, kTicksPerSecond, 1);
    Frame& frame = editFrame(project, project.clips[0]->steps[0].frame);
    frame.sockets = {{"hand", {10, 3}}};
    frame.hitboxes = {{"hurt", {2, 2, 4, 4}}};
    const PathNode way{.waypoints = {{{0, 0}}, {{40, 0}}}, .speed = 40};
    const Id dash = addTree(
        project, "dash",
        node(CompositeNode{}, {node(ClipNode{body}), node(way),
                               node(DelayedNode{milliseconds(600)}, {node(EventNode{"go"})})}));
    project.frameRate = 4;
    const ExportSource result = baked();
    const Clip& clip = *findClip(result.project, dash);
    ASSERT_EQ(clip.steps.size(), 4U);
    EXPECT_EQ(clip.passes, 1);
    EXPECT_EQ(clip.steps[2].events, QStringList{"go"});
    const Frame& moved = *findFrame(result.project, clip.steps[2].frame);
    EXPECT_EQ(moved.sockets.at(0).point + moved.offset, QPointF(22, -5));
    EXPECT_EQ(moved.hitboxes.at(0).rect.translated(moved.offset), QRect(14, -6, 4, 4));
    EXPECT_EQ(encode({"json", path("a.json"), true}).atlas->pictures, 1);
}

TEST_F(Bake, AnEndlessAnimationBecomesALoopWithHeldSteps) {
    const Id logo = addFlipbook(project, "logo", 1, milliseconds(800));
    const Id blink =
        addTree(project, "blink",
                node(CompositeNode{}, {node(ClipNode{logo}), node(BlinkNode{milliseconds(400)})}));
    const ExportSource result = baked();
    const Clip& clip = *findClip(result.project, blink);
    EXPECT_EQ(clip.passes, 0);
    ASSERT_EQ(clip.steps.size(), 2U);
    EXPECT_EQ(clip.steps[1].duration, milliseconds(400));
}

TEST_F(Bake, AMotionWithoutASpriteIsLeftOutAndNamed) {
    addFlipbook(project, "logo", 1);
    addTree(project, "spin", node(RotateNode{}));
    EXPECT_EQ(joinedNotes(encode({"json", path("a.json"), true})),
              "Not baked, because they show no sprite: spin.");
}

} // namespace
} // namespace ks::test
