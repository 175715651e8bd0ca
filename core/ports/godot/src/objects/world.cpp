#include "objects/world.h"

#include "objects/actor.h"
#include "objects/values.h"

#include <algorithm>

namespace ks::godot {
namespace {

template <auto Setting, class Value>
void bindSetting(ClassBuilder& builder, const char* name, const char* help) {
    builder.property(
        {name}, [](World& world) { return static_cast<Value>(world.live->settings().*Setting); },
        [](World& world, Value value) {
            ks_world_settings settings = world.live->settings();
            settings.*Setting = value;
            if (world.live->setSettings(settings) != Error::Ok) {
                pushError("The world already holds more than that limit, so it keeps the old one.");
            }
        },
        help);
}

void bindSettings(ClassBuilder& builder) {
    using Settings = ks_world_settings;
    bindSetting<&Settings::snap_to_pixels, bool>(builder, "snap_to_pixels",
                                                 "Draws every sprite on whole pixels.");
    bindSetting<&Settings::life_events, bool>(
        builder, "life_events",
        "Adds the events interrupted, spawned and removed, and the play and root of each event.");
    bindSetting<&Settings::max_actors, std::uint32_t>(builder, "max_actors",
                                                      "How many actors it may hold.");
    bindSetting<&Settings::max_pieces, std::uint32_t>(builder, "max_pieces",
                                                      "How many pieces it may hold.");
    bindSetting<&Settings::max_events, std::uint32_t>(builder, "max_events",
                                                      "How much may happen in one advance.");
}

void bindPacks(ClassBuilder& builder) {
    builder.method(
        "add_pack",
        [](World& world, const Ref<Pack>& pack) {
            std::vector<Ref<Pack>> packs = world.live->packs();
            packs.push_back(pack);
            return world.live->setPacks(packs);
        },
        {"pack"}, "A world needs at least one pack. Names are looked up in the newest first.");
    builder.method(
        "remove_pack",
        [](World& world, const Ref<Pack>& pack) {
            std::vector<Ref<Pack>> packs = world.live->packs();
            const auto isIt = [&](const Ref<Pack>& each) { return each.get() == pack.get(); };
            return std::erase_if(packs, isIt) > 0 ? world.live->setPacks(packs)
                                                  : Error::DoesNotExist;
        },
        {"pack"}, "What played from it carries on by name in the other packs.");
    builder.method(
        "set_pack",
        [](World& world, const Ref<Pack>& pack) {
            std::vector<Ref<Pack>> packs = world.live->packs();
            (packs.empty() ? packs.emplace_back() : packs.front()) = pack;
            return world.live->setPacks(packs);
        },
        {"pack"}, "Swaps in another for the oldest pack. What is playing carries on by name.");
    builder.method(
        "save", [](World& world) { return world.live->save(); }, {},
        "Puts the whole world in bytes, for a saved game.");
    builder.method(
        "restore", [](World& world, const Bytes& saved) { return world.live->restore(saved); },
        {"saved"}, "Replaces the actors and the time with saved ones, under their old ids.");
    builder.method(
        "copy_from",
        [](World& world, const Ref<World>& other) {
            return other ? world.live->copyFrom(*other->live) : Error::InvalidParameter;
        },
        {"other"}, "Becomes the same as another world. It is quicker than saving, for rollback.");
}

Ref<Actor> spawn(World& world, const std::string& name, Vector2 position, float depth, double from,
                 bool removesWhenFinished) {
    ks_spawn_settings settings = KS_SPAWN_SETTINGS_INIT;
    settings.play = nameOrNull(name);
    settings.x = position.x;
    settings.y = position.y;
    settings.depth = depth;
    settings.start = ks_seconds(from);
    settings.remove_when_finished = removesWhenFinished;
    ks_result result = KS_OK;
    const ks_actor actor = world.live->runtime().spawn(settings, &result).handle();
    if (result != KS_OK) {
        pushError("Cannot spawn \"" + name + "\": " + ks_result_text(result) + ".");
    }
    return Actor::of(world.live, actor);
}

Dictionary quads(World& world, std::uint32_t passes, Rect2 bounds) {
    const kinesprite::View view = world.live->runtime().drawView(passes, boundsOrAll(bounds));
    std::vector<Vector2> points, uvs;
    std::vector<Color> tints, flashes;
    std::vector<ks_actor> actors;
    std::vector<float> depths;
    for (const ks_quad& quad : view.quads) {
        for (const ks_vertex& corner : quad.corners) {
            points.push_back({corner.x, corner.y});
            uvs.push_back({corner.u, corner.v});
        }
        tints.push_back(colorOf(quad.corners[0].color));
    }
    for (const ks_quad_source& source : view.sources) {
        flashes.push_back(colorOf(source.flash));
        actors.push_back(source.actor);
        depths.push_back(source.depth);
    }
    Array batches;
    for (const ks_view_batch& batch : view.batches) {
        batches.append(dictionaryOf({{"pack", world.live->resource(batch.pack)},
                                     {"page", batch.page},
                                     {"blend", batch.blend},
                                     {"first", batch.first_quad},
                                     {"count", batch.quad_count}}));
    }
    const auto packed = [](const auto& items, const char* conversion) {
        return bytesOf(std::as_bytes(std::span(items))).call(conversion);
    };
    return dictionaryOf({{"points", pointsOf(points)},
                         {"uvs", pointsOf(uvs)},
                         {"tints", packed(tints, "to_color_array")},
                         {"flashes", packed(flashes, "to_color_array")},
                         {"actors", packed(actors, "to_int64_array")},
                         {"depths", packed(depths, "to_float32_array")},
                         {"batches", batches}});
}

} // namespace

Array World::events() const {
    const kinesprite::World& world = live->runtime();
    const std::span<const ks_event_source> sources = world.eventSources();
    Array all;
    for (std::size_t index = 0; const ks_event& event : world.events()) {
        const Dictionary entry = dictionaryOf({{"type", event.type},
                                               {"name", event.name},
                                               {"value", event.value},
                                               {"layer", event.layer},
                                               {"time", secondsOf(event.time)},
                                               {"actor", Actor::of(live, event.actor)},
                                               {"user", event.user},
                                               {"other", Actor::of(live, event.other)},
                                               {"other_user", event.other_user}});
        if (index < sources.size()) {
            const ks_event_source& source = sources[index++];
            entry.set("play", source.play);
            entry.set("root", Actor::of(live, source.root));
            entry.set("root_user", source.root_user);
        }
        all.append(entry);
    }
    return all;
}

void World::bind(ClassBuilder& builder) {
    builder.describe(
        "Many sprites that play together, without a node for each.",
        "Add a pack, spawn actors, and show the world with a [KinespriteStage]. It suits crowds, "
        "bullets and rollback. For one sprite in a scene, use a [KinespriteSprite].");
    bindSettings(builder);
    bindPacks(builder);
    builder.method("spawn", spawn,
                   {{"name", ""},
                    {"position", Vector2{}},
                    {"depth", 0.0},
                    {"from", 0.0},
                    {"remove_when_finished", false}},
                   "Makes an actor that plays a clip, animation or character, starting "
                   "[param from] seconds into it. After an error it gives null.");
    builder.method(
        "advance",
        [](World& world, double seconds) {
            return errorOf(world.live->runtime().advance(ks_seconds(seconds)));
        },
        {"seconds"}, "Moves time on. The result does not depend on how time is cut into steps.");
    builder.method(
        "get_time", [](World& world) { return secondsOf(world.live->runtime().time()); }, {},
        "How many seconds it has been advanced.");
    builder.method("get_events", &World::events, {},
                   "What happened in the last advance. Each is a dictionary of type, name, value, "
                   "layer, time, actor, user, other and other_user. With [member life_events] it "
                   "also has play, root and root_user.");
    builder.method(
        "get_actor", [](World& world, ks_actor id) { return Actor::of(world.live, id); }, {"id"},
        "The actor with that [method KinespriteActor.get_id], which may have gone.");
    builder.method(
        "get_actors",
        [](World& world) { return Actor::arrayOf(world.live, world.live->runtime().actors()); }, {},
        "Every actor, children and hidden ones too, from back to front.");
    builder.method(
        "get_piece_count", [](World& world) { return world.live->runtime().pieceCount(); }, {},
        "How many pieces of Emit nodes and cues are alive.");
    builder.method("get_quads", quads, {{"passes", KS_PASS_WORLD}, {"bounds", Rect2{}}},
                   "What a renderer of your own needs, from back to front. The keys points and uvs "
                   "have four items for each quad. The keys tints, flashes, actors and depths have "
                   "one. Each of the batches has a pack, page, blend, first and count. Empty "
                   "[param bounds] mean everywhere.");
    const auto type = [&](const char* name, ks_event_type value, const char* help) {
        builder.constant("EventType", name, value, help);
    };
    type("EVENT_FRAME", KS_EVENT_FRAME, "A step with this event started.");
    type("EVENT_NODE", KS_EVENT_NODE, "An Event node ran.");
    type("EVENT_LOOPED", KS_EVENT_LOOPED, "What a layer plays began another pass.");
    type("EVENT_FINISHED", KS_EVENT_FINISHED, "What a layer plays ended.");
    type("EVENT_RELEASED", KS_EVENT_RELEASED, "The actor left its parent, which is the other.");
    type("EVENT_REMOVE_PARENT", KS_EVENT_REMOVE_PARENT, "The actor removes the other.");
    type("EVENT_INTERRUPTED", KS_EVENT_INTERRUPTED, "A play was stopped, replaced or removed.");
    type("EVENT_SPAWNED", KS_EVENT_SPAWNED, "The actor appeared.");
    type("EVENT_REMOVED", KS_EVENT_REMOVED, "The actor has gone.");
}

} // namespace ks::godot
