#include "project/edits/key_edits.h"
#include "project/edits/node_defaults.h"
#include "project/time/timeline.h"
#include "tests/core/project/edits/tree_fixture.h"

namespace ks::test {
namespace {

using NodeTime = TreeTest;

TEST_F(NodeTime, SlidingAddsChangesAndRemovesOneDelayed) {
    open({clip("a")});
    slideNode(m_project, m_animation, id("a"), milliseconds(300));
    slideNode(m_project, m_animation, id("a"), milliseconds(-100));
    EXPECT_EQ(tree(), "Composite(Delayed:200ms(Clip:a))");
    slideNode(m_project, m_animation, id("a"), milliseconds(-900));
    EXPECT_EQ(tree(), "Composite(Clip:a)");
}

TEST_F(NodeTime, TheTrimSlidesWithItsBar) {
    open({node(BlinkNode{})});
    trimNode(m_project, m_animation, id("Blink"), milliseconds(250));
    slideNode(m_project, m_animation, id("Blink"), milliseconds(100));
    trimNode(m_project, m_animation, id("Blink"), milliseconds(500));
    EXPECT_EQ(tree(), "Composite(Delayed:100ms(Timed:500ms(Blink)))");
}

TEST_F(NodeTime, ABarSlidBackOverItsLeaderRunsAlongsideIt) {
    open({node(SequentialNode{}, {clip("a"), clip("b"), clip("c")})});
    slideNode(m_project, m_animation, id("b"), milliseconds(-100));
    EXPECT_EQ(tree(), "Composite(Sequential(Composite(Clip:a Delayed:300ms(Clip:b)) Clip:c))");
}

TEST_F(NodeTime, SlidingTheLastOfTwoBackDissolvesTheirSequential) {
    open({node(SequentialNode{}, {clip("a"), clip("b")})});
    slideNode(m_project, m_animation, id("b"), milliseconds(-400));
    EXPECT_EQ(tree(), "Composite(Clip:a Clip:b)");
}

TEST_F(NodeTime, TrimmingToItsOwnLengthRemovesTheTimed) {
    open({node(TimedNode{}, {clip("a")}), node(TimedNode{}, {node(BlinkNode{})})});
    trimNode(m_project, m_animation, id("a"), milliseconds(400));
    trimNode(m_project, m_animation, id("Blink"), kEndless);
    EXPECT_EQ(tree(), "Composite(Clip:a Blink)");
}

TEST_F(NodeTime, StretchingChangesThePace) {
    open({clip("a"), node(startingNodes()[1]), node(startingTween(TweenProperty::Scale))});
    for (const char* kind : {"Clip", "Path", "Tween"}) {
        stretchNode(m_project, m_animation, id(kind), milliseconds(800));
        EXPECT_EQ(Timeline(m_project).duration(*findNode(m_project, id(kind))), milliseconds(800));
    }
    EXPECT_EQ(tree(), "Composite(Clip:a Path Tween)");
    EXPECT_EQ(dataOf<ClipNode>("a").speed, 0.5);
}

TEST_F(NodeTime, ARepeatStretchesByWholePassesAndWhatHasNoPaceIsTrimmed) {
    open({node(RepeatNode{}, {clip("b")}), node(BlinkNode{})});
    stretchNode(m_project, m_animation, id("Repeat"), milliseconds(750));
    stretchNode(m_project, m_animation, id("Blink"), milliseconds(750));
    EXPECT_EQ(tree(), "Composite(Repeat:4(Clip:b) Timed:750ms(Blink))");
}

TweenNode tweenOverASecond(TweenProperty property, double from, double to, Easing easing = {}) {
    return {property, {{0, {from}}, {kTicksPerSecond, {to}, easing}}};
}

TEST(TweenKeys, ANewKeyTakesTheValueOfItsMoment) {
    TweenNode tween = tweenOverASecond(TweenProperty::Rotation, 10, 50);
    EXPECT_EQ(addKey(tween, milliseconds(250)), 1);
    EXPECT_DOUBLE_EQ(tween.keys[1].value[0], 20);
    EXPECT_EQ(addKey(tween, milliseconds(2000)), 3);
    EXPECT_DOUBLE_EQ(tween.keys[3].value[0], 50);
}

TEST(TweenKeys, BeforeTheFirstKeyTheValueComesFromNoChange) {
    TweenNode tween{TweenProperty::Scale, {{kTicksPerSecond, {3, 5}}}};
    EXPECT_EQ(addKey(tween, milliseconds(500)), 0);
    EXPECT_EQ(tween.keys[0].value, (std::array<double, 3>{2, 3, 0}));
}

TEST(TweenKeys, AnOvershootingOpacityStaysWithinItsRange) {
    TweenNode tween = tweenOverASecond(TweenProperty::Opacity, 0, 1,
                                       {Easing::Kind::Curve, 0.3F, 1.5F, 0.6F, 1.5F});
    EXPECT_EQ(tween.keys[addKey(tween, milliseconds(700))].value[0], 1);
}

TEST(TweenKeys, AddingWhereThereIsAKeyChangesNothing) {
    const TweenNode before = tweenOverASecond(TweenProperty::Rotation, 10, 50);
    TweenNode tween = before;
    EXPECT_EQ(addKey(tween, kTicksPerSecond), 1);
    EXPECT_EQ(tween, before);
}

TEST(TweenKeys, AMovedKeyPassesOthersAndReplacesTheOneItLandsOn) {
    TweenNode tween = tweenOverASecond(TweenProperty::Rotation, 10, 50);
    EXPECT_EQ(moveKey(tween, 0, milliseconds(1500)), 1);
    EXPECT_EQ(tween.keys[1].value[0], 10);
    EXPECT_EQ(moveKey(tween, 1, kTicksPerSecond), 0);
    EXPECT_EQ(tween.keys, (std::vector<TweenKey>{{kTicksPerSecond, {10}}}));
    EXPECT_EQ(moveKey(tween, 1, 0), -1);
}

} // namespace
} // namespace ks::test
