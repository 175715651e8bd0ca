#pragma once

#include "runtime/play/batch.h"
#include "runtime/play/effect.h"

namespace ks::runtime {

/// Samples a tree at up to kBatchSize times, none negative.
void sampleBatch(const Node& root, std::span<const double> times, Channels& out);

/// Adds one sample to `effect`, and returns the velocity of its motion from that instant on.
Vec sampleOne(const Node& root, Ticks time, int layer, Effect& effect);

} // namespace ks::runtime
