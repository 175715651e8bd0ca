#pragma once

#include "runtime/limits.h"
#include "runtime/world/actor.h"

namespace ks::runtime {

/// An actor on its way to a quad. It starts as the base pose, animations add to it, and then it
/// is moved into its parent's space.
struct alignas(32) PosedActor {
    /// Above the step, `shown` holds its rank, so that the greater of two values is the winner.
    static constexpr int kRankShift = 20;
    static constexpr std::int32_t kStepMask = (1 << kRankShift) - 1;
    static_assert(limits::kSteps < kStepMask);
    /// In `flags`: it holds only what its animations do, and needs the whole of compose().
    static constexpr std::uint32_t kOnlyChange = 1U << 31U;

    /// A running animation outranks what earlier ones kept on its layer.
    static constexpr std::int32_t rankOf(int layer, bool isRunning) {
        return (2 * layer + (isRunning ? 1 : 0)) << kRankShift;
    }

    bool has(std::uint32_t anyOf) const { return (flags & anyOf) != 0; }
    /// 0 for no step.
    std::uint32_t stepPlusOne() const {
        return static_cast<std::uint32_t>((shown + 1) & kStepMask);
    }
    std::int32_t step() const { return static_cast<std::int32_t>(stepPlusOne()) - 1; }

    Vec position;
    Vec scale;
    Tint tint;
    std::uint32_t flags;
    /// An index of the same run, or kNoSlot.
    std::uint32_t parent;
    std::int32_t shown;
};

/// A run of whole families, short enough to stay in the processor's cache. Parents come before
/// their children. Angles lie apart from the rest, so that sines are taken many at a time.
struct PosedRun {
    void grow() {
        room += room / 2 + 64;
        items.resize(room);
        turns.resize(room);
        directions.resize(room);
        actors.resize(room);
    }

    std::size_t count = 0;
    std::size_t room = 0;
    std::vector<PosedActor> items;
    std::vector<float> turns;
    std::vector<Vec> directions;
    std::vector<Slot> actors;
};

} // namespace ks::runtime
