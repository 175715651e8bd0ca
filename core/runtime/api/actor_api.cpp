#include "runtime/api/arguments.h"

using namespace ks::runtime;

namespace {

bool isLayer(int32_t layer) {
    return layer >= 0 && layer < kLayers;
}

ks_result setFlag(ks_world* world, ks_actor actor, ActorFlag flag, bool on) {
    return withActor(world, actor, true, [&](Slot slot) { world->edit(slot).set(flag, on); });
}

/// Calls `use(slot, playable)` if the pack has that name.
template <class Use>
ks_result withPlayable(ks_world* world, ks_actor actor, int32_t layer, const char* name, Use use) {
    return withActor(world, actor, isLayer(layer) && name != nullptr, [&](Slot slot) {
        const int32_t playable = world->pack().findPlayable(name);
        return playable != kNone ? use(slot, playable) : KS_ERROR_NOT_FOUND;
    });
}

bool isSanePath(const ks_path_settings& path) {
    return path.points != nullptr && path.point_count <= ks::limits::kPoints &&
           areSane(path.speed) && path.speed >= ks::limits::kSlowestSpeed &&
           std::ranges::all_of(std::span(path.points, path.point_count),
                               [](ks_point point) { return areSane(point.x, point.y); });
}

} // namespace

ks_result ks_actor_spawn(ks_world* world, const ks_spawn_settings* settings, ks_actor* actor) {
    ks_spawn_settings chosen = KS_SPAWN_SETTINGS_INIT;
    if (actor != nullptr) {
        *actor = KS_NO_ACTOR;
    }
    if (world == nullptr || !readSettings(settings, chosen) ||
        !areSane(chosen.x, chosen.y, chosen.depth) || chosen.start < 0 ||
        chosen.start > ks::limits::kDuration) {
        return KS_ERROR_ARGUMENT;
    }
    const int32_t playable =
        chosen.play != nullptr ? world->pack().findPlayable(chosen.play) : kNone;
    if (chosen.play != nullptr && playable == kNone) {
        return KS_ERROR_NOT_FOUND;
    }
    const Slot slot = world->spawn({chosen.x, chosen.y}, chosen.depth);
    if (slot == kNoSlot) {
        return KS_ERROR_LIMIT;
    }
    world->edit(slot).set(RemovedWhenFinished, chosen.remove_when_finished != 0);
    if (actor != nullptr) {
        *actor = world->store().handleOf(slot);
    }
    if (playable != kNone) {
        world->play(slot, 0, playable, chosen.start);
    }
    return KS_OK;
}

ks_result ks_actor_remove(ks_world* world, ks_actor actor) {
    return withSettledActor(world, actor, true, [&](Slot slot) { world->remove(slot); });
}

ks_result ks_actor_set_position(ks_world* world, ks_actor actor, float x, float y) {
    return withActor(world, actor, areSane(x, y),
                     [&](Slot slot) { world->setPosition(slot, {x, y}); });
}

ks_result ks_actor_set_velocity(ks_world* world, ks_actor actor, float x, float y) {
    return withActor(world, actor, areSane(x, y),
                     [&](Slot slot) { world->setVelocity(slot, {x, y}); });
}

ks_result ks_actor_set_origin(ks_world* world, ks_actor actor, float x, float y) {
    return withActor(world, actor, areSane(x, y),
                     [&](Slot slot) { world->setOrigin(slot, {x, y}); });
}

ks_result ks_actor_set_rotation(ks_world* world, ks_actor actor, float degrees) {
    return withActor(world, actor, areSane(degrees),
                     [&](Slot slot) { world->edit(slot).turns = turnsFromDegrees(degrees); });
}

ks_result ks_actor_set_scale(ks_world* world, ks_actor actor, float x, float y) {
    return withActor(world, actor, areSane(x, y),
                     [&](Slot slot) { world->edit(slot).setScale({x, y}); });
}

ks_result ks_actor_set_flip(ks_world* world, ks_actor actor, int32_t x, int32_t y) {
    return withActor(world, actor, true, [&](Slot slot) { world->setFlip(slot, x != 0, y != 0); });
}

ks_result ks_actor_set_tint(ks_world* world, ks_actor actor, ks_color tint) {
    return withActor(world, actor, true,
                     [&](Slot slot) { world->edit(slot).tint = std::bit_cast<Tint>(tint); });
}

ks_result ks_actor_set_visible(ks_world* world, ks_actor actor, int32_t visible) {
    return setFlag(world, actor, Hidden, visible == 0);
}

