// Plays a crowded scene through the public API and compares every bit with what release 1.0 gave.
// A change to this scene needs new hashes, taken from that release's runtime.

#include "tests/released/frozen_files.h"

#include <kinesprite/kinesprite.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <map>
#include <random>
#include <string_view>

namespace ks::test {
namespace {

/// FNV-1a.
class SceneHash {
public:
    template <class... Values>
    void add(const Values&... values) {
        (addOne(values), ...);
    }
    std::uint64_t value() const { return m_value; }

private:
    void addOne(std::integral auto number) {
        for (int shift = 0; shift < 64; shift += 8) {
            m_value =
                (m_value ^ (static_cast<std::uint64_t>(number) >> shift & 255)) * 0x100000001b3;
        }
    }
    /// No game can see the sign of a zero.
    void addOne(float number) { addOne(std::bit_cast<std::uint32_t>(number == 0 ? 0.F : number)); }
    void addOne(ks_color color) { add(color.r, color.g, color.b, color.a); }
    void addOne(ks_rect rect) { add(rect.left, rect.top, rect.right, rect.bottom); }
    void addOne(const char* text) {
        for (const unsigned char letter : std::string_view(text != nullptr ? text : "null")) {
            addOne(letter);
        }
        addOne(0);
    }

    std::uint64_t m_value = 0xcbf29ce484222325;
};

/// A game that meddles with its actors at random. Compilers evaluate a call's arguments in
/// different orders, so no call draws twice, except within braces.
class MeddlingGame {
public:
    MeddlingGame(const kinesprite::Pack& pack, const ks_world_settings& settings)
        : m_world(pack, settings) {}

    void play() {
        // More than one batch of 128 plays the same animation.
        for (int count = 0; count < 300; ++count) {
            spawn("endless-repeat");
            spawn(anyName(KS_KIND_ANIMATION));
        }
        for (int frame = 0; frame < 120; ++frame) {
            for (int count = 0; count < 6; ++count) {
                spawn(anyName(count == 0 ? KS_KIND_CLIP : KS_KIND_ANIMATION));
            }
            const auto actors = m_world.actors();
            for (int count = 0; count < 20; ++count) {
                const kinesprite::Actor actor = m_world.actor(actors[below(actors.size())]);
                states.add(int{changePose(actor)});
                states.add(int{changePlaying(actor, m_world.actor(actors[below(actors.size())]))});
            }
            const ks_ticks step =
                frame % 40 == 39 ? KS_TICKS_PER_SECOND : below(KS_TICKS_PER_SECOND / 20);
            ASSERT_EQ(m_world.advance(step), KS_OK);
            recordEvents();
            recordQuads();
            if (frame % 10 == 0) {
                recordStates();
            }
        }
    }

    SceneHash quads;
    SceneHash events;
    SceneHash states;
    std::size_t quadCount = 0;
    std::map<ks_event_type, int> eventCounts;

private:
    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }
    float within(int reach) { return static_cast<float>(below(16 * reach + 1) - 8 * reach) / 8; }
    ks_point anyPoint(int reach) { return {within(reach), within(reach)}; }
    const char* anyName(ks_kind kind) {
        return m_world.pack().name(kind, below(m_world.pack().count(kind)));
    }

    /// Handles are opaque, so actors go by the order in which the game first sees them.
    std::size_t numberOf(ks_actor actor) {
        return m_numbers.emplace(actor, m_numbers.size()).first->second;
    }

    void spawn(const char* name) {
        ks_spawn_settings settings = KS_SPAWN_SETTINGS_INIT;
        settings.play = name;
        settings.x = within(300);
        settings.y = within(200);
        settings.depth = static_cast<float>(below(3));
        settings.start = below(2) == 0 ? below(KS_TICKS_PER_SECOND) : 0;
        settings.remove_when_finished = below(3) != 0;
        const kinesprite::Actor actor = m_world.spawn(settings);
        actor.setUser(numberOf(actor.handle()) + 1000);
        for (int count = below(4); count > 0; --count) {
            changePose(actor);
        }
    }

    ks_result changePose(kinesprite::Actor actor) {
        const auto [x, y] = anyPoint(40);
        const auto shade = static_cast<std::uint8_t>(below(256));
        switch (below(11)) {
        case 0:
            return actor.setPosition(x, y);
        case 1:
            return actor.setVelocity(x, y);
        case 2:
            return actor.setOrigin(x / 4, y / 4);
        case 3:
            return actor.setRotation(x * 11);
        case 4:
            return actor.setScale(x / 16, y / 16);
        case 5:
            return actor.setFlip(x < 0, y < 0);
        case 6:
            return actor.setTint({shade, 200, 255, 230});
        case 7:
            return actor.setVisible(x < 20);
        case 8:
            return actor.setDepth(x / 8);
        case 9:
            return actor.setSpeed(std::array{0.F, 0.3F, 1.F, 1.7F, 3.F}[below(5)]);
        default:
            return actor.setSurvives(x < 20);
        }
    }

