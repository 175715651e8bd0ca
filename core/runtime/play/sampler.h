#pragma once

#include "runtime/play/lanes.h"
#include "runtime/play/pose_change.h"

namespace ks::runtime {

/// Samples a tree at up to kLaneCount times, none negative. If it Shakes, `out` must have seeds.
void sampleLanes(const Node& root, std::span<const double> times, Channels& out);

struct Sample {
    PoseChange change;
    /// Of its motion from that instant on, in pixels a second.
    Vec velocity;
    // No node keeps these.
    Vec jolt;
    Flash flash = kNoFlash;
    /// A BlendMode, or kNone.
    std::int32_t blend = kNone;
};

/// Only the jolt depends on the seed.
Sample sampleOne(const Node& root, Ticks time, Seed seed = 0);

} // namespace ks::runtime
