#include "project/edits/clip_edits.h"

#include "project/edits/library_edits.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/time/timeline.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/projects.h"

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ClipEdits : public testing::Test {
protected:
    const Clip& clip() const { return *findClip(project, walk); }

    /// The frames' numbers, as in "01234".
    QString order() const {
        QString digits;
        for (const Step& step : clip().steps) {
            digits += nameOf(project, step.frame).back();
        }
        return digits;
    }

    Project project;
    const std::vector<Id> frames = addGridSheet(project, "walk", 5);
    const Id walk = addClip(project, {}, frames);
};

TEST_F(ClipEdits, NewClipsAreNamedAfterTheirFrames) {
    EXPECT_EQ(clip().name, "walk");
    EXPECT_EQ(nameOf(project, addClip(project, {}, frames)), "walk_2");
    EXPECT_THROW(addClip(project, "broken", {999}), Error);
}

TEST_F(ClipEdits, StepsMoveDuplicateReverseAndGo) {
    EXPECT_THAT(moveSteps(project, walk, {2, 0, 2, 17}, 4), ElementsAre(2, 3));
    EXPECT_EQ(order(), "13024");
    EXPECT_THAT(duplicateSteps(project, walk, {0, 2}), ElementsAre(3, 4));
    EXPECT_EQ(order(), "1301024");
    reverseSteps(project, walk, {0, 1, 6});
    EXPECT_EQ(order(), "4301021");
    deleteSteps(project, walk, {2, 4, -1});
    EXPECT_EQ(order(), "43121");
}

TEST_F(ClipEdits, InsertedFramesLastAsLongAsTheirNeighbour) {
    setStepDurations(project, walk, {1}, milliseconds(30));
    EXPECT_THAT(insertFrames(project, walk, 2, {frames[4]}), ElementsAre(2));
    EXPECT_EQ(order(), "014234");
    EXPECT_EQ(clip().steps[2].duration, milliseconds(30));
    EXPECT_THROW(setStepDurations(project, walk, {0}, 0), Error);
}

TEST_F(ClipEdits, RetimingKeepsProportionsAndHitsTheTotalExactly) {
    setStepDurations(project, walk, {0}, milliseconds(400));
    retimeSteps(project, walk, allSteps(clip()), milliseconds(400));
    EXPECT_EQ(clip().steps[0].duration, milliseconds(200));
    EXPECT_EQ(clip().steps[4].duration, milliseconds(50));
    for (const Ticks total : {Ticks{1'000'003}, Ticks{5}}) {
        retimeSteps(project, walk, allSteps(clip()), total);
        EXPECT_EQ(cycleDuration(clip()), total);
    }
    EXPECT_THROW(retimeSteps(project, walk, allSteps(clip()), 4), Error);
}

TEST_F(ClipEdits, EventsAreNeverRepeatedOrEmpty) {
    setStepEvents(project, walk, {1}, {" step ", "", "step", "dust"});
    addStepEvent(project, walk, {1, 2}, "step");
    EXPECT_THAT(clip().steps[1].events, ElementsAre("step", "dust"));
    removeStepEvent(project, walk, {1}, "dust");
    EXPECT_THAT(eventNames(project), ElementsAre("step"));
}

TEST_F(ClipEdits, AnEditLeavesEarlierCopiesAlone) {
    const Project before = project;
    editClip(project, walk).steps[0].offset = {1, 2};
    EXPECT_EQ(findClip(before, walk)->steps[0].offset, QPoint());
    EXPECT_EQ(clip().steps[0].offset, QPoint(1, 2));
    EXPECT_EQ(before.sheets[0].get(), project.sheets[0].get());
}

TEST_F(ClipEdits, ClipsAndAnimationsShareTheirNames) {
    const Id hero = addAnimation(project, "hero", walk);
    EXPECT_THROW(renameItem(project, walk, "hero"), Error);
    EXPECT_THROW(renameItem(project, walk, "  "), Error);
    EXPECT_THROW(renameItem(project, frames[0], "walk_1"), Error);
    renameItem(project, walk, " run ");
    EXPECT_EQ(nameOf(project, linkOf(findAnimation(project, hero)->root.children[0])), "run");
}

TEST_F(ClipEdits, ADuplicateHasIdsOfItsOwn) {
    const Id hero = addAnimation(project, "hero", walk);
    const Animation& copy = *findAnimation(project, duplicateItem(project, hero));
    EXPECT_EQ(copy.name, "hero_2");
    EXPECT_EQ(findAnimationOfNode(project, copy.root.children[0].id), &copy);
    moveItem(project, copy.id, 0);
    EXPECT_EQ(project.animations[1]->id, hero);
}

TEST_F(ClipEdits, DeletingASheetTakesItsOwnClipsAndLeavesNoBrokenLink) {
    const Id sheet = project.sheets[0]->id;
    editClip(project, walk).sourceSheet = sheet;
    const Id mixed = addClip(project, "mixed", {frames[0], addGridSheet(project, "other", 1)[0]});
    const Id hero = addAnimation(project, "hero", walk);
    const Id bare = addTree(project, "bare", node(AttachNode{walk}));
    addAnimation(project, "bystander", mixed);
    project.exportTargets.push_back({"gif", "/walk.gif", false, RenderSettings{walk}});

    EXPECT_THAT(usersOf(project, {sheet}), ElementsAre(walk, mixed, hero, bare));
    deleteItems(project, {sheet});
    EXPECT_EQ(findClip(project, walk), nullptr);
    EXPECT_EQ(findClip(project, mixed)->steps.size(), 1);
    EXPECT_THAT(findAnimation(project, hero)->root.children, IsEmpty());
    EXPECT_EQ(linkOf(findAnimation(project, bare)->root), kNoId);
    EXPECT_THAT(project.exportTargets, IsEmpty());
}

} // namespace
} // namespace ks::test
