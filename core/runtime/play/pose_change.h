#pragma once

#include "runtime/geometry.h"
#include "runtime/pack/tables.h"
#include "runtime/tint.h"

namespace ks::runtime {

/// What animations do to an actor at one moment, before its flip.
struct PoseChange {
    /// `later` wins where only one value can hold.
    void add(const PoseChange& later) {
        shift += later.shift;
        if (hasPivot() || later.hasPivot()) {
            anchor += Basis{directionOf(turns), scale}.apply(later.anchor - pivot);
            pivot = later.pivot;
        }
        scale = scale * later.scale;
        turns += later.turns;
        tint = multiplyTints(tint, later.tint);
        hidden = hidden || later.hidden;
        step = later.step != kNone ? later.step : step;
        heading = later.hasHeading ? later.heading : heading;
        hasHeading = hasHeading || later.hasHeading;
    }

    bool hasPivot() const { return anchor != Vec{} || pivot != Vec{}; }

    bool operator==(const PoseChange&) const = default;

    Vec shift;
    Vec scale{1, 1};
    float turns = 0;
    /// The way that a Path faces. Unlike turns it does not add up.
    float heading = 0;
    /// The sprite also moves so that the point `pivot` of its art ends up where the point `anchor`
    /// was. Unlike the shift this is no motion, and it follows the size and angle of the sprite.
    Vec anchor;
    Vec pivot;
    Tint tint = kNoTint;
    std::int32_t step = kNone;
    bool hidden = false;
    bool hasHeading = false;
};

} // namespace ks::runtime
