#pragma once

#include "runtime/api/world_handle.h"
#include "runtime/limits.h"
#include "runtime/tuning.h"

#include <cstring>

/// Checks that the C API's functions share.
namespace ks::runtime {

/// False for NaN too.
template <class... Numbers>
bool areSane(Numbers... numbers) {
    return ((std::abs(numbers) <= static_cast<float>(limits::kMagnitude)) && ...);
}

inline bool isHeadStart(Ticks time) {
    return time >= 0 && time <= limits::kDuration;
}

/// Lays as much as the caller's release knows of a settings struct over the defaults.
/// False if `size` was never set.
template <class Settings>
bool readSettings(const Settings* given, Settings& settings) {
    if (given == nullptr) {
        return true;
    }
    std::memcpy(&settings, given, std::min<std::size_t>(given->size, sizeof(Settings)));
    return given->size >= sizeof(given->size);
}

/// Calls `read(seat)` for a live actor if the arguments are valid, and returns its result, if any.
template <class Read>
ks_result readActor(const ks_world* world, ks_actor actor, bool argumentsAreValid, Read read) {
    if (world == nullptr || !argumentsAreValid) [[unlikely]] {
        return KS_ERROR_ARGUMENT;
    }
    const Seat seat = world->store().find(actor);
    if (seat == kNoSeat) [[unlikely]] {
        return KS_ERROR_STALE_ACTOR;
    }
    if constexpr (std::is_void_v<decltype(read(seat))>) {
        read(seat);
        return KS_OK;
    } else {
        return read(seat);
    }
}

/// Makes the changes that are due to a live actor, which may remove it, and then calls
/// `change(world, seat)`.
template <class Change>
KS_NO_INLINE ks_result changeSettledActor(ks_world* world, ks_actor actor, Change change) {
    readActor(world, actor, true, [&](Seat seat) { world->world.settle(seat); });
    return readActor(world, actor, true, [&](Seat seat) { return change(world->world, seat); });
}

/// Calls `change(world, seat)` as readActor() would. An actor that is Foreseen is born first.
template <class Change>
ks_result changeActor(ks_world* world, ks_actor actor, bool argumentsAreValid, Change change) {
    return readActor(world, actor, argumentsAreValid, [&](Seat seat) {
        if (world->store()[seat].has(Foreseen)) [[unlikely]] {
            return changeSettledActor(world, actor, change);
        }
        if constexpr (std::is_void_v<decltype(change(world->world, seat))>) {
            change(world->world, seat);
            return KS_OK;
        } else {
            return change(world->world, seat);
        }
    });
}

} // namespace ks::runtime
