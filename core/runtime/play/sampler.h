#pragma once

#include "runtime/play/lanes.h"
#include "runtime/play/pose_change.h"

namespace ks::runtime {

/// Samples a tree at up to kLaneCount times, none negative.
void sampleLanes(const Node& root, std::span<const double> times, Channels& out);

/// Adds one sample to `change`, and returns the velocity of its motion from that instant on.
Vec sampleOne(const Node& root, Ticks time, int layer, PoseChange& change);

} // namespace ks::runtime
