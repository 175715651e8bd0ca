#include "runtime/api/arguments.h"

#include <algorithm>

using namespace ks::runtime;

namespace {

bool isWithin(int32_t value, int32_t last) {
    return value >= 0 && value <= last;
}

bool isLayer(int32_t layer) {
    return isWithin(layer, kLayers - 1);
}

template <class Change>
ks_result changePlay(ks_world* world, ks_actor actor, bool argumentsAreValid, Change change) {
    if (world != nullptr) {
        world->world.prefetchForPlay(actor);
    }
    return changeActor(world, actor, argumentsAreValid, change);
}

/// Calls `use(world, seat, named)` if a pack has that name.
template <class Use>
ks_result withNamed(ks_world* world, ks_actor actor, int32_t layer, const char* name, Use use) {
    return changePlay(world, actor, isLayer(layer) && name != nullptr, [&](World& in, Seat seat) {
        const Catalog::Named named = world->catalog().find(name);
        return named.playable != kNone ? use(in, seat, named) : KS_ERROR_NOT_FOUND;
    });
}

/// A character cannot wait, and nothing can wait for one, because it never ends.
ks_result enqueue(World& world, Seat seat, int layer, Catalog::Named named, std::uint8_t mode,
                  ks_play& queued) {
    if (named.character != nullptr ||
        (layer == 0 && world.state().store.findRole(seat) != nullptr)) {
        return KS_ERROR_ARGUMENT;
    }
    queued = world.queue(seat, layer, named.playable, mode);
    return queued != 0 ? KS_OK : KS_ERROR_LIMIT;
}

bool isSanePath(const ks_path_settings& path) {
    return path.points != nullptr && path.point_count <= ks::limits::kPoints &&
           areSane(path.speed) && path.speed >= ks::limits::kSlowestSpeed &&
           std::ranges::all_of(std::span(path.points, path.point_count),
                               [](ks_point point) { return areSane(point.x, point.y); });
}

bool isSanePlay(const ks_play_settings& play) {
    return isLayer(play.layer) && isHeadStart(play.start) && isWithin(play.entry, KS_ENTRY_QUEUE) &&
           isWithin(play.ending, KS_ENDING_LEAVES_NOTHING) &&
           isWithin(play.motion, KS_MOTION_REPORTED) &&
           (play.entry != KS_ENTRY_QUEUE || play.start == 0);
}

std::uint8_t modeOf(const ks_play_settings& play) {
    const bool leavesNothing = play.ending == KS_ENDING_LEAVES_NOTHING ||
                               (play.ending == KS_ENDING_BY_LAYER && play.layer > 0);
    return static_cast<std::uint8_t>((leavesNothing ? LeavesNothing : 0) |
                                     (!leavesNothing && play.layer > 0 ? Remembered : 0) |
                                     (play.motion == KS_MOTION_MOVES ? MovesBase : 0) |
                                     (play.motion == KS_MOTION_REPORTED ? ReportsMotion : 0));
}

/// Whether the layer runs something of that name or, if it runs nothing, holds what that left.
bool isOnLayer(const ks_world& world, Seat seat, int layer, const char* name) {
    int32_t playable = world.store().playOn(seat, layer).playable;
    if (const Layer* record = world.store().findLayer(world.store()[seat], layer);
        playable == kNone && record != nullptr) {
        playable = record->held;
    }
    return playable >= 0 && std::strcmp(world.catalog().playable(playable).name, name) == 0;
}

} // namespace

ks_result ks_actor_start(ks_world* world, ks_actor actor, const char* name,
                         const ks_play_settings* settings, ks_play* play) {
    ks_play_settings chosen = KS_PLAY_SETTINGS_INIT;
    const bool isValid = name != nullptr && readSettings(settings, chosen) && isSanePlay(chosen);
    ks_play started = 0;
    const ks_result result = changePlay(world, actor, isValid, [&](World& in, Seat seat) {
        const Role* role = chosen.layer == 0 ? world->store().findRole(seat) : nullptr;
        if (chosen.entry == KS_ENTRY_IF_NEW &&
            (role != nullptr ? std::strcmp(role->character->name(), name) == 0
                             : isOnLayer(*world, seat, chosen.layer, name))) {
            started = role != nullptr ? role->play : world->store().playOn(seat, chosen.layer).id;
            return KS_OK;
        }
        const Catalog::Named named = world->catalog().find(name);
        if (named.playable == kNone) {
            return KS_ERROR_NOT_FOUND;
        }
        if (chosen.entry == KS_ENTRY_QUEUE) {
            return enqueue(in, seat, chosen.layer, named, modeOf(chosen), started);
        }
        if (named.character == nullptr) {
            in.clear(seat, chosen.layer);
            started =
                in.play(seat, chosen.layer, named.playable, modeOf(chosen),
                        std::min(chosen.start, world->catalog().rootOf(named.playable).duration));
        } else if (chosen.layer == 0) {
            started = in.playCharacter(seat, named, modeOf(chosen), chosen.start);
        } else {
            return KS_ERROR_ARGUMENT;
        }
        return KS_OK;
    });
    if (play != nullptr) {
        *play = started;
    }
    return result;
}

ks_result ks_actor_play(ks_world* world, ks_actor actor, int32_t layer, const char* name) {
    return withNamed(world, actor, layer, name, [=](World& in, Seat seat, Catalog::Named named) {
        if (named.character != nullptr && layer != 0) {
            return KS_ERROR_ARGUMENT;
        }
        named.character != nullptr ? in.playCharacter(seat, named)
                                   : in.play(seat, layer, named.playable);
        return KS_OK;
    });
}

ks_result ks_actor_queue(ks_world* world, ks_actor actor, int32_t layer, const char* name) {
    return withNamed(world, actor, layer, name, [=](World& in, Seat seat, Catalog::Named named) {
        ks_play queued = 0;
        return enqueue(in, seat, layer, named, 0, queued);
    });
}

ks_result ks_actor_stop(ks_world* world, ks_actor actor, int32_t layer) {
    return changeActor(world, actor, isLayer(layer),
                       [=](World& in, Seat seat) { in.stop(seat, layer); });
}

ks_result ks_actor_clear(ks_world* world, ks_actor actor, int32_t layer) {
    return changeActor(world, actor, isLayer(layer),
                       [=](World& in, Seat seat) { in.clear(seat, layer); });
}

ks_result ks_actor_show(ks_world* world, ks_actor actor, int32_t layer, const char* clip,
                        int32_t step) {
    return withNamed(world, actor, layer, clip, [=](World& in, Seat seat, Catalog::Named named) {
        const auto stepInClip = static_cast<std::uint32_t>(step);
        if (named.character != nullptr ||
            stepInClip >= world->catalog().stepCountOf(named.playable)) {
            return KS_ERROR_NOT_FOUND;
        }
        in.show(seat, layer, world->catalog().stepOf(named.playable, stepInClip));
        return KS_OK;
    });
}

ks_result ks_actor_follow_path(ks_world* world, ks_actor actor, int32_t layer,
                               const ks_path_settings* settings) {
    ks_path_settings path = KS_PATH_SETTINGS_INIT;
    const bool isValid = isLayer(layer) && readSettings(settings, path) && isSanePath(path);
    return changeActor(world, actor, isValid,
                       [&](World& in, Seat seat) { in.follow(seat, layer, path); });
}
