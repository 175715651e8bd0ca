#include "tests/core/runtime/game_test.h"
#include "tests/support/worlds/crowd_by_hand.h"

namespace ks::test {
namespace {

TEST(CrowdWorkload, AndItsYardstickGiveTheSameQuadsAndFootsteps) {
    constexpr std::uint32_t units = 300;
    CrowdOrders orders(units);
    CrowdByHand byHand(units);
    Crowd crowd(units);
    crowd.spawnAll();
    const auto areAlike = [](const ks_vertex& first, const ks_vertex& second) {
        return std::abs(first.x - second.x) < 0.01 && std::abs(first.y - second.y) < 0.01 &&
               std::abs(first.color.g - second.color.g) <= 1;
    };
    std::size_t footsteps = 0;
    for (int tick = 0; tick < 400; ++tick) {
        orders.next();
        const CrowdFrame expected = byHand.tick(orders);
        const CrowdFrame got = crowd.tick(orders);
        ASSERT_EQ(got.footsteps, expected.footsteps) << tick;
        ASSERT_EQ(got.quads.size(), expected.quads.size());
        for (std::size_t quad = 0; quad < got.quads.size(); ++quad) {
            ASSERT_TRUE(
                std::ranges::equal(got.quads[quad].corners, expected.quads[quad].corners, areAlike))
                << "quad " << quad << " of tick " << tick;
        }
        footsteps += got.footsteps;
    }
    EXPECT_GT(footsteps, 5 * units);
}

} // namespace
} // namespace ks::test
