#pragma once

#include "runtime/pack/pack.h"
#include "runtime/play/lanes.h"
#include "runtime/world/posed_run.h"

#include <vector>

namespace ks::runtime {

/// Says where a lane's result goes, and how. One word, so that it takes one store.
class LaneTarget {
public:
    LaneTarget() = default;
    LaneTarget(std::size_t posedIndex, std::uint32_t flags, int layer)
        : m_bits(static_cast<std::uint32_t>(
              posedIndex << 4U | static_cast<std::size_t>(layer) << 2U | flipIndex(flags))) {}

    std::uint32_t posedIndex() const { return m_bits >> 4U; }
    int layer() const { return static_cast<int>(m_bits >> 2U & 3U); }
    float mirroredX(float value) const { return withSignBit(value, m_bits << 31U); }
    float mirroredY(float value) const { return withSignBit(value, m_bits >> 1U << 31U); }

private:
    static_assert(kLayers <= 4 && limits::kActors < 1U << 28U);

    static float withSignBit(float value, std::uint32_t sign) {
        return std::bit_cast<float>(std::bit_cast<std::uint32_t>(value) ^ sign);
    }

    std::uint32_t m_bits = 0;
};

/// Samples the running animations of many actors, gathering those that play the same one.
class LaneSampler {
public:
    /// Each result is added to its actor at some time before finish() returns.
    void begin(const Pack& pack, PosedRun& posedRun);

    /// `flags` are the actor's.
    void add(std::int32_t playable, Ticks time, std::size_t posedIndex, std::uint32_t flags,
             int layer) {
        std::uint32_t& next = m_nextLanes[static_cast<std::uint32_t>(playable)];
        std::size_t lane = next;
        if (lane == kNoLane) [[unlikely]] {
            lane = open(playable);
        }
        next = static_cast<std::uint32_t>(lane + 1);
        m_times[lane] = static_cast<double>(time);
        m_targets[lane] = LaneTarget(posedIndex, flags, layer);
        if ((lane + 1) % kLaneCount == 0) [[unlikely]] {
            flush(playable, lane + 1 - kLaneCount);
        }
    }

    /// How many different animations it has met since begin().
    std::size_t variety() const { return m_open.size(); }
    void finish();

private:
    static constexpr std::uint32_t kNoLane = 0xFFFFFFFF;

    /// Gives the playable a group of its own, and returns the first lane.
    std::size_t open(std::int32_t playable);
    void flush(std::int32_t playable, std::size_t firstLane);

    const Pack* m_pack = nullptr;
    PosedRun* m_posed = nullptr;
    /// The playable of each group.
    std::vector<std::int32_t> m_open;
    /// For each playable. Lanes are numbered across all groups, because a store is slow if its
    /// address takes several loads to find.
    std::vector<std::uint32_t> m_nextLanes;
    std::vector<double> m_times;
    std::vector<LaneTarget> m_targets;
};

} // namespace ks::runtime
