#include "project/edits/node_defaults.h"
#include "project/support/error.h"
#include "project/time/timeline.h"
#include "tests/core/project/edits/tree_fixture.h"

namespace ks::test {
namespace {

using Relation = Placement::Relation;
using NodeStructure = TreeTest;

TEST_F(NodeStructure, ANewRowRunsAlongside) {
    open({clip("a")});
    addNode(m_project, m_animation, node(BlinkNode{}));
    addNode(m_project, m_animation, clip("b"), {Relation::Above, id("a"), milliseconds(50)});
    EXPECT_EQ(tree(), "Composite(Delayed:50ms(Clip:b) Clip:a Blink)");
}

TEST_F(NodeStructure, FollowingMakesOneSequential) {
    open({clip("a")});
    addNode(m_project, m_animation, clip("b"), {Relation::After, id("a")});
    addNode(m_project, m_animation, clip("c"), {Relation::Before, id("b")});
    EXPECT_EQ(tree(), "Composite(Sequential(Clip:a Clip:c Clip:b))");
}

TEST_F(NodeStructure, AlongsideAMemberOfASequentialSharesItsTurn) {
    open({node(SequentialNode{}, {clip("a"), clip("b")})});
    addNode(m_project, m_animation, clip("c"), {Relation::Alongside, id("b")});
    EXPECT_EQ(tree(), "Composite(Sequential(Clip:a Composite(Clip:b Clip:c)))");
}

TEST_F(NodeStructure, WhatFollowsATrimmedBarIsNotCutOffWithIt) {
    open({node(TimedNode{milliseconds(300)}, {node(BlinkNode{})})});
    addNode(m_project, m_animation, clip("a"), {Relation::After, id("Blink")});
    EXPECT_EQ(tree(), "Composite(Sequential(Timed:300ms(Blink) Clip:a))");
}

TEST_F(NodeStructure, ASecondChildOfARepeatJoinsTheFirst) {
    open({node(RepeatNode{.count = 2}, {clip("a")})});
    addNode(m_project, m_animation, clip("b"), {Relation::Inside, id("Repeat")});
    EXPECT_EQ(tree(), "Composite(Repeat:2(Composite(Clip:a Clip:b)))");
}

TEST_F(NodeStructure, MovingKeepsTheTrimAndLeavesTheWait) {
    open({clip("a"), node(DelayedNode{milliseconds(70)},
                          {node(TimedNode{milliseconds(300)}, {node(BlinkNode{})})})});
    const Id blink = id("Blink");
    moveNode(m_project, m_animation, blink, {Relation::After, id("a")});
    EXPECT_EQ(tree(), "Composite(Sequential(Clip:a Timed:300ms(Blink)))");
    moveNode(m_project, m_animation, blink, {});
    EXPECT_EQ(tree(), "Composite(Clip:a Timed:300ms(Blink))");
    EXPECT_EQ(id("Blink"), blink);
}

TEST_F(NodeStructure, AContainerCannotBeMovedIntoItself) {
    open({node(SequentialNode{}, {clip("a"), clip("b")})});
    const Project before = m_project;
    moveNode(m_project, m_animation, id("Sequential"), {Relation::After, id("a")});
    EXPECT_EQ(m_project, before);
}

TEST_F(NodeStructure, DeletingRemovesContainersLeftWithoutAPurpose) {
    open({node(SequentialNode{}, {clip("a"), node(DelayedNode{}, {clip("b")})}),
          node(RepeatNode{}, {clip("c")})});
    deleteNodes(m_project, m_animation, {id("b"), id("c")});
    EXPECT_EQ(tree(), "Composite(Clip:a)");
    deleteNodes(m_project, m_animation, {id("Composite"), id("a")});
    EXPECT_EQ(tree(), "Composite()");
}

TEST_F(NodeStructure, ACopyHoldsEachBarOnceWithItsTrimAndWait) {
    open({node(DelayedNode{}, {clip("a")}), node(SequentialNode{}, {clip("b"), clip("c")})});
    const std::vector<Node> copies =
        copyNodes(m_project, m_animation, {id("c"), id("Sequential"), id("a")});
    EXPECT_EQ(copies, findAnimation(m_project, m_animation)->root.children);
}

TEST_F(NodeStructure, ADuplicateRunsAsItsNeighboursDo) {
    open({clip("a"), node(SequentialNode{}, {clip("b"), clip("c")})});
    const std::vector<Id> copies = duplicateNodes(m_project, m_animation, {id("a"), id("b")});
    EXPECT_EQ(tree(), "Composite(Clip:a Clip:a Sequential(Clip:b Clip:b Clip:c))");
    ASSERT_EQ(copies.size(), 2U);
    EXPECT_NE(copies.front(), id("a"));
}

TEST_F(NodeStructure, UnwrappingUndoesWrapping) {
    open({clip("a"), clip("b"), clip("c")});
    const Id made = wrapNodes(m_project, m_animation, {id("c"), id("b")}, SequentialNode{});
    EXPECT_EQ(tree(), "Composite(Clip:a Sequential(Clip:b Clip:c))");
    EXPECT_EQ(unwrapNode(m_project, m_animation, made), (std::vector{id("b"), id("c")}));
    EXPECT_EQ(tree(), "Composite(Clip:a Clip:b Clip:c)");
}

TEST_F(NodeStructure, ARepeatAroundSeveralKeepsTheirOrderOfPlay) {
    open({node(SequentialNode{}, {clip("a"), clip("b"), clip("c")})});
    wrapNodes(m_project, m_animation, {id("b"), id("c")}, RepeatNode{.count = 2});
    EXPECT_EQ(tree(), "Composite(Sequential(Clip:a Repeat:2(Sequential(Clip:b Clip:c))))");
}

TEST_F(NodeStructure, UnwrappingSeveralWhereOneFitsIsRefused) {
    open({node(RepeatNode{}, {node(SequentialNode{}, {clip("a"), clip("b")})})});
    EXPECT_THROW(unwrapNode(m_project, m_animation, id("Sequential")), Error);
    EXPECT_EQ(tree(), "Composite(Repeat:0(Sequential(Clip:a Clip:b)))");
}

TEST_F(NodeStructure, WhatAMutedContainerHeldStaysMuted) {
    open({node(SequentialNode{}, {clip("a"), clip("b")})});
    muteNodes(m_project, m_animation, {id("Sequential")}, true);
    EXPECT_EQ(Timeline(m_project).duration(m_animation), milliseconds(600));
    unwrapNode(m_project, m_animation, id("Sequential"));
    EXPECT_EQ(tree(), "Composite(~Clip:a ~Clip:b)");
}

TEST_F(NodeStructure, ASavedSubtreeIsUsedInPlaceAndCanBeTakenBack) {
    open({clip("a"), node(TimedNode{}, {node(BlinkNode{})}), node(RotateNode{})});
    const Id group = gatherNodes(m_project, m_animation, {id("Blink"), id("Rotate")});
    const Id saved = extractAnimation(m_project, m_animation, group, "hurt");
    EXPECT_EQ(tree(), "Composite(Clip:a Use:hurt)");
    EXPECT_EQ(outline(m_project, saved), "Composite(Timed:1s(Blink) Rotate)");
    EXPECT_EQ(findAnimation(m_project, saved)->previewClip, findPlayable(m_project, "a"));
    unwrapNode(m_project, m_animation, id("Use"));
    EXPECT_EQ(tree(), "Composite(Clip:a Composite(Timed:1s(Blink) Rotate))");
}

TEST_F(NodeStructure, ALoneSavedBarLeavesItsWaitBehind) {
    open({node(DelayedNode{}, {node(TimedNode{}, {node(BlinkNode{})})})});
    const Id saved = extractAnimation(m_project, m_animation,
                                      gatherNodes(m_project, m_animation, {id("Blink")}), "a");
    EXPECT_EQ(tree(), "Composite(Delayed:1s(Use:a_2))");
    EXPECT_EQ(outline(m_project, saved), "Composite(Timed:1s(Blink))");
}

TEST_F(NodeStructure, AnAnimationMayNotComeToPlayItself) {
    open({clip("a")});
    const Id outer = addTree(m_project, "outer", node(AttachNode{.plays = m_animation}));
    const Project before = m_project;
    EXPECT_THROW(addNode(m_project, m_animation, node(UseNode{outer})), Error);
    EXPECT_THROW(addNode(m_project, m_animation, node(AttachNode{.plays = m_animation})), Error);
    EXPECT_EQ(m_project, before);
}

TEST_F(NodeStructure, IdsThatNameNothingChangeNothing) {
    open({clip("a")});
    const Project before = m_project;
    const Id nothing = m_project.nextId + 100;
    EXPECT_EQ(addNode(m_project, m_animation, clip("b"), {Relation::After, nothing}), kNoId);
    EXPECT_EQ(wrapNodes(m_project, m_animation, {nothing}, TimedNode{}), kNoId);
    EXPECT_EQ(extractAnimation(m_project, nothing, id("a"), "x"), kNoId);
    moveNode(m_project, m_animation, nothing, {});
    deleteNodes(m_project, nothing, {id("a")});
    slideNode(m_project, m_animation, nothing, 1);
    trimNode(m_project, m_animation, nothing, 1);
    EXPECT_EQ(m_project, before);
}

TEST_F(NodeStructure, AnEndlessChildGoesWithItsParentAndAnyOtherIsReleased) {
    const Id gun = addFlipbook(m_project, "gun", 2);
    EXPECT_EQ(attachingNode(m_project, gun).orphan, OrphanRule::Remove);
    EXPECT_EQ(attachingNode(m_project, findPlayable(m_project, "a")).orphan, OrphanRule::Release);
}

TEST(StartingNodes, HoldOneOfEachKind) {
    const std::vector<NodeData> kinds = startingNodes();
    ASSERT_EQ(kinds.size(), std::variant_size_v<NodeData>);
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        EXPECT_EQ(kinds[index].index(), index);
    }
}

} // namespace
} // namespace ks::test
