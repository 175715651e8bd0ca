#include "project/edits/frame_edits.h"

#include "project/edits/clip_edits.h"
#include "project/edits/socket_edits.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/projects.h"

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class FrameEdits : public testing::Test {
protected:
    const Sheet& sheet() const { return *project.sheets[0]; }
    const Frame& frame(int index) const { return sheet().frames.at(index); }
    std::vector<Id> shown(Id clip) const { return frameIds(*findClip(project, clip)); }
    void sliceInto(const std::vector<QRect>& rects) {
        reslice(project, sheet().id, {Slicing::Mode::Islands}, rects);
    }

    Project project;
    const std::vector<Id> ids = addGridSheet(project, "hero", 3);
    const Id all = addClip(project, "all", ids);
};

TEST_F(FrameEdits, OffsetsComeFromPresetsAndNudges) {
    anchorFrames(project, ids, Anchor::BottomCentre);
    nudgeFrameOffsets(project, {ids[2], ids[2]}, {1, -1});
    EXPECT_EQ(frame(0).offset, QPoint(-8, -16));
    EXPECT_EQ(frame(2).offset, QPoint(-7, -17));
    EXPECT_EQ(anchorOffset({5, 7}, Anchor::Centre), centredOffset({5, 7}));
}

TEST_F(FrameEdits, DrawnFramesAreCentredNamedAndOnTheSheet) {
    addFrame(project, sheet().id, {0, 16, 10, 6});
    EXPECT_EQ(frame(3).name, "hero_3");
    EXPECT_EQ(frame(3).offset, QPoint(-5, -3));
    EXPECT_EQ(sheet().slicing.mode, Slicing::Mode::Manual);
    EXPECT_THROW(addFrame(project, sheet().id, {}), Error);
    EXPECT_THROW(moveFrames(project, ids, {-1, 0}), Error);
}

TEST_F(FrameEdits, ResizingLeavesTheOriginAndMarksOnTheirPixels) {
    setSocket(project, {ids[1]}, {"hand", {10, 4}});
    resizeFrame(project, ids[1], {18, 1, 10, 10});
    EXPECT_EQ(frame(1).sockets[0].point, QPointF(8, 3));
    EXPECT_EQ(frame(1).offset, QPoint(-6, -7));
    resizeFrame(project, ids[0], {0, 0, 4, 4});
    EXPECT_EQ(frame(0).offset, QPoint(-2, -2));
}

TEST_F(FrameEdits, MergingJoinsRectanglesMarksAndSteps) {
    setHitbox(project, {ids[0]}, {"body", {1, 1, 4, 4}});
    addStepEvent(project, all, {1}, "land");
    EXPECT_EQ(mergeFrames(project, {ids[1], ids[0]}), ids[1]);
    EXPECT_EQ(frame(0).rect, QRect(0, 0, 32, 16));
    EXPECT_EQ(frame(0).hitboxes.at(0).rect, QRect(1, 1, 4, 4));
    const std::vector<Step>& steps = findClip(project, all)->steps;
    ASSERT_EQ(steps.size(), 2);
    EXPECT_EQ(steps[0].frame, ids[1]);
    EXPECT_THAT(steps[0].events, ElementsAre("land"));
    const Id stranger = addGridSheet(project, "other", 1)[0];
    EXPECT_THROW(mergeFrames(project, {ids[1], stranger}), Error);
}

TEST_F(FrameEdits, SplittingHandsEachMarkToItsPart) {
    setSocket(project, {ids[1]}, {"hand", {12, 3}});
    const std::vector<Id> parts = splitFrame(project, ids[1], 3, 1);
    EXPECT_THAT(frameIds(sheet()), ElementsAre(ids[0], ids[1], parts[1], parts[2], ids[2]));
    EXPECT_EQ(frame(3).rect, QRect(26, 0, 6, 16));
    EXPECT_THAT(frame(1).sockets, IsEmpty());
    EXPECT_EQ(frame(3).sockets.at(0).point, QPointF(2, 3));
    EXPECT_THROW(splitFrame(project, ids[0], 17, 1), Error);
}

