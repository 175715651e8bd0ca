#pragma once

#include "runtime/tint.h"
#include "runtime/world/pose.h"

#include <utility>

namespace ks::runtime {

/// A run of whole families, short enough to stay in the processor's cache. Parents come before
/// their children.
struct PosedRun {
    void grow() {
        room += room / 2 + 64;
        poses.resize(room);
        parents.resize(room);
        turns.resize(room);
        headings.resize(room);
        directions.resize(room);
        flashes.resize(room);
        outfits.resize(room);
    }

    /// Call it before each run.
    void clearFlashes() {
        if (std::exchange(hasFlashes, false)) {
            std::fill_n(flashes.begin(), count, kNoFlash);
        }
    }

    /// Turns the angles and headings into directions.
    void findDirections();

    std::size_t count = 0;
    std::size_t room = 0;
    std::vector<Pose> poses;
    /// Indices of the same run. A root has its own.
    std::vector<std::uint32_t> parents;
    std::vector<float> turns;
    /// All 0 between runs.
    std::vector<float> headings;
    std::vector<Vec> directions;
    /// All are kNoFlash unless it has any.
    std::vector<Flash> flashes;
    bool hasFlashes = false;
    /// Filled only once the world has any.
    std::vector<OutfitNumber> outfits;
};

} // namespace ks::runtime
