#include "project/edits/facing_edits.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "tests/support/common/projects.h"

#include <gtest/gtest.h>

namespace ks::test {
namespace {

std::vector<DirectionGroup> groupsAmong(Project& project, const QStringList& names) {
    std::vector<Id> clips;
    for (const QString& name : names) {
        clips.push_back(addFlipbook(project, name, 4));
    }
    return directionGroups(project, {clips.front()});
}

TEST(Directions, AreReadFromNames) {
    struct Case {
        QStringList names;
        QString joined;
        std::vector<double> facings;
    };
    for (const auto& [names, joined, facings] : std::vector<Case>{
             {{"walk_up", "walk-left", "run_left"}, "walk", {270, 180}},
             {{"a/Walk N", "a/Walk SE", "b/Walk E"}, "a/Walk", {270, 45}},
             {{"walkUpLeft", "walk_down_right", "walk northeast"}, "walk", {225, 45, 315}},
             {{"front_idle", "back_idle", "side_idle"}, "idle", {90, 270, 0}},
             {{"hero/walk/left", "hero/walk/right"}, "hero/walk", {180, 0}},
             {{"hero/West/walk", "hero/South/walk"}, "hero/walk", {180, 90}},
             {{"look_up", "look_down"}},
             {{"powerup", "powerleft"}},
             {{"walk_e", "walk_right"}}}) {
        Project project;
        const std::vector<DirectionGroup> groups = groupsAmong(project, names);
        ASSERT_EQ(groups.size(), facings.empty() ? 0U : 1U) << names.front().toStdString();
        EXPECT_EQ(groups.empty() ? QString() : groups[0].name, joined);
        EXPECT_EQ(groups.empty() ? std::vector<double>() : groups[0].facings, facings);
    }
}

TEST(FacingEdits, JoiningKeepsLinksAndEventsAndSpreadsAShorterClip) {
    Project project;
    const Id up = addFlipbook(project, "walk_up", 2);
    const Id right = addFlipbook(project, "walk_right", 4);
    editClip(project, up).steps[1].events = {"step"};
    const Id scene = addTree(project, "scene", node(ClipNode{up}));
    const std::vector<Id> upFrames = frameIds(*findClip(project, up));

    EXPECT_EQ(joinFacings(project, directionGroups(project, {up}).at(0)), right);
    ASSERT_EQ(project.clips.size(), 1U);
    const Clip& walk = *project.clips[0];
    EXPECT_TRUE(walk.mirrors);
    EXPECT_EQ(walk.steps.at(1).frameFacing(0), upFrames[0]);
    EXPECT_EQ(walk.steps.at(2).frameFacing(0), upFrames[1]);
    EXPECT_EQ(walk.steps[2].events, QStringList{"step"});
    EXPECT_EQ(linkOf(findAnimation(project, scene)->root), right);
}

TEST(FacingEdits, SplittingAndJoiningAgainGivesTheSameClip) {
    Project project;
    const Id walk = joinFacings(project, groupsAmong(project, {"walk_right", "walk_down"}).at(0));
    const Clip before = *findClip(project, walk);
    EXPECT_EQ(splitFacings(project, walk).size(), 3U);
    EXPECT_TRUE(findClip(project, findPlayable(project, "walk_left"))->steps[0].flipX);
    EXPECT_EQ(*findClip(project, joinFacings(project, directionGroups(project, {walk}).at(0))),
              before);
}

TEST(FacingEdits, StepsThatFacingsCannotShareAreRefused) {
    Project project;
    const DirectionGroup group = groupsAmong(project, {"walk_left", "walk_right"}).at(0);
    editClip(project, group.clips[1]).steps[2].offset = {1, 0};
    EXPECT_THROW(joinFacings(project, group), Error);
}

TEST(FacingEdits, MarksAreMirroredAboutTheSpritesPosition) {
    Project project;
    const Id walk = joinFacings(project, groupsAmong(project, {"walk_left", "walk_right"}).at(0));
    EXPECT_THROW(mirrorMarks(project, {walk}, 180), Error);
    const Step step = findClip(project, walk)->steps[0];
    editFrame(project, step.frameFacing(0)).offset = {-10, -7};
    editFrame(project, step.frameFacing(1)).sockets = {{"hand", {13, 4}, 30}};
    editFrame(project, step.frameFacing(1)).hitboxes = {{"fist", {10, 2, 4, 3}}};
    mirrorMarks(project, {walk}, 180);
    const Frame& left = *findFrame(project, step.frameFacing(0));
    EXPECT_EQ(left.sockets, (std::vector<Socket>{{"hand", {5, 3}, -30}}));
    EXPECT_EQ(left.hitboxes, (std::vector<Hitbox>{{"fist", {4, 1, 4, 3}}}));
}

} // namespace
} // namespace ks::test
