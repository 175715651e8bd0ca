#include "runtime/api/arguments.h"

using namespace ks::runtime;

namespace {

/// For the setters of two numbers.
template <void (World::*Set)(Seat, Vec)>
ks_result setPair(ks_world* world, ks_actor actor, float x, float y) {
    return changeActor(world, actor, areSane(x, y),
                       [x, y](World& in, Seat seat) { (in.*Set)(seat, {x, y}); });
}

ks_result setFlag(ks_world* world, ks_actor actor, ActorFlag flag, bool on) {
    return changeActor(world, actor, true,
                       [=](World& in, Seat seat) { in.setFlag(seat, flag, on); });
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
    const Catalog::Named named =
        chosen.play != nullptr ? world->catalog().find(chosen.play) : Catalog::Named{};
    if (chosen.play != nullptr && named.playable == kNone) {
        return KS_ERROR_NOT_FOUND;
    }
    const Seat seat = world->world.spawn({chosen.x, chosen.y}, chosen.depth);
    if (seat == kNoSeat) {
        return KS_ERROR_LIMIT;
    }
    world->world.setFlag(seat, RemovedWhenFinished, chosen.remove_when_finished != 0);
    if (actor != nullptr) {
        *actor = world->store().handleOf(seat);
    }
    if (named.character != nullptr) {
        world->world.playCharacter(seat, named, 0, chosen.start);
    } else if (named.playable != kNone) {
        world->world.play(seat, 0, named.playable, 0, chosen.start);
    }
    return KS_OK;
}

ks_result ks_actor_remove(ks_world* world, ks_actor actor) {
    const ks_result result = readActor(world, actor, true, [](Seat) {});
    // It may go by itself on the way, which is as good.
    changeSettledActor(world, actor, [](World& in, Seat seat) { in.remove(seat); });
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
                       [=](World& in, Seat seat) { in.setTurns(seat, turnsFromDegrees(degrees)); });
}

ks_result ks_actor_set_tint(ks_world* world, ks_actor actor, ks_color tint) {
    return changeActor(world, actor, true,
                       [=](World& in, Seat seat) { in.setTint(seat, std::bit_cast<Tint>(tint)); });
}

ks_result ks_actor_set_visible(ks_world* world, ks_actor actor, int32_t visible) {
    return setFlag(world, actor, Hidden, visible == 0);
}

ks_result ks_actor_set_depth(ks_world* world, ks_actor actor, float depth) {
    return changeActor(world, actor, areSane(depth),
                       [=](World& in, Seat seat) { in.setDepth(seat, depth); });
}

ks_result ks_actor_set_passes(ks_world* world, ks_actor actor, uint32_t passes) {
    return changeActor(world, actor, true,
                       [=](World& in, Seat seat) { in.setPasses(seat, passes); });
}

ks_result ks_actor_set_speed(ks_world* world, ks_actor actor, float speed) {
    return changeActor(world, actor, isSpeed(speed),
                       [=](World& in, Seat seat) { in.setSpeed(seat, speed); });
}

ks_result ks_actor_set_survives(ks_world* world, ks_actor actor, int32_t survives) {
    return setFlag(world, actor, Survives, survives != 0);
}

ks_result ks_actor_set_seed(ks_world* world, ks_actor actor, uint32_t seed) {
    return changeActor(world, actor, true, [=](World& in, Seat seat) { in.setSeed(seat, seed); });
}

ks_result ks_actor_set_user(ks_world* world, ks_actor actor, uint64_t user) {
    return changeActor(world, actor, true, [=](World& in, Seat seat) { in.setUser(seat, user); });
}

ks_result ks_actor_attach(ks_world* world, ks_actor child, ks_actor parent,
                          const ks_attach_settings* settings) {
    ks_attach_settings chosen = KS_ATTACH_SETTINGS_INIT;
    const bool isValid = readSettings(settings, chosen) && chosen.inherit <= KS_INHERIT_ALL &&
                         areSane(chosen.x, chosen.y, chosen.velocity_share);
    changeActor(world, parent, isValid, [](World&, Seat) {});
    return changeActor(world, child, isValid, [&](World& in, Seat seat) {
        const Seat holder = world->store().find(parent);
        const int32_t socket =
            chosen.socket != nullptr ? world->catalog().findSocket(chosen.socket) : kNone;
        if (holder == kNoSeat || (chosen.socket != nullptr && socket == kNone)) {
            return holder == kNoSeat ? KS_ERROR_STALE_ACTOR : KS_ERROR_NOT_FOUND;
        }
        return in.attach(seat, holder,
                         {{chosen.x, chosen.y},
                          socket,
                          chosen.behind != 0,
                          chosen.inherit,
                          chosen.outlives_parent != 0},
                         chosen.velocity_share);
    });
}

ks_result ks_actor_release(ks_world* world, ks_actor child) {
    return changeSettledActor(world, child, [&](World& in, Seat seat) {
        if (world->store()[seat].has(Attached)) {
            in.letGo(seat);
        }
    });
}
