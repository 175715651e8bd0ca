#include "tests/core/runtime/game_test.h"

namespace ks::test {
namespace {

using Nodes = GameTest;

TEST_F(Nodes, APathMovesFromWhereTheActorIsAndKeepsItsEnd) {
    const PathNode path{
        .waypoints = {{{50, 50}}, {{150, 50}}, {{150, 100}}}, .speed = 100, .facesDirection = true};
    const auto actor = spawn(animate(node(path)), 10, 20);
    EXPECT_THAT(stateAt(actor, ms(500)), IsAt(60, 20));
    EXPECT_THAT(stateAt(actor, ms(1000)), IsAt(110, 20));
    EXPECT_FLOAT_EQ(actor.state()->rotation, 90);
    EXPECT_FLOAT_EQ(actor.state()->velocity_y, 100);
    EXPECT_THAT(stateAt(actor, ms(9000)), IsAt(110, 70));
    EXPECT_EQ(actor.state()->velocity_y, 0);
}

TEST_F(Nodes, ACurvedPathKeepsAConstantSpeed) {
    const PathNode path{.waypoints = {{{0, 0}}, {{20, 5}}, {{300, 200}}, {{0, 260}}},
                        .speed = 100,
                        .curved = true,
                        .closed = true};
    const auto actor = spawn(animate(node(path)));
    ks_actor_state before = *actor.state();
    for (int tick = 1; tick < 700; ++tick) {
        const ks_actor_state now = stateAt(actor, ms(10) * tick);
        ASSERT_NEAR(std::hypot(now.x - before.x, now.y - before.y), 1, 0.05) << tick;
        before = now;
    }
    EXPECT_THAT(stateAt(actor, ms(60'000)), IsAt(0, 0));
}

TEST_F(Nodes, TweensEaseEachPropertyThroughItsKeys) {
    const auto tween = [](TweenProperty property, std::array<double, 3> value) {
        return node(TweenNode{property, {{ms(1000), value}}});
    };
    const auto actor = spawn(animate(
        node(CompositeNode{},
             {tween(TweenProperty::Position, {40, -8}), tween(TweenProperty::Rotation, {120}),
              tween(TweenProperty::Scale, {3, 5}), tween(TweenProperty::Tint, {1, 0.2, 0.6}),
              tween(TweenProperty::Opacity, {0.2})})));
    const ks_actor_state half = stateAt(actor, ms(500));
    EXPECT_THAT(half, IsAt(20, -4));
    EXPECT_NEAR(half.rotation, 60, 0.01);
    EXPECT_FLOAT_EQ(half.scale_x, 2);
    EXPECT_FLOAT_EQ(half.scale_y, 3);
    EXPECT_THAT((std::array{half.tint.r, half.tint.g, half.tint.b, half.tint.a}),
                ElementsAre(255, 153, 204, 153));
}

TEST_F(Nodes, ATweenFindsItsPlaceAmongAnyNumberOfKeys) {
    std::vector<const char*> byKeyCount;
    TweenNode tween{TweenProperty::Position, {}};
    for (int key = 1; key <= 9; ++key) {
        tween.keys.push_back({ms(100) * key, {1.0 * key * key, 0}});
        byKeyCount.push_back(animate(node(tween)));
    }
    int keyCount = 0;
    for (const char* name : byKeyCount) {
        const Ticks start = world().time();
        const auto actor = spawn(name);
        ++keyCount;
        for (int key = 1; key <= keyCount; ++key) {
            const double halfway = ((key - 1) * (key - 1) + key * key) / 2.0;
            EXPECT_THAT(stateAt(actor, start + ms(100) * key - ms(50)), IsAt(halfway, 0));
            EXPECT_THAT(stateAt(actor, start + ms(100) * key), IsAt(key * key, 0));
        }
    }
}

TEST_F(Nodes, EndlessEffectsFollowTheirPeriods) {
    const auto actor = spawn(animate(node(
        CompositeNode{}, {node(RotateNode{ms(2000), false}), node(BlinkNode{ms(400)}),
                          node(PulsateNode{2, ms(1000)}), node(StretchNode{Axis::Y, 1.5, ms(1000)}),
                          node(ColorNode{.cycles = true, .period = ms(1500)})})));
    EXPECT_TRUE(stateAt(actor, ms(400) - 1).visible);
    EXPECT_FALSE(stateAt(actor, ms(400)).visible);
    const ks_actor_state state = stateAt(actor, ms(500));
    EXPECT_NEAR(state.rotation, -90, 0.01);
    EXPECT_FLOAT_EQ(state.scale_x, 2);
    EXPECT_FLOAT_EQ(state.scale_y, 3);
    EXPECT_THAT((std::array{state.tint.r, state.tint.g, state.tint.b}), ElementsAre(0, 255, 0));
    EXPECT_TRUE(stateAt(actor, ms(800)).visible);
}

TEST_F(Nodes, OnlyTheLeafDecidesWhatStaysAfterACut) {
    PathNode forgetful = line(0, 100, 100);
    forgetful.keep = false;
    const auto actor = spawn(animate(node(
        TimedNode{ms(250)},
        {node(CompositeNode{}, {node(line(100, 0, 100)), node(forgetful), node(InvisibleNode{}),
                                node(RotateNode{ms(1000), true, true})})})));
    EXPECT_THAT(stateAt(actor, ms(200)), IsAt(20, 20));
    EXPECT_FALSE(actor.state()->visible);
    EXPECT_THAT(stateAt(actor, ms(900)), IsAt(25, 0));
    EXPECT_TRUE(actor.state()->visible);
    EXPECT_NEAR(actor.state()->rotation, 90, 0.01);
}

TEST_F(Nodes, ContainersLastAsTheirChildrenSay) {
    const Node second = node(line(100, 0, 100));
    const Node two = node(line(200, 0, 100));
    const Id both = addTree(project, "sum", node(SequentialNode{}, {second, two}));
    addTree(project, "longest", node(CompositeNode{}, {second, two}));
    addTree(project, "shortest", node(CompositeNode{true}, {node(BlinkNode{}), two}));
    addTree(project, "late", node(DelayedNode{ms(500)}, {node(UseNode{both})}));
    addTree(project, "thrice", node(RepeatNode{3}, {two}));
    addTree(project, "ever", node(RepeatNode{}, {two}));
    addTree(project, "nothing", node(RepeatNode{}, {node(EventNode{"ping"})}));
    const kinesprite::Pack& pack = world().pack();
    EXPECT_EQ(pack.duration("sum"), ms(3000));
    EXPECT_EQ(pack.duration("longest"), ms(2000));
    EXPECT_EQ(pack.duration("shortest"), ms(2000));
    EXPECT_EQ(pack.duration("late"), ms(3500));
    EXPECT_EQ(pack.duration("thrice"), ms(6000));
    EXPECT_EQ(pack.duration("ever"), KS_ENDLESS);
    spawn("nothing");
    EXPECT_THAT(advance(ms(16)), ElementsAre("ping@0", "finished@0"));
}

TEST_F(Nodes, ARepeatGoesOnFromItsLastPassUnlessItRestarts) {
    const Node pass =
        node(CompositeNode{},
             {node(line(10, 0, 10)), node(TweenNode{TweenProperty::Scale, {{ms(1000), {3, 3}}}})});
    const char* onward = animate(node(RepeatNode{3}, {pass}));
    const char* again = animate(node(RepeatNode{3, true}, {pass}));
    const std::array actors{spawn(onward), spawn(again)};
    EXPECT_THAT(stateAt(actors[0], ms(2500)), IsAt(25, 0));
    EXPECT_FLOAT_EQ(actors[0].state()->scale_x, 2);
    EXPECT_THAT(*actors[1].state(), IsAt(5, 0));
    EXPECT_THAT(stateAt(actors[0], ms(9000)), IsAt(30, 0));
}

TEST_F(Nodes, TheClipThatStartedLastWinsAndThenTheLaterInTheTree) {
    const Id first = addFlipbook(project, "first", 1);
    const Id second = addFlipbook(project, "second", 1);
    const Id late = addFlipbook(project, "late", 1);
    addTree(project, "rivals",
            node(CompositeNode{}, {node(DelayedNode{ms(100)}, {node(ClipNode{late})}),
                                   node(ClipNode{first}), node(ClipNode{second})}));
    const auto actor = spawn("rivals");
    EXPECT_EQ(stateAt(actor, ms(99)).clip, 1);
    EXPECT_EQ(stateAt(actor, ms(100)).clip, 2);
}

TEST_F(Nodes, EventsCarryTheirValueAndAMutedNodeOnlyTakesItsTime) {
    Node muted = node(SequentialNode{}, {node(EventNode{"silent"}), node(line(100, 0, 100))});
    muted.muted = true;
    const auto actor =
        spawn(animate(node(SequentialNode{}, {muted, node(EventNode{"sound", "boom"})})));
    EXPECT_THAT(advance(ms(2000)), ElementsAre("sound@1000"));
    EXPECT_STREQ(world().events()[0].value, "boom");
    EXPECT_EQ(world().events()[0].actor, actor.handle());
    EXPECT_THAT(*actor.state(), IsAt(0, 0));
}

} // namespace
} // namespace ks::test
