#include "project/edits/clip_edits.h"
#include "project/queries/lookup.h"
#include "tests/core/editing/playback/playback_test.h"

namespace ks::test {
namespace {

class PreviewOfPieces : public PlaybackTest {
protected:
    static EmitNode emitterOf(Id plays, Ticks duration = 0) {
        EmitNode emitter;
        emitter.plays = {plays};
        emitter.duration = duration;
        return emitter;
    }

    const Id puff = addFlipbook(project, "puff", 3, milliseconds(100), 1);
};

TEST_F(PreviewOfPieces, AnEmitAloneLastsAsLongAsItsPieces) {
    open(addTree(project, "burst", node(emitterOf(puff))));
    EXPECT_EQ(playback.duration(), 0);
    EXPECT_EQ(playback.length(), milliseconds(300));
    playback.seek(milliseconds(250));
    EXPECT_EQ(sprites(), 1U);
}

TEST_F(PreviewOfPieces, ItWaitsForThePiecesOfPieces) {
    const Id rocket =
        addTree(project, "rocket",
                node(DelayedNode{milliseconds(400)}, {node(emitterOf(puff, milliseconds(50)))}));
    open(addTree(project, "firework", node(emitterOf(rocket))));
    EXPECT_EQ(playback.length(), milliseconds(700));
}

TEST_F(PreviewOfPieces, AnEndlessStreamStaysShort) {
    open(addTree(project, "smoke", node(RepeatNode{}, {node(emitterOf(puff, milliseconds(100)))})));
    EXPECT_EQ(playback.length(), milliseconds(2300));
}

TEST_F(PreviewOfPieces, AClipThatEndsWaitsForItsCues) {
    const Id land = addFlipbook(project, "land", 2, milliseconds(100), 1);
    editClip(project, land).steps[1].events = {"thud"};
    project.cues = {{.event = "thud", .plays = puff}};
    open(land);
    EXPECT_EQ(playback.length(), milliseconds(400));
}

} // namespace
} // namespace ks::test
