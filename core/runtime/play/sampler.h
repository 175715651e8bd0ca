#pragma once

#include "runtime/play/batch.h"
#include "runtime/play/effect.h"

namespace ks::runtime {

/// One layer of one actor, waiting to be sampled.
struct SampleTarget {
    /// Which of the effects it adds to.
    std::uint32_t effect = 0;
    std::int8_t layer = 0;
};

/// Samples a tree at up to kBatchSize times, none negative, and adds each result to its target.
void sampleBatch(const Node& root, std::span<const double> times, const SampleTarget* targets,
                 Effect* effects);

/// Adds one sample to `effect`, and returns the velocity of its motion from that instant on.
Vec sampleOne(const Node& root, Ticks time, int layer, Effect& effect);

} // namespace ks::runtime
