#pragma once

#include "runtime/geometry.h"
#include "runtime/pack/tables.h"

namespace ks::runtime {

/// What animations do to an actor at one moment, before its flip.
struct PoseChange {
    Vec shift;
    Vec scale{1, 1};
    float turns = 0;
    /// The way that a Path faces. Unlike turns it does not add up: the latest one holds.
    float heading = 0;
    Tint tint = kNoTint;
    std::int32_t step = kNone;
    bool hidden = false;
    /// The layers that gave the step and the heading, or -1. A higher layer wins.
    std::int8_t stepLayer = -1;
    std::int8_t headingLayer = -1;

    void add(const PoseChange& other) {
        shift += other.shift;
        scale = scale * other.scale;
        turns += other.turns;
        tint = multiplyTints(tint, other.tint);
        hidden = hidden || other.hidden;
        if (other.stepLayer >= stepLayer) {
            step = other.step;
            stepLayer = other.stepLayer;
        }
        if (other.headingLayer >= headingLayer) {
            heading = other.heading;
            headingLayer = other.headingLayer;
        }
    }
};

} // namespace ks::runtime