    ks_result changePlaying(kinesprite::Actor actor, kinesprite::Actor other) {
        const int layer = below(KS_LAYERS);
        switch (below(12)) {
        case 0:
            return actor.stop(layer);
        case 1:
            return actor.clear(layer);
        case 2:
            return actor.show("walk", below(5), layer);
        case 3:
            return actor.remove();
        case 4:
            return actor.release();
        case 5:
            return followPath(actor, layer);
        case 6:
        case 7:
            return attach(actor, other);
        case 8:
        case 9:
            return actor.queue(anyName(KS_KIND_ANIMATION), layer);
        case 10:
            return actor.play(anyName(KS_KIND_CLIP), layer);
        default:
            return actor.play(anyName(KS_KIND_ANIMATION), layer);
        }
    }

    ks_result followPath(kinesprite::Actor actor, int layer) {
        const std::array points{anyPoint(100), anyPoint(100), anyPoint(100)};
        ks_path_settings path = KS_PATH_SETTINGS_INIT;
        path.points = points.data();
        path.point_count = 1 + below(points.size());
        path.speed = 300 + within(200);
        path.curved = below(2);
        path.faces_direction = below(2);
        return actor.followPath(path, layer);
    }

    ks_result attach(kinesprite::Actor child, kinesprite::Actor parent) {
        ks_attach_settings settings = KS_ATTACH_SETTINGS_INIT;
        settings.x = within(10);
        settings.y = within(10);
        settings.socket = std::array<const char*, 4>{"hand", "head"}[below(4)];
        settings.behind = below(2);
        settings.inherit = below(2) == 0 ? KS_INHERIT_ALL : below(KS_INHERIT_ALL);
        settings.outlives_parent = below(2);
        settings.velocity_share = static_cast<float>(below(5)) / 4;
        return child.attachTo(parent, settings);
    }

    void recordEvents() {
        for (const ks_event& event : m_world.events()) {
            events.add(int{event.type}, event.layer, event.time, event.name, event.value);
            events.add(numberOf(event.actor), event.user);
            events.add(numberOf(event.other), event.other_user);
            ++eventCounts[event.type];
        }
    }

    void recordQuads() {
        const kinesprite::DrawList list = m_world.draw();
        for (const ks_quad& quad : list.quads) {
            for (const ks_vertex& corner : quad.corners) {
                quads.add(corner.x, corner.y, corner.u, corner.v, corner.color);
            }
        }
        for (const ks_batch& batch : list.batches) {
            quads.add(batch.page, batch.first_quad, batch.quad_count);
        }
        quadCount += list.quads.size();
    }

    void recordStates() {
        for (const ks_actor handle : m_world.actors()) {
            const kinesprite::Actor actor = m_world.actor(handle);
            const ks_actor_state state = actor.state().value();
            states.add(numberOf(handle), state.x, state.y, state.velocity_x, state.velocity_y,
                       state.rotation, state.scale_x, state.scale_y, state.flip_x, state.flip_y,
                       state.tint, state.visible, state.frame, state.clip, state.step,
                       state.bounds);
            states.add(numberOf(state.parent), state.attached, state.user, actor.children().size());
            for (int layer = 0; layer < KS_LAYERS; ++layer) {
                states.add(state.playing[layer], state.time[layer]);
            }
            if (const auto socket = actor.socket("hand")) {
                states.add(socket->x, socket->y, socket->angle, socket->behind);
            }
            for (const ks_hitbox& hitbox : actor.hitboxes()) {
                states.add(hitbox.name, hitbox.corners[1].x, hitbox.corners[1].y, hitbox.bounds);
            }
        }
    }

    kinesprite::World m_world;
    std::mt19937 m_random{1};
    std::map<ks_actor, std::size_t> m_numbers{{KS_NO_ACTOR, 0}};
};

void expectSceneAsRecorded(bool snapsToPixels, std::uint64_t quads) {
    // Elastic easing calls exp and cos, and headings call atan2. Their last bit may differ between
    // C libraries and processors. They are doubles that end as floats, which almost always hides
    // it.
#if !defined(__x86_64__) || !defined(__GLIBC__)
    GTEST_SKIP() << "The hashes are for x86-64 with glibc.";
#endif
    const QByteArray bytes = bytesOfFile(FrozenFiles("v1/every-option").pack);
    const kinesprite::Pack pack(bytes.constData(), static_cast<std::size_t>(bytes.size()));
    ASSERT_TRUE(pack) << pack.error();
    ks_world_settings settings = KS_WORLD_SETTINGS_INIT;
    settings.snap_to_pixels = snapsToPixels;
    MeddlingGame game(pack, settings);
    game.play();
    EXPECT_GT(game.quadCount, 50000U);
    EXPECT_EQ(game.eventCounts.size(), 6U) << "types of event";
    EXPECT_EQ(game.quads.value(), quads);
    // Snapping changes only what is drawn.
    EXPECT_EQ(game.events.value(), 0xc68df79b6581e566U);
    EXPECT_EQ(game.states.value(), 0xbc5642aa19164212U);
}

TEST(ReleasedScene, KeepsEveryBit) {
    expectSceneAsRecorded(false, 0x7e017506404e5bab);
}

TEST(ReleasedScene, KeepsEveryBitWhenSnappedToPixels) {
    expectSceneAsRecorded(true, 0x570d78a28a21e8be);
}

} // namespace
} // namespace ks::test
