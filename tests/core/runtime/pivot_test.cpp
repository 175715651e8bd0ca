#include "project/edits/key_edits.h"
#include "tests/core/runtime/game_test.h"

#include <QTransform>

namespace ks::test {
namespace {

constexpr Pair kMiddle{0, -20};

TweenNode turning(double degrees, Pair pivot = kMiddle) {
    return {.property = TweenProperty::Rotation, .keys = {{ms(1000), {degrees}}}, .pivot = pivot};
}

struct Spot {
    double x = 0;
    double y = 0;
};

/// Where a point of the art lies in the world.
Spot placeOf(const ks_actor_state& state, Pair point) {
    QTransform toWorld = QTransform::fromTranslate(state.x, state.y);
    toWorld.rotate(state.rotation)
        .scale(state.scale_x * (state.flip_x != 0 ? -1.F : 1.F),
               state.scale_y * (state.flip_y != 0 ? -1.F : 1.F));
    const QPointF place = toWorld.map(pointOf(point));
    return {place.x(), place.y()};
}

using Pivots = GameTest;

TEST_F(Pivots, TurningAndScalingLeaveThePivotWhereItWas) {
    const TweenNode growing{
        .property = TweenProperty::Scale, .keys = {{ms(700), {2, 0.5}}}, .pivot = kMiddle};
    const auto actor = spawn(animate(node(CompositeNode{}, {node(turning(200)), node(growing),
                                                            node(PulsateNode{.pivot = kMiddle})})),
                             100, 50);
    for (const int time : {130, 500, 999, 1700}) {
        EXPECT_THAT(placeOf(stateAt(actor, ms(time)), kMiddle), IsAt(100, 30)) << time;
        EXPECT_EQ(actor.state()->velocity_x, 0) << "a pivot is no motion";
    }
}

TEST_F(Pivots, FollowTheSizeAngleAndFlipThatTheGameGives) {
    const auto actor = spawn(animate(node(turning(130, {6, -20}))));
    actor.setScale(3, -2);
    actor.setRotation(40);
    actor.setFlip(true, false);
    const Spot before = placeOf(stateAt(actor, 0), {6, -20});
    for (const int time : {400, 1000, 3000}) {
        EXPECT_THAT(placeOf(stateAt(actor, ms(time)), {6, -20}), IsAt(before.x, before.y)) << time;
    }
}

TEST_F(Pivots, HoldThroughPassesAndThroughWhatIsKept) {
    const Id body = addFlipbook(project, "body", 1);
    addTree(project, "quarters", node(RepeatNode{.count = 3}, {node(turning(90))}));
    const auto actor = spawn(nameOf(project, body).toStdString().c_str());
    actor.play("quarters", 1);
    EXPECT_THAT(placeOf(stateAt(actor, ms(2500)), kMiddle), IsAt(0, -20));
    EXPECT_THAT(stateAt(actor, ms(4000)), IsAt(20, -20));
    actor.play("quarters", 1);
    EXPECT_THAT(placeOf(stateAt(actor, ms(5300)), kMiddle), IsAt(0, -20));
    EXPECT_THAT(stateAt(actor, ms(9000)), IsAt(0, -40));
}

using BentTweens = GameTest;

TEST_F(BentTweens, EqualBendsMakeAParabola) {
    TweenNode jump{
        .keys = {{.time = ms(1000), .value = {100, 0}, .bendFrom = {0, -40}, .bendTo = {0, -40}}}};
    const auto actor = spawn(animate(node(jump)));
    EXPECT_THAT(stateAt(actor, ms(250)), IsAt(25, -22.5));
    EXPECT_FLOAT_EQ(actor.state()->velocity_x, 100);
    EXPECT_FLOAT_EQ(actor.state()->velocity_y, -60);
    EXPECT_THAT(stateAt(actor, ms(500)), IsAt(50, -30));
}

TEST_F(BentTweens, YEasesByItselfAndTheEditorAgrees) {
    const TweenNode drop{.keys = {{.time = ms(1000),
                                   .value = {100, 80},
                                   .easingY = Easing{Easing::Kind::Bounce},
                                   .bendFrom = {0, 9}}}};
    const auto actor = spawn(animate(node(drop)));
    for (const int time : {250, 350, 450}) {
        EXPECT_THAT(stateAt(actor, ms(time)), IsAt(time / 10.0, valueAt(drop, ms(time))[1]));
        EXPECT_GT(std::abs(actor.state()->y - 0.08 * time), 1);
    }
}

} // namespace
} // namespace ks::test
