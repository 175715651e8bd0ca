// Games that were built against a release have all of these numbers compiled into them.

#include <gtest/gtest.h>
#include <kinesprite/kinesprite.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>

namespace ks::test {
namespace {

#define EXPECT_FIELD(Struct, field, Type, offset)                                                  \
    static_assert(std::is_same_v<decltype(Struct::field), Type>);                                  \
    EXPECT_EQ(offsetof(Struct, field), std::size_t{offset})

/// Becomes a field of any type, with all its bytes alike.
struct FieldFiller {
    int byte = 0;

    template <class Field>
    operator Field() const {
        // NOLINTNEXTLINE(bugprone-sizeof-expression): a field may well be a pointer.
        std::array<unsigned char, sizeof(Field)> bytes{};
        bytes.fill(static_cast<unsigned char>(byte));
        return std::bit_cast<Field>(bytes);
    }
};

/// Where the field after the first `count` starts, or the struct's size if there is none. Each item
/// of an array counts as a field.
template <class Struct, std::size_t count>
std::size_t endOfFields() {
    return []<std::size_t... index>(std::index_sequence<index...>) {
        if constexpr (requires { Struct{FieldFiller{int{index}}..., FieldFiller{}}; }) {
            // Static, so that its padding is zero.
            static const Struct probe{FieldFiller{index == count}..., FieldFiller{1}};
            const auto* bytes = reinterpret_cast<const char*>(&probe);
            return static_cast<std::size_t>(std::find(bytes, bytes + sizeof probe, 1) - bytes);
        } else {
            return sizeof(Struct);
        }
    }(std::make_index_sequence<count>());
}

class ReleasedLayout : public testing::Test {
protected:
    void SetUp() override {
        if (sizeof(void*) != 8) {
            GTEST_SKIP() << "The figures are for 64-bit pointers.";
        }
    }
};

TEST_F(ReleasedLayout, FixedStructsStayAsTheyAre) {
    EXPECT_FIELD(ks_point, x, float, 0);
    EXPECT_FIELD(ks_point, y, float, 4);
    EXPECT_EQ(sizeof(ks_point), 8U);

    EXPECT_FIELD(ks_rect, left, float, 0);
    EXPECT_FIELD(ks_rect, top, float, 4);
    EXPECT_FIELD(ks_rect, right, float, 8);
    EXPECT_FIELD(ks_rect, bottom, float, 12);
    EXPECT_EQ(sizeof(ks_rect), 16U);

    EXPECT_FIELD(ks_color, r, uint8_t, 0);
    EXPECT_FIELD(ks_color, g, uint8_t, 1);
    EXPECT_FIELD(ks_color, b, uint8_t, 2);
    EXPECT_FIELD(ks_color, a, uint8_t, 3);
    EXPECT_EQ(sizeof(ks_color), 4U);

    EXPECT_FIELD(ks_event, type, ks_event_type, 0);
    EXPECT_FIELD(ks_event, layer, int32_t, 4);
    EXPECT_FIELD(ks_event, time, ks_ticks, 8);
    EXPECT_FIELD(ks_event, actor, ks_actor, 16);
    EXPECT_FIELD(ks_event, other, ks_actor, 24);
    EXPECT_FIELD(ks_event, name, const char*, 32);
    EXPECT_FIELD(ks_event, value, const char*, 40);
    EXPECT_FIELD(ks_event, user, uint64_t, 48);
    EXPECT_FIELD(ks_event, other_user, uint64_t, 56);
    EXPECT_EQ(sizeof(ks_event), 64U);

    EXPECT_FIELD(ks_vertex, x, float, 0);
    EXPECT_FIELD(ks_vertex, y, float, 4);
    EXPECT_FIELD(ks_vertex, u, float, 8);
    EXPECT_FIELD(ks_vertex, v, float, 12);
    EXPECT_FIELD(ks_vertex, color, ks_color, 16);
    EXPECT_EQ(sizeof(ks_vertex), 20U);

    EXPECT_FIELD(ks_quad, corners, ks_vertex[4], 0);
    EXPECT_EQ(sizeof(ks_quad), 80U);

    EXPECT_FIELD(ks_batch, page, int32_t, 0);
    EXPECT_FIELD(ks_batch, first_quad, uint32_t, 4);
    EXPECT_FIELD(ks_batch, quad_count, uint32_t, 8);
    EXPECT_EQ(sizeof(ks_batch), 12U);

    EXPECT_FIELD(ks_draw_list, quads, const ks_quad*, 0);
    EXPECT_FIELD(ks_draw_list, quad_count, size_t, 8);
    EXPECT_FIELD(ks_draw_list, batches, const ks_batch*, 16);
    EXPECT_FIELD(ks_draw_list, batch_count, size_t, 24);
    EXPECT_EQ(sizeof(ks_draw_list), 32U);

    EXPECT_FIELD(ks_socket, x, float, 0);
    EXPECT_FIELD(ks_socket, y, float, 4);
    EXPECT_FIELD(ks_socket, angle, float, 8);
    EXPECT_FIELD(ks_socket, behind, int32_t, 12);
    EXPECT_EQ(sizeof(ks_socket), 16U);

    EXPECT_FIELD(ks_hitbox, name, const char*, 0);
    EXPECT_FIELD(ks_hitbox, corners, ks_point[4], 8);
    EXPECT_FIELD(ks_hitbox, bounds, ks_rect, 40);
    EXPECT_EQ(sizeof(ks_hitbox), 56U);
}

// Old games leave padding unset, so no new field may lie in it. A field that only fills the
// padding, and is never read, may be added to the count.
TEST_F(ReleasedLayout, OtherStructsGrowOnlyPastTheirOldSize) {
    EXPECT_FIELD(ks_world_settings, size, uint32_t, 0);
    EXPECT_FIELD(ks_world_settings, max_actors, uint32_t, 4);
    EXPECT_FIELD(ks_world_settings, max_events, uint32_t, 8);
    EXPECT_FIELD(ks_world_settings, snap_to_pixels, int32_t, 12);
    EXPECT_GE((endOfFields<ks_world_settings, 4>()), 16U);

    EXPECT_FIELD(ks_spawn_settings, size, uint32_t, 0);
    EXPECT_FIELD(ks_spawn_settings, x, float, 4);
    EXPECT_FIELD(ks_spawn_settings, y, float, 8);
    EXPECT_FIELD(ks_spawn_settings, depth, float, 12);
    EXPECT_FIELD(ks_spawn_settings, play, const char*, 16);
    EXPECT_FIELD(ks_spawn_settings, start, ks_ticks, 24);
    EXPECT_FIELD(ks_spawn_settings, remove_when_finished, int32_t, 32);
    EXPECT_GE((endOfFields<ks_spawn_settings, 7>()), 40U);

    EXPECT_FIELD(ks_path_settings, size, uint32_t, 0);
    EXPECT_FIELD(ks_path_settings, points, const ks_point*, 8);
    EXPECT_FIELD(ks_path_settings, point_count, size_t, 16);
    EXPECT_FIELD(ks_path_settings, speed, float, 24);
    EXPECT_FIELD(ks_path_settings, curved, int32_t, 28);
    EXPECT_FIELD(ks_path_settings, faces_direction, int32_t, 32);
    EXPECT_GE((endOfFields<ks_path_settings, 6>()), 40U);

    EXPECT_FIELD(ks_attach_settings, size, uint32_t, 0);
    EXPECT_FIELD(ks_attach_settings, x, float, 4);
    EXPECT_FIELD(ks_attach_settings, y, float, 8);
    EXPECT_FIELD(ks_attach_settings, socket, const char*, 16);
    EXPECT_FIELD(ks_attach_settings, behind, int32_t, 24);
    EXPECT_FIELD(ks_attach_settings, inherit, uint32_t, 28);
    EXPECT_FIELD(ks_attach_settings, outlives_parent, int32_t, 32);
    EXPECT_FIELD(ks_attach_settings, velocity_share, float, 36);
    EXPECT_GE((endOfFields<ks_attach_settings, 8>()), 40U);

    EXPECT_FIELD(ks_actor_state, x, float, 0);
    EXPECT_FIELD(ks_actor_state, y, float, 4);
    EXPECT_FIELD(ks_actor_state, velocity_x, float, 8);
    EXPECT_FIELD(ks_actor_state, velocity_y, float, 12);
    EXPECT_FIELD(ks_actor_state, rotation, float, 16);
    EXPECT_FIELD(ks_actor_state, scale_x, float, 20);
    EXPECT_FIELD(ks_actor_state, scale_y, float, 24);
    EXPECT_FIELD(ks_actor_state, flip_x, int32_t, 28);
    EXPECT_FIELD(ks_actor_state, flip_y, int32_t, 32);
    EXPECT_FIELD(ks_actor_state, tint, ks_color, 36);
    EXPECT_FIELD(ks_actor_state, visible, int32_t, 40);
    EXPECT_FIELD(ks_actor_state, frame, int32_t, 44);
    EXPECT_FIELD(ks_actor_state, clip, int32_t, 48);
    EXPECT_FIELD(ks_actor_state, step, int32_t, 52);
    EXPECT_FIELD(ks_actor_state, bounds, ks_rect, 56);
    EXPECT_FIELD(ks_actor_state, parent, ks_actor, 72);
    EXPECT_FIELD(ks_actor_state, attached, int32_t, 80);
    EXPECT_FIELD(ks_actor_state, playing, const char* [4], 88);
    EXPECT_FIELD(ks_actor_state, time, ks_ticks[4], 120);
    EXPECT_FIELD(ks_actor_state, user, uint64_t, 152);
    EXPECT_GE((endOfFields<ks_actor_state, 26>()), 160U);
}

TEST_F(ReleasedLayout, FixedStructsOfRelease2StayAsTheyAre) {
    EXPECT_FIELD(ks_event_source, play, ks_play, 0);
    EXPECT_FIELD(ks_event_source, root, ks_actor, 8);
    EXPECT_FIELD(ks_event_source, root_user, uint64_t, 16);
    EXPECT_EQ(sizeof(ks_event_source), 24U);

    EXPECT_FIELD(ks_quad_source, actor, ks_actor, 0);
    EXPECT_FIELD(ks_quad_source, depth, float, 8);
    EXPECT_FIELD(ks_quad_source, flash, ks_color, 12);
    EXPECT_EQ(sizeof(ks_quad_source), 16U);

    EXPECT_FIELD(ks_view_batch, pack, const ks_pack*, 0);
    EXPECT_FIELD(ks_view_batch, page, int32_t, 8);
    EXPECT_FIELD(ks_view_batch, blend, ks_blend, 12);
    EXPECT_FIELD(ks_view_batch, first_quad, uint32_t, 16);
    EXPECT_FIELD(ks_view_batch, quad_count, uint32_t, 20);
    EXPECT_EQ(sizeof(ks_view_batch), 24U);

    EXPECT_FIELD(ks_view, quads, const ks_quad*, 0);
    EXPECT_FIELD(ks_view, sources, const ks_quad_source*, 8);
    EXPECT_FIELD(ks_view, quad_count, size_t, 16);
    EXPECT_FIELD(ks_view, batches, const ks_view_batch*, 24);
    EXPECT_FIELD(ks_view, batch_count, size_t, 32);
    EXPECT_EQ(sizeof(ks_view), 40U);
}

TEST_F(ReleasedLayout, OtherStructsGrowOnlyPastTheirSizeInRelease2) {
    EXPECT_FIELD(ks_world_settings, life_events, int32_t, 16);
    EXPECT_FIELD(ks_world_settings, max_pieces, uint32_t, 20);
    EXPECT_GE((endOfFields<ks_world_settings, 6>()), 24U);

    EXPECT_FIELD(ks_view_settings, size, uint32_t, 0);
    EXPECT_FIELD(ks_view_settings, passes, uint32_t, 4);
    EXPECT_FIELD(ks_view_settings, bounds, const ks_rect*, 8);
    EXPECT_FIELD(ks_view_settings, workspace, ks_world*, 16);
    EXPECT_GE((endOfFields<ks_view_settings, 4>()), 24U);

    EXPECT_FIELD(ks_play_settings, size, uint32_t, 0);
    EXPECT_FIELD(ks_play_settings, layer, int32_t, 4);
    EXPECT_FIELD(ks_play_settings, start, ks_ticks, 8);
    EXPECT_FIELD(ks_play_settings, entry, int32_t, 16);
    EXPECT_FIELD(ks_play_settings, ending, int32_t, 20);
    EXPECT_FIELD(ks_play_settings, motion, int32_t, 24);
    EXPECT_FIELD(ks_play_settings, unused, int32_t, 28);
    EXPECT_GE((endOfFields<ks_play_settings, 7>()), 32U);

    EXPECT_FIELD(ks_actor_state, pack, const ks_pack*, 160);
    EXPECT_FIELD(ks_actor_state, play, ks_play[4], 168);
    EXPECT_FIELD(ks_actor_state, moved, ks_point, 184);
    EXPECT_FIELD(ks_actor_state, flash, ks_color, 192);
    EXPECT_FIELD(ks_actor_state, blend, int32_t, 196);
    EXPECT_FIELD(ks_actor_state, character, const char*, 200);
    EXPECT_FIELD(ks_actor_state, state, const char*, 208);
    EXPECT_FIELD(ks_actor_state, bridging, int32_t, 216);
    EXPECT_FIELD(ks_actor_state, facing, float, 220);
    EXPECT_GE((endOfFields<ks_actor_state, 38>()), 224U);
}

TEST(ReleasedApi, EnumsKeepTheirValues) {
    EXPECT_EQ(KS_OK, 0);
    EXPECT_EQ(KS_ERROR_ARGUMENT, 1);
    EXPECT_EQ(KS_ERROR_STALE_ACTOR, 2);
    EXPECT_EQ(KS_ERROR_NOT_FOUND, 3);
    EXPECT_EQ(KS_ERROR_BAD_PACK, 4);
    EXPECT_EQ(KS_ERROR_NEWER_PACK, 5);
    EXPECT_EQ(KS_ERROR_LIMIT, 6);

    EXPECT_EQ(KS_KIND_PAGE, 0);
    EXPECT_EQ(KS_KIND_FRAME, 1);
    EXPECT_EQ(KS_KIND_CLIP, 2);
    EXPECT_EQ(KS_KIND_ANIMATION, 3);

    EXPECT_EQ(KS_ALPHA_STRAIGHT, 0);
    EXPECT_EQ(KS_ALPHA_PREMULTIPLIED, 1);

    EXPECT_EQ(KS_EVENT_FRAME, 0);
    EXPECT_EQ(KS_EVENT_NODE, 1);
    EXPECT_EQ(KS_EVENT_LOOPED, 2);
    EXPECT_EQ(KS_EVENT_FINISHED, 3);
    EXPECT_EQ(KS_EVENT_RELEASED, 4);
    EXPECT_EQ(KS_EVENT_REMOVE_PARENT, 5);

    for (const std::size_t size :
         {sizeof(ks_result), sizeof(ks_kind), sizeof(ks_alpha), sizeof(ks_event_type)}) {
        EXPECT_EQ(size, 4U);
    }
}

TEST(ReleasedApi, EnumsOfRelease2KeepTheirValues) {
    EXPECT_EQ(KS_ERROR_BAD_SAVE, 7);
    EXPECT_EQ(KS_ERROR_NEWER_SAVE, 8);

    EXPECT_EQ(KS_KIND_SOUND, 4);
    EXPECT_EQ(KS_KIND_CHARACTER, 5);
    EXPECT_EQ(KS_KIND_SKIN, 6);
    EXPECT_EQ(KS_KIND_SLOT, 7);
    EXPECT_EQ(KS_KIND_INPUT, 8);
    EXPECT_EQ(KS_KIND_TRIGGER, 9);

    EXPECT_EQ(KS_EVENT_INTERRUPTED, 6);
    EXPECT_EQ(KS_EVENT_SPAWNED, 7);
    EXPECT_EQ(KS_EVENT_REMOVED, 8);

    EXPECT_EQ(KS_BLEND_NORMAL, 0);
    EXPECT_EQ(KS_BLEND_ADD, 1);
    EXPECT_EQ(KS_BLEND_MULTIPLY, 2);
    EXPECT_EQ(KS_BLEND_SCREEN, 3);

    EXPECT_EQ(KS_ENTRY_IF_NEW, 0);
    EXPECT_EQ(KS_ENTRY_RESTART, 1);
    EXPECT_EQ(KS_ENTRY_QUEUE, 2);

    EXPECT_EQ(KS_ENDING_BY_LAYER, 0);
    EXPECT_EQ(KS_ENDING_HOLDS, 1);
    EXPECT_EQ(KS_ENDING_LEAVES_NOTHING, 2);

    EXPECT_EQ(KS_MOTION_ADDS, 0);
    EXPECT_EQ(KS_MOTION_MOVES, 1);
    EXPECT_EQ(KS_MOTION_REPORTED, 2);

    for (const std::size_t size :
         {sizeof(ks_blend), sizeof(ks_entry), sizeof(ks_ending), sizeof(ks_motion)}) {
        EXPECT_EQ(size, 4U);
    }
}

TEST(ReleasedApi, ConstantsKeepTheirValues) {
    static_assert(std::is_same_v<ks_ticks, int64_t> && std::is_same_v<ks_actor, uint64_t>);
    EXPECT_EQ(KS_TICKS_PER_SECOND, 705600000);
    EXPECT_EQ(KS_ENDLESS, INT64_MAX);
    EXPECT_EQ(KS_NO_ACTOR, 0U);
    EXPECT_EQ(KS_LAYERS, 4);
    EXPECT_EQ(KS_INHERIT_ROTATION, 1U);
    EXPECT_EQ(KS_INHERIT_SCALE, 2U);
    EXPECT_EQ(KS_INHERIT_FLIP, 4U);
    EXPECT_EQ(KS_INHERIT_TINT, 8U);
    EXPECT_EQ(KS_INHERIT_VISIBILITY, 16U);
    EXPECT_EQ(KS_INHERIT_ALL, 31U);
}

TEST(ReleasedApi, ConstantsOfRelease2KeepTheirValues) {
    static_assert(std::is_same_v<ks_play, uint32_t>);
    EXPECT_EQ(KS_PASS_WORLD, 1U);
    EXPECT_EQ(KS_PASS_INTERFACE, 2U);
    EXPECT_EQ(KS_PASS_REFLECTION, 4U);
}

TEST(ReleasedApi, GivesTheVersionOfTheBuild) {
    EXPECT_EQ(std::to_string(ks_version() / 10000) + '.' +
                  std::to_string(ks_version() / 100 % 100) + '.' +
                  std::to_string(ks_version() % 100),
              KS_VERSION);
}

TEST(ReleasedApi, SettingsKeepTheirDefaults) {
    const ks_world_settings world = KS_WORLD_SETTINGS_INIT;
    EXPECT_EQ(std::tuple(world.size, world.max_actors, world.max_events, world.snap_to_pixels),
              std::tuple(sizeof world, 4000000U, 4000000U, 0));
    const ks_spawn_settings spawn = KS_SPAWN_SETTINGS_INIT;
    EXPECT_EQ(std::tuple(spawn.size, spawn.x, spawn.y, spawn.depth, spawn.play, spawn.start,
                         spawn.remove_when_finished),
              std::tuple(sizeof spawn, 0.F, 0.F, 0.F, nullptr, 0, 0));
    const ks_path_settings path = KS_PATH_SETTINGS_INIT;
    EXPECT_EQ(std::tuple(path.size, path.points, path.point_count, path.speed, path.curved,
                         path.faces_direction),
              std::tuple(sizeof path, nullptr, 0U, 100.F, 0, 0));
    const ks_attach_settings attach = KS_ATTACH_SETTINGS_INIT;
    EXPECT_EQ(std::tuple(attach.size, attach.x, attach.y, attach.socket, attach.behind,
                         attach.inherit, attach.outlives_parent, attach.velocity_share),
              std::tuple(sizeof attach, 0.F, 0.F, nullptr, 0, 31U, 0, 0.5F));
}

TEST(ReleasedApi, SettingsOfRelease2KeepTheirDefaults) {
    const ks_world_settings world = KS_WORLD_SETTINGS_INIT;
    EXPECT_EQ(std::tuple(world.life_events, world.max_pieces), std::tuple(0, 4000000U));
    const ks_view_settings view = KS_VIEW_SETTINGS_INIT;
    EXPECT_EQ(std::tuple(view.size, view.passes, view.bounds, view.workspace),
              std::tuple(sizeof view, 1U, nullptr, nullptr));
    const ks_play_settings play = KS_PLAY_SETTINGS_INIT;
    EXPECT_EQ(std::tuple(play.size, play.layer, play.start, play.entry, play.ending, play.motion),
              std::tuple(sizeof play, 0, 0, 0, 0, 0));
}

} // namespace
} // namespace ks::test
