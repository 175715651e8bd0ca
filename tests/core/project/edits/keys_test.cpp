#include "project/edits/key_edits.h"
#include "project/edits/key_group.h"
#include "project/edits/keying.h"
#include "project/edits/retiming.h"
#include "project/edits/trail_edits.h"
#include "tests/core/project/edits/tree_fixture.h"

#include <QLineF>

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAre;

TweenNode trailThrough(const std::vector<QPointF>& places) {
    TweenNode tween;
    for (const QPointF place : places) {
        tween.keys.push_back({milliseconds(100) * std::ssize(tween.keys), {place.x(), place.y()}});
    }
    return tween;
}

QPointF placeAt(const TweenNode& tween, int ms) {
    return placeOf({.value = valueAt(tween, milliseconds(ms))});
}

double cornerAt(const TweenNode& tween, int key) {
    const auto arriving = wayTo(tween, key);
    const auto leaving = wayTo(tween, key + 1);
    return std::abs(std::remainder(
        QLineF(arriving[2], arriving[3]).angleTo(QLineF(leaving[0], leaving[1])), 360));
}

TEST(Trails, AJumpOfThreeKeysIsAParabolaAndTheGroundStaysFlat) {
    TweenNode tween = trailThrough({{0, 0}, {0, 0}, {40, -40}, {80, 0}, {120, 0}});
    for (int key = 1; key < 5; ++key) {
        TweenNode sofar = tween;
        sofar.keys.resize(key + 1);
        roundNewCorner(sofar, key);
        std::ranges::copy(sofar.keys, tween.keys.begin());
    }
    EXPECT_EQ(placeAt(tween, 50), QPointF(0, 0));
    EXPECT_EQ(placeAt(tween, 150), QPointF(20, -30));
    EXPECT_EQ(placeAt(tween, 250), QPointF(60, -30));
    EXPECT_EQ(placeAt(tween, 350), QPointF(100, 0));
}

TEST(Trails, ACurveStaysSmoothAsItsKeysAndHandlesMove) {
    TweenNode tween = trailThrough({{0, 0}, {30, -40}, {90, 10}, {120, -20}});
    smoothKey(tween, 1);
    smoothKey(tween, 2);
    shiftKey(tween, 1, {5, -25});
    shiftKey(tween, 3, {40, 8});
    moveHandle(tween, 1, true, {3, 9}, true);
    EXPECT_NEAR(cornerAt(tween, 1), 0, 1e-6);
    EXPECT_NEAR(cornerAt(tween, 2), 0, 1e-6);
    moveHandle(tween, 1, true, {0, 9}, false);
    EXPECT_GT(cornerAt(tween, 1), 5);
}

TEST(Trails, ANewKeyLeavesABentTrailAsItWas) {
    TweenNode tween = trailThrough({{0, 0}, {90, 10}});
    tween.keys[1].bendFrom = {5, -40};
    tween.keys[1].bendTo = {-12, 20};
    const TweenNode before = tween;
    addKey(tween, milliseconds(30));
    for (const int time : {10, 30, 55, 90}) {
        EXPECT_LT(QLineF(placeAt(tween, time), placeAt(before, time)).length(), 1e-9) << time;
    }
}

class Keys : public TreeTest {
protected:
    const TweenNode& tween(Id node) const {
        return std::get<TweenNode>(findNode(m_project, node)->data);
    }
    std::vector<Ticks> times(Id node) const {
        std::vector<Ticks> all;
        for (const TweenKey& key : tween(node).keys) {
            all.push_back(key.time / kTicksPerMillisecond);
        }
        return all;
    }
    KeyGroup group(const std::vector<KeyRef>& keys) const {
        return {Timeline(m_project), m_animation, keys};
    }
    KeyingSpot spotAt(int ms) const {
        return findKeyingSpot(Timeline(m_project), m_animation, TweenProperty::Position,
                              milliseconds(ms));
    }
    Id child(std::size_t index) const {
        return findAnimation(m_project, m_animation)->root.children[index].id;
    }

    const TweenNode line = trailThrough({{0, 0}, {10, 0}, {30, 5}});
};

TEST_F(Keys, MoveAndStretchOnTheAnimationsClock) {
    open({node(line), node(DelayedNode{milliseconds(300)}, {node(line)})});
    const Id late = findNode(m_project, child(1))->children[0].id;
    std::vector<KeyRef> keys{{child(0), 2}, {late, 1}, {late, 2}};
    keys = group(keys).stretch(m_project, milliseconds(200), milliseconds(800));
    EXPECT_THAT(times(late), ElementsAre(0, 300, 500));
    keys = group(keys).move(m_project, milliseconds(-900));
    EXPECT_THAT(times(late), ElementsAre(0, 100, 300)) << "all stop when the first gets to 0";
    EXPECT_THAT(times(child(0)), ElementsAre(0, 100));
    EXPECT_EQ(placeOf(tween(child(0)).keys[0]), QPointF(30, 5));
    EXPECT_THAT(keys, ElementsAre(KeyRef{child(0), 0}, KeyRef{late, 1}, KeyRef{late, 2}));
}

