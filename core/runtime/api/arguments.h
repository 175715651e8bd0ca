#pragma once

#include "runtime/limits.h"
#include "runtime/world/world.h"

#include <cstring>

/// Checks that the C API's functions share.
namespace ks::runtime {

/// False for NaN too.
template <class... Numbers>
bool areSane(Numbers... numbers) {
    return ((std::abs(numbers) <= limits::kMagnitude) && ...);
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

/// Calls `use(slot)` for a live actor if the arguments are valid, and returns its result, if any.
template <class Use>
ks_result withActor(ks_world* world, ks_actor actor, bool argumentsAreValid, Use use) {
    if (world == nullptr || !argumentsAreValid) {
        return KS_ERROR_ARGUMENT;
    }
    const Slot slot = world->store().find(actor);
    if (slot == kNoSlot) {
        return KS_ERROR_STALE_ACTOR;
    }
    if constexpr (std::is_void_v<decltype(use(slot))>) {
        use(slot);
        return KS_OK;
    } else {
        return use(slot);
    }
}

/// As withActor, once the changes that are due have been made.
template <class Use>
ks_result withSettledActor(ks_world* world, ks_actor actor, bool argumentsAreValid, Use use) {
    if (world != nullptr) {
        world->settle();
    }
    return withActor(world, actor, argumentsAreValid, use);
}

} // namespace ks::runtime
