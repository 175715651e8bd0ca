#pragma once

#include "runtime/play/lanes.h"
#include "runtime/play/pose_change.h"

namespace ks::runtime {

/// Samples a tree at up to kLaneCount times, none negative.
void sampleLanes(const Node& root, std::span<const double> times, Channels& out);

struct Sample {
    PoseChange change;
    /// Of its motion from that instant on, in pixels a second.
    Vec velocity;
};

Sample sampleOne(const Node& root, Ticks time);

} // namespace ks::runtime
