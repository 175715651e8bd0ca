// Kinesprite runtime for C++20: owners for Pack and World, and Actor as a value.
// Each call does what its namesake in kinesprite.h does, and nothing throws.
#ifndef KINESPRITE_HPP
#define KINESPRITE_HPP

#include <kinesprite/kinesprite.h>

#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace kinesprite {

using Ticks = ks_ticks;

inline Ticks seconds(double count) {
    return ks_seconds(count);
}

inline int32_t version() {
    return ks_version();
}

inline bool overlap(const ks_hitbox& first, const ks_hitbox& second) {
    return ks_hitboxes_overlap(&first, &second) != 0;
}

struct Page {
    int32_t width = 0;
    int32_t height = 0;
    std::vector<uint8_t> rgba;
};

/// Copies share one pack, which lives until the last of them, and the last World, has gone.
class Pack {
public:
    Pack() = default;

    /// False after a failure; error() and result() then say why.
    Pack(const void* bytes, size_t size) {
        ks_pack* loaded = nullptr;
        m_result = ks_pack_load(bytes, size, &loaded, &m_error);
        m_pack.reset(loaded, ks_pack_destroy);
    }

    explicit operator bool() const { return get() != nullptr; }
    ks_result result() const { return m_result; }
    const char* error() const { return m_error; }
    const ks_pack* get() const { return m_pack.get(); }

    int32_t count(ks_kind kind) const { return ks_pack_count(get(), kind); }
    const char* name(ks_kind kind, int32_t index) const { return ks_pack_name(get(), kind, index); }
    int32_t find(ks_kind kind, const char* name) const { return ks_pack_find(get(), kind, name); }
    Ticks duration(const char* name) const { return ks_pack_duration(get(), name); }
    int32_t eventSound(const char* event) const { return ks_pack_event_sound(get(), event); }

    int32_t skinSlot(int32_t skin) const { return ks_pack_skin_slot(get(), skin); }

    std::optional<Page> page(int32_t index, ks_alpha alpha = KS_ALPHA_STRAIGHT) const {
        Page page;
        if (ks_pack_page_size(get(), index, &page.width, &page.height) != KS_OK) {
            return std::nullopt;
        }
        page.rgba.resize(static_cast<size_t>(page.width) * static_cast<size_t>(page.height) * 4);
        if (ks_pack_read_page(get(), index, alpha, page.rgba.data(), page.rgba.size()) != KS_OK) {
            return std::nullopt;
        }
        return page;
    }

private:
    std::shared_ptr<ks_pack> m_pack;
    ks_result m_result = KS_ERROR_ARGUMENT;
    const char* m_error = "no pack was loaded";
};

/// A handle with its World, which must outlive it. Copies name the same actor.
class Actor {
public:
    Actor() = default;
    Actor(ks_world* world, ks_actor handle) : m_world(world), m_handle(handle) {}

    ks_actor handle() const { return m_handle; }
    bool operator==(const Actor&) const = default;
    bool exists() const { return ks_actor_exists(m_world, m_handle) != 0; }
    ks_result remove() const { return call(ks_actor_remove); }

    ks_result setPosition(float x, float y) const { return call(ks_actor_set_position, x, y); }
    ks_result setVelocity(float x, float y) const { return call(ks_actor_set_velocity, x, y); }
    ks_result declareVelocity(float x, float y) const {
        return call(ks_actor_declare_velocity, x, y);
    }
    ks_result setOrigin(float x, float y) const { return call(ks_actor_set_origin, x, y); }
    ks_result setRotation(float degrees) const { return call(ks_actor_set_rotation, degrees); }
    ks_result setScale(float x, float y) const { return call(ks_actor_set_scale, x, y); }
    ks_result setFlip(bool x, bool y = false) const { return call(ks_actor_set_flip, x, y); }
    ks_result setTint(ks_color tint) const { return call(ks_actor_set_tint, tint); }
    ks_result setVisible(bool visible) const { return call(ks_actor_set_visible, visible); }
    ks_result setDepth(float depth) const { return call(ks_actor_set_depth, depth); }
    ks_result setPasses(uint32_t passes) const { return call(ks_actor_set_passes, passes); }
    ks_result setSpeed(float speed) const { return call(ks_actor_set_speed, speed); }
    ks_result setSurvives(bool survives) const { return call(ks_actor_set_survives, survives); }
    ks_result setSeed(uint32_t seed) const { return call(ks_actor_set_seed, seed); }
    ks_result setUser(uint64_t user) const { return call(ks_actor_set_user, user); }

