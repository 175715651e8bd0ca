#include "runtime/api/arguments.h"

using namespace ks::runtime;

namespace {

/// For the setters of two numbers.
template <void (World::*Set)(Slot, Vec)>
ks_result setPair(ks_world* world, ks_actor actor, float x, float y) {
    return changeActor(world, actor, areSane(x, y),
                       [x, y](World& in, Slot slot) { (in.*Set)(slot, {x, y}); });
}

ks_result setFlag(ks_world* world, ks_actor actor, ActorFlag flag, bool on) {
    return changeActor(world, actor, true,
                       [=](World& in, Slot slot) { in.setFlag(slot, flag, on); });
}

} // namespace

ks_result ks_actor_spawn(ks_world* world, const ks_spawn_settings* settings, ks_actor* actor) {
    ks_spawn_settings chosen = KS_SPAWN_SETTINGS_INIT;
    if (actor != nullptr) {
        *actor = KS_NO_ACTOR;
    }
    if (world == nullptr || !readSettings(settings, chosen) ||
        !areSane(chosen.x, chosen.y, chosen.depth) || !isHeadStart(chosen.start)) {
        return KS_ERROR_ARGUMENT;
    }
    const int32_t playable =
        chosen.play != nullptr ? world->catalog().findPlayable(chosen.play) : kNone;
    if (chosen.play != nullptr && playable == kNone) {
        return KS_ERROR_NOT_FOUND;
    }
    const Slot slot = world->world.spawn({chosen.x, chosen.y}, chosen.depth);
    if (slot == kNoSlot) {
        return KS_ERROR_LIMIT;
    }
    world->world.setFlag(slot, RemovedWhenFinished, chosen.remove_when_finished != 0);
    if (actor != nullptr) {
        *actor = world->store().handleOf(slot);
    }
    if (playable != kNone) {
        world->world.play(slot, 0, playable, 0, chosen.start);
    }
    return KS_OK;
}

ks_result ks_actor_remove(ks_world* world, ks_actor actor) {
    const ks_result result = readActor(world, actor, true, [](Slot) {});
    // It may go by itself on the way, which is as good.
    changeSettledActor(world, actor, [](World& in, Slot slot) { in.remove(slot); });
    return result;
}

ks_result ks_actor_set_position(ks_world* world, ks_actor actor, float x, float y) {
    return setPair<&World::setPosition>(world, actor, x, y);
}

ks_result ks_actor_set_velocity(ks_world* world, ks_actor actor, float x, float y) {
    return setPair<&World::setVelocity>(world, actor, x, y);
}

ks_result ks_actor_declare_velocity(ks_world* world, ks_actor actor, float x, float y) {
    return setPair<&World::declareVelocity>(world, actor, x, y);
}

ks_result ks_actor_set_origin(ks_world* world, ks_actor actor, float x, float y) {
    return setPair<&World::setOrigin>(world, actor, x, y);
}

ks_result ks_actor_set_scale(ks_world* world, ks_actor actor, float x, float y) {
    return setPair<&World::setScale>(world, actor, x, y);
}

ks_result ks_actor_set_flip(ks_world* world, ks_actor actor, int32_t x, int32_t y) {
    return setPair<&World::setFlips>(world, actor, x != 0 ? -1 : 1, y != 0 ? -1 : 1);
}

ks_result ks_actor_set_rotation(ks_world* world, ks_actor actor, float degrees) {
    return changeActor(world, actor, areSane(degrees),
                       [=](World& in, Slot slot) { in.setTurns(slot, turnsFromDegrees(degrees)); });
}

ks_result ks_actor_set_tint(ks_world* world, ks_actor actor, ks_color tint) {
    return changeActor(world, actor, true,
                       [=](World& in, Slot slot) { in.setTint(slot, std::bit_cast<Tint>(tint)); });
}

ks_result ks_actor_set_visible(ks_world* world, ks_actor actor, int32_t visible) {
    return setFlag(world, actor, Hidden, visible == 0);
}

ks_result ks_actor_set_depth(ks_world* world, ks_actor actor, float depth) {
    return changeActor(world, actor, areSane(depth),
                       [=](World& in, Slot slot) { in.setDepth(slot, depth); });
}

ks_result ks_actor_set_passes(ks_world* world, ks_actor actor, uint32_t passes) {
    return changeActor(world, actor, true,
                       [=](World& in, Slot slot) { in.setPasses(slot, passes); });
}

ks_result ks_actor_set_speed(ks_world* world, ks_actor actor, float speed) {
    return changeActor(world, actor, speed >= 0 && speed <= kFastestSpeed,
                       [=](World& in, Slot slot) { in.setSpeed(slot, speed); });
}

ks_result ks_actor_set_survives(ks_world* world, ks_actor actor, int32_t survives) {
    return setFlag(world, actor, Survives, survives != 0);
}

ks_result ks_actor_set_seed(ks_world* world, ks_actor actor, uint32_t seed) {
    return changeActor(world, actor, true, [=](World& in, Slot slot) { in.setSeed(slot, seed); });
}

ks_result ks_actor_set_user(ks_world* world, ks_actor actor, uint64_t user) {
    return changeActor(world, actor, true, [=](World& in, Slot slot) { in.setUser(slot, user); });
}

ks_result ks_actor_attach(ks_world* world, ks_actor child, ks_actor parent,
                          const ks_attach_settings* settings) {
    ks_attach_settings chosen = KS_ATTACH_SETTINGS_INIT;
    const bool isValid = readSettings(settings, chosen) && chosen.inherit <= KS_INHERIT_ALL &&
                         areSane(chosen.x, chosen.y, chosen.velocity_share);
    changeActor(world, parent, isValid, [](World&, Slot) {});
    return changeActor(world, child, isValid, [&](World& in, Slot slot) {
        const Slot holder = world->store().find(parent);
        const int32_t socket =
            chosen.socket != nullptr ? world->catalog().findSocket(chosen.socket) : kNone;
        if (holder == kNoSlot || (chosen.socket != nullptr && socket == kNone)) {
            return holder == kNoSlot ? KS_ERROR_STALE_ACTOR : KS_ERROR_NOT_FOUND;
        }
        return in.attach(slot, holder,
                         {{chosen.x, chosen.y},
                          socket,
                          chosen.behind != 0,
                          chosen.inherit,
                          chosen.outlives_parent != 0},
                         chosen.velocity_share);
    });
}

ks_result ks_actor_release(ks_world* world, ks_actor child) {
    return changeSettledActor(world, child, [&](World& in, Slot slot) {
        if (world->store()[slot].has(Attached)) {
            in.letGo(slot);
        }
    });
}
