#include "tests/core/runtime/game_test.h"

namespace ks::test {
namespace {

using Twins = GameTest;

TEST_F(Twins, OneKeepsItsRandomnessThroughAReloadAfterTheOtherWasRemoved) {
    animate(node(ShakeNode{.amplitude = {50, 50}, .duration = ms(1000)}));
    const Id shaking = project.animations.back()->id;
    const auto parent = spawn(animate(
        node(RepeatNode{.count = 2}, {node(AttachNode{.plays = shaking, .waits = false})})));
    advance(ms(100));
    const kinesprite::Actor first = parent.children()[0];
    const kinesprite::Actor second = parent.children()[1];
    const ks_actor_state before = second.state().value();
    ASSERT_NE(first.state()->x, before.x);
    first.remove();
    addFlipbook(project, "unrelated", 1);
    ASSERT_EQ(world().setPack(packOf(project)), KS_OK);
    EXPECT_THAT(second.state().value(), IsAt(before.x, before.y));
}

} // namespace
} // namespace ks::test
