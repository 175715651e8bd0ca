#include "compile/preview.h"
#include "project/edits/mount_edits.h"
#include "project/edits/socket_edits.h"
#include "project/queries/lookup.h"
#include "tests/core/editing/playback/playback_test.h"
#include "tests/support/common/random_project.h"

namespace ks::test {
namespace {

class Scene : public PlaybackTest {
protected:
    Scene() {
        plane = addFlipbook(project, "plane", 2);
        blast = addFlipbook(project, "blast", 11, milliseconds(50), 1);
    }

    Node explosion() const {
        return node(AttachNode{.plays = blast,
                               .offset = {16, -4},
                               .release = Marker{Marker::Unit::Frame, 4},
                               .removeParent = Marker{Marker::Unit::Frame, 5}});
    }

    static Node flight() { return node(PathNode{.waypoints = {{{0, 0}}, {{240, 0}}}}); }

    Id addHit() {
        return addTree(project, "hit",
                       node(CompositeNode{}, {node(ClipNode{plane}), flight(),
                                              node(DelayedNode{kTicksPerSecond}, {explosion()})}));
    }

    ks_actor_state lead() { return playback.stage()->actors().front().state; }

    Id plane = kNoId;
    Id blast = kNoId;
};

TEST_F(Scene, EndsWhenTheLastSpriteHasGone) {
    open(addTree(project, "hit",
                 node(CompositeNode{}, {node(ClipNode{plane}), flight(), explosion()})));
    EXPECT_EQ(playback.length(), milliseconds(550));
}

TEST_F(Scene, AMissingFrameShowsAsABoxOfItsSize) {
    project.sheets[0].edit().frames[0].missing = true;
    open(plane);
    const ks_view list = playback.stage()->draw();
    ASSERT_EQ(list.batch_count, 1);
    EXPECT_EQ(playback.stage()->pack().pages.at(list.batches[0].page),
              missingFramePicture({16, 16}));
    EXPECT_EQ(playback.currentFrame(), project.sheets[0]->frames[0].id);
}

TEST_F(Scene, ScrubbingBackRestoresWhatPlayingShowed) {
    open(addHit());
    std::vector<std::pair<Ticks, QByteArray>> played;
    while (playback.time() < milliseconds(1500)) {
        played.emplace_back(playback.time(), drawn());
        playback.advance(kTicksPerSecond / 60);
    }
    EXPECT_EQ(log.join(' '), "released@1200 remove-parent@1250");
    EXPECT_EQ(playback.currentFrame(), kNoId);
    for (auto moment = played.rbegin(); moment != played.rend(); ++moment) {
        playback.seek(moment->first);
        ASSERT_EQ(drawn(), moment->second);
    }
}

TEST_F(Scene, ShowsWhatTheWholeProjectWould) {
    const auto corners = [](Stage& stage) {
        QList<QPointF> points;
        const ks_view list = stage.draw();
        for (const ks_quad& quad : std::span(list.quads, list.quad_count)) {
            for (const ks_vertex& corner : quad.corners) {
                points << QPointF(corner.x, corner.y) << QPointF(corner.u, corner.v);
            }
        }
        return points;
    };
    qsizetype compared = 0;
    for (std::uint32_t seed = 1; seed <= 30; ++seed) {
        project = randomProject(seed);
        const Preview whole = compilePreview(project, paintArt(project));
        for (auto& animation : project.animations) {
            animation.edit().previewClip = kNoId;
            open(animation->id);
            Stage stage(whole.pack, animation->name);
            for (const int time : {0, 130, 700, 1900}) {
                stage.seek(milliseconds(time));
                playback.seek(milliseconds(time));
                ASSERT_EQ(corners(*playback.stage()), corners(stage)) << "seed " << seed;
                compared += corners(stage).size();
            }
        }
    }
    EXPECT_GT(compared, 1000);
}

TEST_F(Scene, CompilesOnlyWhatItPlays) {
    project = largeProject(500);
    open(project.animations.back()->id);
    EXPECT_EQ(playback.preview()->clips.size(), 2U);
    EXPECT_EQ(playback.preview()->frames.size(), 20U);
}

TEST_F(Scene, LastsUntilAChildThatOutlivesItHasEnded) {
    Node attach = explosion();
    std::get<AttachNode>(attach.data).waits = false;
    open(addTree(project, "puff", node(DelayedNode{milliseconds(100)}, {attach})));
    EXPECT_EQ(playback.duration(), milliseconds(100));
    EXPECT_EQ(playback.length(), milliseconds(650));
}

TEST_F(Scene, ShowsWholeCyclesOfWhatIsEndless) {
    open(addTree(
        project, "spin",
        node(CompositeNode{}, {node(ClipNode{plane}), node(RotateNode{milliseconds(1500)})})));
    EXPECT_EQ(playback.duration(), kEndless);
    EXPECT_EQ(playback.length(), milliseconds(3000));
}

TEST_F(Scene, ShowsABareMotionOnItsPreviewClip) {
    const Id motion = addTree(project, "fly", flight());
    editAnimation(project, motion).previewClip = plane;
    open(motion);
    playback.seek(kTicksPerSecond);
    EXPECT_EQ(sprites(), 1U);
    EXPECT_FLOAT_EQ(lead().x, 120);
    playback.setFlipped(true);
    EXPECT_FLOAT_EQ(lead().x, -120);
}

TEST_F(Scene, PlaysThePickedFramesWhenNothingIsOpen) {
    open(kNoId);
    const Sheet& sheet = *project.sheets[1];
    document.setSelection(
        Selection().pickFrames(sheet.id, {sheet.frames[7].id, sheet.frames[2].id}));
    EXPECT_EQ(playback.currentFrame(), sheet.frames[7].id);
    playback.step(1);
    EXPECT_EQ(playback.currentFrame(), sheet.frames[2].id);
    EXPECT_FALSE(document.isModified());
}

TEST_F(Scene, SoloKeepsTheSpriteAndSilencesTheRest) {
    const Id hit = addHit();
    open(hit);
    playback.seek(milliseconds(1100));
    playback.setSoloed({findAnimation(project, hit)->root.children[2].id});
    EXPECT_EQ(sprites(), 2U);
    EXPECT_EQ(lead().x, 0);
    playback.setSoloed({findAnimation(project, hit)->root.children[1].id});
    EXPECT_EQ(sprites(), 1U);
    EXPECT_FLOAT_EQ(lead().x, 132);
}

TEST_F(Scene, ReplaysAFiredAnimationWhenScrubbedAndForgetsItAtTheLoop) {
    const Id die = addTree(project, "die", explosion());
    open(plane);
    playback.advance(milliseconds(100));
    playback.fire(die);
    playback.advance(milliseconds(300));
    EXPECT_TRUE(log.contains("remove-parent@350"));
    const QByteArray smoke = drawn();
    playback.seek(milliseconds(50));
    EXPECT_EQ(sprites(), 1U);
    playback.seek(milliseconds(150));
    EXPECT_EQ(sprites(), 2U);
    playback.seek(milliseconds(400));
    EXPECT_EQ(drawn(), smoke);
    playback.advance(playback.length());
    EXPECT_TRUE(playback.fired().empty());
    EXPECT_NE(playback.currentFrame(), kNoId);
}

TEST_F(Scene, HangsMountsOnAClipAndKeepsThemThere) {
    setSocket(project, frameIds(*findClip(project, plane)), {"nose", {16, 8}});
    mountOnSocket(project, plane, "nose", blast);
    open(plane);
    EXPECT_EQ(sprites(), 1U);
    playback.setShowsMounts(true);
    playback.seek(kTicksPerSecond);
    ASSERT_EQ(sprites(), 2U);
    EXPECT_EQ(playback.stage()->actors().back().state.x, 8);
}

TEST_F(Scene, SwapsAMountInItsPlace) {
    const Id first = mountOnSocket(project, plane, "nose", blast);
    const Id gun = addFlipbook(project, "gun", 1);
    EXPECT_EQ(mountOnSocket(project, plane, "nose", gun), first);
    EXPECT_EQ(project.animations.size(), 1U);
    EXPECT_EQ(linkOf(*findMount(project, "nose")), gun);
}

TEST_F(Scene, ShowsADraftWithoutEditing) {
    open(plane);
    const QByteArray plain = drawn();
    playback.setDraft(
        [this](Project& draft) { editFrame(draft, project.sheets[0]->frames[0].id).offset = {}; });
    EXPECT_NE(drawn(), plain);
    playback.setDraft({});
    EXPECT_EQ(drawn(), plain);
    EXPECT_FALSE(document.isModified());
}

} // namespace
} // namespace ks::test