TEST_F(Keys, ReversedOnesPlayBackwardsWithTheirEasingsAndBends) {
    TweenNode eased = line;
    eased.keys[1].easing = {Easing::Kind::Curve, 0.5F, 0, 1, 1};
    eased.keys[2].easingY = Easing{Easing::Kind::Curve, 0, 0.75F, 0.25F, 1};
    eased.keys[2].bendFrom = {4, -9};
    eased.keys[2].time = milliseconds(400);
    open({node(eased)});
    group({{child(0), 0}, {child(0), 1}, {child(0), 2}}).reverse(m_project);
    for (const int time : {0, 40, 170, 330, 400}) {
        EXPECT_LT(QLineF(placeAt(tween(child(0)), time), placeAt(eased, 400 - time)).length(), 1e-4)
            << time;
    }
}

TEST_F(Keys, DuplicatesFollowAtTheSameBeat) {
    open({node(line)});
    EXPECT_THAT(group({{child(0), 1}, {child(0), 2}}).duplicate(m_project),
                ElementsAre(KeyRef{child(0), 3}, KeyRef{child(0), 4}));
    EXPECT_THAT(times(child(0)), ElementsAre(0, 100, 200, 300, 400));
}

TEST_F(Keys, GoIntoThePassThatIsPlayingAndNeverPushASequenceAlong) {
    open({node(SequentialNode{}, {node(RepeatNode{.count = 3}, {node(line)}), clip("a")})});
    EXPECT_EQ(spotAt(450).tween, id("Tween"));
    EXPECT_EQ(spotAt(450).time, milliseconds(50));
    EXPECT_EQ(spotAt(700).tween, kNoId);
    EXPECT_EQ(spotAt(700).time, milliseconds(700));
}

TEST_F(Keys, AChildThatSharesWhatItPlaysGetsAnAnimationOfItsOwn) {
    const Id shared = addTree(m_project, "fly", clip("a"));
    open({node(AttachNode{.plays = shared}), node(AttachNode{.plays = shared})});
    const Id own = ownAnimationOf(m_project, child(0));
    EXPECT_EQ(outline(m_project, own), "Composite(Use:fly)");
    EXPECT_EQ(ownAnimationOf(m_project, child(0)), own);
}

using Retiming = Keys;

TEST_F(Retiming, ScalesEveryTimeAndSpeedInAGroup) {
    open({node(SequentialNode{},
               {clip("a"), node(line),
                node(DelayedNode{milliseconds(100)},
                     {node(TimedNode{milliseconds(300)}, {node(BlinkNode{})})}),
                node(PathNode{.waypoints = {{{0, 0}}, {{60, 0}}}}),
                node(EmitNode{
                    {.duration = milliseconds(100), .speed = {10, 20}, .gravity = {0, 400}}})})});
    stretchNode(m_project, m_animation, id("Sequential"), milliseconds(3200));
    EXPECT_EQ(Timeline(m_project).duration(m_animation), milliseconds(3200));
    EXPECT_EQ(tree(),
              "Composite(Sequential(Clip:a Tween Delayed:200ms(Timed:600ms(Blink)) Path Emit))");
    EXPECT_THAT(times(id("Tween")), ElementsAre(0, 200, 400));
    EXPECT_EQ(dataOf<BlinkNode>("Blink").interval, milliseconds(200));
    EXPECT_EQ(dataOf<EmitNode>("Emit").speed, (Range<double>{5, 10}));
    EXPECT_EQ(dataOf<EmitNode>("Emit").gravity, (Pair{0, 100}));
}

TEST_F(Retiming, WhatIsUsedOrAttachedIsRetimedInOneCopy) {
    const Id hop = addTree(m_project, "hop", node(line));
    const AttachNode blast{.plays = findPlayable(m_project, "a"),
                           .release = Marker{Marker::Unit::Time, milliseconds(50)}};
    open({node(SequentialNode{}, {node(UseNode{hop}), node(UseNode{hop}), node(blast)})});
    retimeNode(m_project, m_animation, id("Sequential"), 2);
    retimeNode(m_project, m_animation, id("Sequential"), 2);
    EXPECT_EQ(tree(), "Composite(Sequential(Use:hop_retimed Use:hop_retimed Attach:a_retimed))");
    EXPECT_EQ(m_project.animations.size(), 4U);
    EXPECT_EQ(Timeline(m_project).duration(m_animation), milliseconds(3200));
    EXPECT_EQ(Timeline(m_project).duration(hop), milliseconds(200));
    EXPECT_EQ(dataOf<AttachNode>("Attach").release,
              (Marker{Marker::Unit::Time, milliseconds(200)}));
}

} // namespace
} // namespace ks::test
