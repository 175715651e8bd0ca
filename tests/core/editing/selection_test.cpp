#include "editing/selection.h"

#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAre;

class Selections : public testing::Test {
protected:
    Project project;
    const Id walk = addFlipbook(project, "walk", 3);
    const Id sheet = project.sheets[0]->id;
    const std::vector<Id> frames = frameIds(*project.sheets[0]);
};

TEST_F(Selections, EditsOfFramesApplyToWhatWasPickedLast) {
    Selection selection;
    EXPECT_EQ(targetFrames(selection.pickSheet(sheet), project), frames);
    EXPECT_THAT(targetFrames(selection.pickFrames(sheet, {frames[2]}), project),
                ElementsAre(frames[2]));
    EXPECT_EQ(targetFrames(selection.open(walk), project), frames);
    EXPECT_THAT(targetFrames(selection.pickSteps({1, 1}), project), ElementsAre(frames[1]));
    EXPECT_THAT(targetFrames(selection.pickSocket("hand"), project), ElementsAre(frames[1]));
}

TEST_F(Selections, WhatIsGoneIsDroppedAndTheFocusMovesOutwards) {
    const Id motion = addTree(project, "motion", node(PathNode{{{{0, 0}}, {{9, 9}}}}));
    const Id path = findAnimation(project, motion)->root.id;
    Selection selection;
    selection.pickFrames(sheet, {frames[1], 999, frames[1]}).open(motion).pickWaypoint(path, 1);
    selection = pruned(selection, project);
    EXPECT_THAT(selection.frames, ElementsAre(frames[1]));
    EXPECT_EQ(selection.focus, Selection::Focus::Waypoint);

    std::get<PathNode>(editNode(project, path).data).waypoints.pop_back();
    EXPECT_EQ(pruned(selection, project).focus, Selection::Focus::Nodes);
    project.animations.clear();
    EXPECT_EQ(pruned(selection, project).focus, Selection::Focus::Frames);
    EXPECT_EQ(pruned(selection, {}), Selection());
}

} // namespace
} // namespace ks::test
