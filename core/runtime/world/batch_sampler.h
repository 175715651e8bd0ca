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

    /// `tag` comes from tagOf().
    void add(std::int32_t playable, Ticks time, std::size_t figure, std::uint32_t tag) {
        Bucket* bucket = m_bucketOf[static_cast<std::uint32_t>(playable)];
        if (bucket == nullptr) [[unlikely]] {
            bucket = open(playable);
        }
        const std::size_t lane = bucket->count++;
        bucket->times[lane] = static_cast<double>(time);
        bucket->figures[lane] = static_cast<std::uint32_t>(figure);
        bucket->tags[lane] = tag;
        if (lane + 1 == kBatchSize) [[unlikely]] {
            flush(*bucket);
        }
    }

    static std::uint32_t tagOf(std::uint32_t flags, int layer) {
        return (flags & (FlippedX | FlippedY)) |
               static_cast<std::uint32_t>(Figure::rankOf(layer, true));
    }

    /// How many different animations it has met since begin().
    std::size_t variety() const { return m_open; }
    void finish();

private:
    struct Bucket {
        std::int32_t playable = kNone;
        std::size_t count = 0;
        LaneArray<double> times;
        LaneArray<std::uint32_t> figures;
        LaneArray<std::uint32_t> tags;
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
