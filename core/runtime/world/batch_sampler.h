#pragma once

#include "runtime/pack/pack.h"
#include "runtime/play/batch.h"
#include "runtime/world/figures.h"

#include <memory>

namespace ks::runtime {

/// Samples the running animations of many figures, gathering those that play the same one.
class BatchSampler {
public:
    /// Each result is added to its figure at some time before finish() returns.
    void begin(const Pack& pack, Figures& figures);

    void add(std::int32_t playable, Ticks time, std::size_t figure, int layer) {
        Bucket* bucket = m_bucketOf[static_cast<std::size_t>(playable)];
        if (bucket == nullptr) [[unlikely]] {
            bucket = open(playable);
        }
        const std::size_t lane = bucket->count++;
        bucket->times[lane] = static_cast<double>(time);
        bucket->targets[lane] =
            static_cast<std::uint64_t>(Figure::rankOf(layer, true)) << 32U | figure;
        if (lane + 1 == kBatchSize) [[unlikely]] {
            flush(*bucket);
        }
    }

    /// How many different animations it has met since begin().
    std::size_t variety() const { return m_open; }
    void finish();

private:
    struct Bucket {
        std::int32_t playable = kNone;
        std::size_t count = 0;
        LaneArray<double> times;
        /// A rank above an index of the figures.
        LaneArray<std::uint64_t> targets;
    };

    Bucket* open(std::int32_t playable);
    void flush(Bucket& bucket);

    const Pack* m_pack = nullptr;
    Figures* m_figures = nullptr;
    std::vector<Bucket*> m_bucketOf;
    std::vector<std::unique_ptr<Bucket>> m_buckets;
    std::size_t m_open = 0;
};

} // namespace ks::runtime