    ks_result start(const char* name, const ks_play_settings& settings = KS_PLAY_SETTINGS_INIT,
                    ks_play* started = nullptr) const {
        return call(ks_actor_start, name, &settings, started);
    }
    ks_result play(const char* name, int32_t layer = 0) const {
        return call(ks_actor_play, layer, name);
    }
    ks_result queue(const char* name, int32_t layer = 0) const {
        return call(ks_actor_queue, layer, name);
    }
    ks_result stop(int32_t layer = 0) const { return call(ks_actor_stop, layer); }
    ks_result clear(int32_t layer = 0) const { return call(ks_actor_clear, layer); }
    ks_result show(const char* clip, int32_t step, int32_t layer = 0) const {
        return call(ks_actor_show, layer, clip, step);
    }
    ks_result followPath(const ks_path_settings& path, int32_t layer) const {
        return call(ks_actor_follow_path, layer, &path);
    }
    ks_result followPath(std::span<const ks_point> points, float speed, int32_t layer) const {
        ks_path_settings path = KS_PATH_SETTINGS_INIT;
        path.points = points.data();
        path.point_count = points.size();
        path.speed = speed;
        return followPath(path, layer);
    }

    ks_result setInput(const char* input, double value) const {
        return call(ks_actor_set_input, input, value);
    }
    ks_result fire(const char* trigger) const { return call(ks_actor_fire, trigger); }
    ks_result setFacing(float degrees) const { return call(ks_actor_set_facing, degrees); }
    ks_result wear(const char* skin) const { return call(ks_actor_wear, skin); }
    ks_result takeOff(const char* slot = nullptr) const { return call(ks_actor_take_off, slot); }
    /// Null if it wears nothing there.
    const char* skin(const char* slot) const {
        const char* worn = nullptr;
        call(ks_actor_get_skin, slot, &worn);
        return worn;
    }

    ks_result attachTo(Actor parent,
                       const ks_attach_settings& settings = KS_ATTACH_SETTINGS_INIT) const {
        return parent.m_world == m_world ? call(ks_actor_attach, parent.m_handle, &settings)
                                         : KS_ERROR_ARGUMENT;
    }
    ks_result release() const { return call(ks_actor_release); }
    /// One that does not exist, if there is none.
    Actor parent() const {
        const std::optional<ks_actor_state> known = state();
        return {m_world, known ? known->parent : KS_NO_ACTOR};
    }
    std::vector<Actor> children() const {
        std::vector<Actor> actors;
        for (const ks_actor child : list(ks_actor_children)) {
            actors.emplace_back(m_world, child);
        }
        return actors;
    }

    /// Empty once the actor has been removed.
    std::optional<ks_actor_state> state() const {
        ks_actor_state state{};
        const bool found = call(ks_actor_get_state, &state, sizeof state) == KS_OK;
        return found ? std::optional(state) : std::nullopt;
    }
    std::optional<ks_socket> socket(const char* name) const {
        ks_socket socket{};
        const bool found = call(ks_actor_get_socket, name, &socket) == KS_OK;
        return found ? std::optional(socket) : std::nullopt;
    }
    std::optional<ks_hitbox> hitbox(const char* name) const {
        ks_hitbox hitbox{};
        const bool found = call(ks_actor_get_hitbox, name, &hitbox) == KS_OK;
        return found ? std::optional(hitbox) : std::nullopt;
    }
    std::vector<ks_hitbox> hitboxes() const { return list(ks_actor_get_hitboxes); }

private:
    template <class Function, class... Arguments>
    ks_result call(Function function, Arguments... arguments) const {
        return function(m_world, m_handle, arguments...);
    }

    template <class Item>
    std::vector<Item> list(ks_result (*fill)(ks_world*, ks_actor, Item*, size_t, size_t*)) const {
        size_t count = 0;
        fill(m_world, m_handle, nullptr, 0, &count);
        std::vector<Item> items(count);
        fill(m_world, m_handle, items.data(), items.size(), &count);
        return items;
    }

    ks_world* m_world = nullptr;
    ks_actor m_handle = KS_NO_ACTOR;
};

struct DrawList {
    std::span<const ks_quad> quads;
    std::span<const ks_batch> batches;
};

struct View {
    std::span<const ks_quad> quads;
    std::span<const ks_quad_source> sources;
    std::span<const ks_view_batch> batches;
};