TEST_F(FrameEdits, BulkNamesFollowThePatternInTheOrderPicked) {
    nameFrames(project, {ids[2], ids[0]}, "run_##_a", 9);
    EXPECT_EQ(frame(2).name, "run_09_a");
    EXPECT_EQ(frame(0).name, "run_10_a");
    nameFrames(project, {ids[0], ids[2]}, "hero");
    EXPECT_EQ(frame(0).name, "hero_0");
    EXPECT_EQ(frame(2).name, "hero_1_2");
}

TEST_F(FrameEdits, SlicingAgainKeepsWhatTheRemainingFramesHad) {
    const Id some = addClip(project, "some", {ids[2], ids[0], ids[1]});
    setStepDurations(project, all, {2}, milliseconds(30));
    editFrames(project, {ids[1], ids[2]}, [](Frame& each) { each.offset = {1, 2}; });
    setSocket(project, ids, {"hand", {5, 5}});
    nameFrames(project, {ids[1]}, "jump");
    const Frame untouched = frame(1);

    sliceInto({{16, 0, 16, 16}, {34, 2, 8, 8}, {0, 40, 8, 8}});
    EXPECT_EQ(frame(0), untouched);
    EXPECT_EQ(frame(1).id, ids[2]);
    EXPECT_EQ(frame(1).offset, QPoint(3, 4));
    EXPECT_EQ(frame(1).sockets.at(0).point, QPointF(3, 3));
    EXPECT_EQ(frame(2).name, "hero_2");
    EXPECT_THAT(shown(some), ElementsAre(ids[2], ids[1]));
    EXPECT_EQ(shown(all), frameIds(sheet()));
    EXPECT_EQ(findClip(project, all)->steps[1].duration, milliseconds(30));
}

TEST_F(FrameEdits, SlicingAgainKeepsAPresetOffset) {
    anchorFrames(project, ids, Anchor::BottomCentre);
    sliceInto({{0, 0, 18, 20}, {18, 0, 18, 20}});
    EXPECT_THAT(frameIds(sheet()), ElementsAre(ids[0], ids[1]));
    EXPECT_EQ(frame(1).offset, QPoint(-9, -20));
}

TEST_F(FrameEdits, CopiedHitboxesKeepTheirPlaceFromTheOrigin) {
    setHitbox(project, {ids[0]}, {"body", {2, 2, 8, 8}});
    setHitbox(project, ids, {"head", {0, 0, 1, 1}});
    nudgeFrameOffsets(project, {ids[2]}, {3, 0});
    copyHitboxes(project, ids[0], ids, "body");
    EXPECT_EQ(findHitbox(frame(1), "body")->rect, QRect(2, 2, 8, 8));
    EXPECT_EQ(findHitbox(frame(2), "body")->rect, QRect(-1, 2, 8, 8));
    EXPECT_EQ(findHitbox(frame(2), "head")->rect, QRect(0, 0, 1, 1));
    EXPECT_THROW(renameHitbox(project, ids, "head", "body"), Error);
    removeHitbox(project, ids, "head");
    EXPECT_THAT(hitboxNames(project), ElementsAre("body"));
}

TEST_F(FrameEdits, RenamingASocketKeepsTheAttachNodesThatUseIt) {
    setSocket(project, ids, {"hand"});
    const Id armed = addTree(project, "armed", node(AttachNode{.plays = all, .socket = "hand"}));
    renameSocket(project, "hand", "shoulder");
    EXPECT_THAT(socketNames(project), ElementsAre("shoulder"));
    EXPECT_EQ(std::get<AttachNode>(findAnimation(project, armed)->root.data).socket, "shoulder");
}

} // namespace
} // namespace ks::test
