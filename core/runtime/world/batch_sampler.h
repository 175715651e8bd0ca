#pragma once

#include "runtime/pack/pack.h"
#include "runtime/play/sampler.h"

#include <memory>

namespace ks::runtime {

/// Samples the running animations of many actors, gathering those that play the same one.
class BatchSampler {
public:
    /// Until finish(), results go to `effects`, which must stay in place.
    void begin(const Pack& pack, Effect* effects);

    void add(std::int32_t playable, Ticks time, SampleTarget target) {
        Bucket* bucket = m_bucketOf[static_cast<std::size_t>(playable)];
        if (bucket == nullptr) {
            bucket = open(playable);
        }
        bucket->times[bucket->count] = static_cast<double>(time);
        bucket->targets[bucket->count] = target;
        if (++bucket->count == kBatchSize) {
            flush(*bucket);
        }
    }

    void finish();

private:
    struct Bucket {
        std::int32_t playable = kNone;
        std::uint32_t count = 0;
        LaneArray<double> times;
        LaneArray<SampleTarget> targets;
    };

    Bucket* open(std::int32_t playable);
    void flush(Bucket& bucket);

    const Pack* m_pack = nullptr;
    Effect* m_effects = nullptr;
    std::vector<Bucket*> m_bucketOf;
    std::vector<std::unique_ptr<Bucket>> m_buckets;
    std::size_t m_open = 0;
};

} // namespace ks::runtime
