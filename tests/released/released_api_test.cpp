#include <gtest/gtest.h>
#include <kinesprite/kinesprite.h>

#include <cstddef>

namespace ks::test {
namespace {

// Games that were built against release 1.0 read and write these places.
TEST(ReleasedApi, StructsKeepTheirLayout) {
    if (sizeof(void*) != 8) {
        GTEST_SKIP() << "The figures are for 64-bit pointers.";
    }
    EXPECT_EQ(sizeof(ks_quad), 80U);
    EXPECT_EQ(sizeof(ks_batch), 12U);
    EXPECT_EQ(sizeof(ks_draw_list), 32U);
    EXPECT_EQ(sizeof(ks_event), 64U);
    EXPECT_EQ(sizeof(ks_socket), 16U);
    EXPECT_EQ(sizeof(ks_hitbox), 56U);

    // These may grow, but only past their old size: old games leave the padding unset.
    EXPECT_EQ(offsetof(ks_world_settings, snap_to_pixels), 12U);
    EXPECT_EQ(offsetof(ks_spawn_settings, remove_when_finished), 32U);
    EXPECT_EQ(offsetof(ks_path_settings, faces_direction), 32U);
    EXPECT_EQ(offsetof(ks_attach_settings, velocity_share), 36U);
    EXPECT_EQ(offsetof(ks_actor_state, user), 152U);
}

} // namespace
} // namespace ks::test