ks_result ks_actor_set_depth(ks_world* world, ks_actor actor, float depth) {
    return withActor(world, actor, areSane(depth),
                     [&](Slot slot) { world->setDepth(slot, depth); });
}

ks_result ks_actor_set_speed(ks_world* world, ks_actor actor, float speed) {
    return withActor(world, actor, speed >= 0 && speed <= kFastestSpeed,
                     [&](Slot slot) { world->setSpeed(slot, speed); });
}

ks_result ks_actor_set_survives(ks_world* world, ks_actor actor, int32_t survives) {
    return setFlag(world, actor, Survives, survives != 0);
}

ks_result ks_actor_set_user(ks_world* world, ks_actor actor, uint64_t user) {
    return withActor(world, actor, true, [&](Slot slot) { world->setUser(slot, user); });
}

ks_result ks_actor_play(ks_world* world, ks_actor actor, int32_t layer, const char* name) {
    return withPlayable(world, actor, layer, name, [&](Slot slot, int32_t playable) {
        world->play(slot, layer, playable);
        return KS_OK;
    });
}

ks_result ks_actor_queue(ks_world* world, ks_actor actor, int32_t layer, const char* name) {
    return withPlayable(world, actor, layer, name, [&](Slot slot, int32_t playable) {
        return world->queue(slot, layer, playable) ? KS_OK : KS_ERROR_LIMIT;
    });
}

ks_result ks_actor_stop(ks_world* world, ks_actor actor, int32_t layer) {
    return withActor(world, actor, isLayer(layer), [&](Slot slot) { world->stop(slot, layer); });
}

ks_result ks_actor_clear(ks_world* world, ks_actor actor, int32_t layer) {
    return withActor(world, actor, isLayer(layer), [&](Slot slot) { world->clear(slot, layer); });
}

ks_result ks_actor_show(ks_world* world, ks_actor actor, int32_t layer, const char* clip,
                        int32_t step) {
    return withPlayable(world, actor, layer, clip, [&](Slot slot, int32_t playable) {
        const std::vector<ClipRow>& clips = world->pack().tables().clips;
        const auto row = static_cast<std::size_t>(playable);
        if (row >= clips.size() || static_cast<std::uint32_t>(step) >= clips[row].stepCount) {
            return KS_ERROR_NOT_FOUND;
        }
        world->show(slot, layer, world->pack().flipbook(playable).firstStep + step);
        return KS_OK;
    });
}

ks_result ks_actor_follow_path(ks_world* world, ks_actor actor, int32_t layer,
                               const ks_path_settings* settings) {
    ks_path_settings path = KS_PATH_SETTINGS_INIT;
    const bool isValid = isLayer(layer) && readSettings(settings, path) && isSanePath(path);
    return withActor(world, actor, isValid, [&](Slot slot) { world->follow(slot, layer, path); });
}

ks_result ks_actor_attach(ks_world* world, ks_actor child, ks_actor parent,
                          const ks_attach_settings* settings) {
    ks_attach_settings chosen = KS_ATTACH_SETTINGS_INIT;
    const bool isValid = readSettings(settings, chosen) && chosen.inherit <= KS_INHERIT_ALL &&
                         areSane(chosen.x, chosen.y, chosen.velocity_share);
    return withActor(world, child, isValid, [&](Slot slot) {
        const ActorStore& store = world->store();
        const Slot holder = store.find(parent);
        if (holder == kNoSlot || store.descendsFrom(holder, slot)) {
            return holder == kNoSlot ? KS_ERROR_STALE_ACTOR : KS_ERROR_ARGUMENT;
        }
        if (store.ancestorCount(holder) + store.generationsFrom(slot) > ks::limits::kGenerations) {
            return KS_ERROR_LIMIT;
        }
        const int32_t socket =
            chosen.socket != nullptr ? world->pack().findSocketName(chosen.socket) : kNone;
        if (chosen.socket != nullptr && socket == kNone) {
            return KS_ERROR_NOT_FOUND;
        }
        world->attach(slot, holder,
                      {{chosen.x, chosen.y},
                       socket,
                       chosen.behind != 0,
                       chosen.inherit,
                       chosen.outlives_parent != 0},
                      chosen.velocity_share);
        return KS_OK;
    });
}

ks_result ks_actor_release(ks_world* world, ks_actor child) {
    return withSettledActor(world, child, true, [&](Slot slot) {
        if (world->store()[slot].has(Attached)) {
            world->release(slot);
        }
    });
}