/// Keeps its Packs alive. Moving a World leaves its Actors valid.
class World {
public:
    /// False if the pack or the settings were.
    explicit World(Pack pack, const ks_world_settings& settings = KS_WORLD_SETTINGS_INIT)
        : m_pack(std::move(pack)), m_world(ks_world_create(m_pack.get(), &settings)) {}

    explicit operator bool() const { return get() != nullptr; }
    ks_world* get() const { return m_world.get(); }
    /// The oldest.
    const Pack& pack() const { return m_pack; }

    ks_result setPack(Pack pack) {
        const ks_result result = ks_world_set_pack(get(), pack.get());
        if (result == KS_OK) {
            m_pack = std::move(pack);
        }
        return result;
    }
    ks_result addPack(Pack pack) {
        const ks_result result = ks_world_add_pack(get(), pack.get());
        if (result == KS_OK) {
            m_laterPacks.push_back(std::move(pack));
        }
        return result;
    }
    ks_result removePack(const Pack& pack) {
        const ks_pack* leaving = pack.get();
        const ks_result result = ks_world_remove_pack(get(), leaving);
        if (result == KS_OK) {
            if (leaving == m_pack.get()) {
                std::swap(m_pack, m_laterPacks.front());
            }
            std::erase_if(m_laterPacks, [&](const Pack& own) { return own.get() == leaving; });
        }
        return result;
    }

    /// Empty after a failure.
    std::vector<uint8_t> save() {
        const void* bytes = nullptr;
        size_t size = 0;
        ks_world_save(get(), &bytes, &size);
        return {static_cast<const uint8_t*>(bytes), static_cast<const uint8_t*>(bytes) + size};
    }
    ks_result restore(std::span<const uint8_t> bytes, const char** reason = nullptr) {
        return ks_world_restore(get(), bytes.data(), bytes.size(), reason);
    }
    ks_result copyFrom(const World& other) {
        const ks_result result = ks_world_copy(get(), other.get());
        if (result == KS_OK) {
            m_pack = other.m_pack;
            m_laterPacks = other.m_laterPacks;
        }
        return result;
    }

    /// After a failure the actor does not exist, and `*result` says why.
    Actor spawn(const ks_spawn_settings& settings, ks_result* result = nullptr) {
        ks_actor handle = KS_NO_ACTOR;
        const ks_result outcome = ks_actor_spawn(get(), &settings, &handle);
        if (result != nullptr) {
            *result = outcome;
        }
        return actor(handle);
    }
    Actor spawn(const char* play = nullptr, float x = 0, float y = 0) {
        ks_spawn_settings settings = KS_SPAWN_SETTINGS_INIT;
        settings.play = play;
        settings.x = x;
        settings.y = y;
        return spawn(settings);
    }
    /// For a handle from an event or a state.
    Actor actor(ks_actor handle) const { return {get(), handle}; }

    ks_result advance(Ticks step) { return ks_world_advance(get(), step); }
    Ticks time() const { return ks_world_time(get()); }

    std::span<const ks_event> events() const {
        size_t count = 0;
        const ks_event* first = ks_world_events(get(), &count);
        return {first, count};
    }
    std::span<const ks_event_source> eventSources() const {
        const ks_event_source* first = ks_world_event_sources(get());
        return {first, first != nullptr ? events().size() : 0};
    }
    std::span<const ks_actor> actors() {
        size_t count = 0;
        const ks_actor* first = ks_world_actors(get(), &count);
        return {first, count};
    }
    size_t pieceCount() const { return ks_world_piece_count(get()); }
    DrawList draw() {
        const ks_draw_list list = ks_world_draw(get());
        return {{list.quads, list.quad_count}, {list.batches, list.batch_count}};
    }
    /// Empty after a failure.
    View drawView(uint32_t passes = KS_PASS_WORLD, std::optional<ks_rect> bounds = std::nullopt,
                  World* workspace = nullptr) {
        ks_view_settings settings = KS_VIEW_SETTINGS_INIT;
        settings.workspace = workspace != nullptr ? workspace->get() : nullptr;
        settings.passes = passes;
        settings.bounds = bounds ? &*bounds : nullptr;
        ks_view view{};
        ks_world_draw_view(get(), &settings, &view);
        return {{view.quads, view.quad_count},
                {view.sources, view.quad_count},
                {view.batches, view.batch_count}};
    }

private:
    struct Destroy {
        void operator()(ks_world* world) const { ks_world_destroy(world); }
    };

    Pack m_pack;
    std::vector<Pack> m_laterPacks;
    std::unique_ptr<ks_world, Destroy> m_world;
};

} // namespace kinesprite

#endif
