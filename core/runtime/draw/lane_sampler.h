#pragma once

#include "runtime/draw/posed_run.h"
#include "runtime/play/lanes.h"

#include <vector>

namespace ks::runtime {

/// Says where a lane's result goes, and how. One word, so that it takes one store.
class LaneTarget {
public:
    LaneTarget() = default;
    LaneTarget(std::size_t posedIndex, std::uint32_t flags, std::uint32_t mode)
        : m_bits(
              static_cast<std::uint32_t>(posedIndex << 4U | (mode & kModes) | flipIndex(flags))) {}

    std::uint32_t posedIndex() const { return m_bits >> 4U; }
    /// The bits of PlayMode that change what its motion does to the sprite.
    std::uint32_t mode() const { return m_bits & kModes; }
    float mirroredX(float value) const { return withSignBit(value, m_bits << 31U); }
    float mirroredY(float value) const { return withSignBit(value, m_bits >> 1U << 31U); }

private:
    static constexpr std::uint32_t kModes = ReportsMotion | Thrown;
    static_assert(kModes == 12 && limits::kActors < 1U << 28U);

    static float withSignBit(float value, std::uint32_t sign) {
        return std::bit_cast<float>(std::bit_cast<std::uint32_t>(value) ^ sign);
    }

    std::uint32_t m_bits = 0;
};

/// Samples the running animations of many actors, gathering those that play the same one.
class LaneSampler {
public:
    /// Each result is added to its actor at some time before finish() returns. So that a
    /// higher layer wins, finish each layer before adding the next.
    /// Pieces are no actors, so they bring their own seeds, one for each pose.
    void begin(const Scene& scene, PosedRun& posedRun, const Seed* pieceSeeds = nullptr);
    /// It begins on layer 0.
    void goUpALayer() { ++m_layer; }

    /// `flags` are the actor's.
    void add(std::int32_t playable, Ticks time, std::size_t posedIndex, std::uint32_t flags,
             std::uint32_t mode) {
        std::uint32_t& next = m_nextLanes[static_cast<std::uint32_t>(playable)];
        std::size_t lane = next;
        if (lane >= kStill) {
            lane = lane == kNoLane ? open(playable) : lane;
            if (lane >= kStill) {
                m_posed->poses[posedIndex].step = static_cast<std::int32_t>(lane - kStill);
                return;
            }
        }
        next = static_cast<std::uint32_t>(lane + 1);
        m_times[lane] = static_cast<double>(time);
        m_targets[lane] = LaneTarget(posedIndex, flags, mode);
        if ((lane + 1) % kLaneCount == 0) [[unlikely]] {
            flush(playable, lane + 1 - kLaneCount);
        }
    }

    /// How many different animations it has met since begin().
    std::size_t variety() const { return m_open.size(); }
    void finish();

private:
    static constexpr std::uint32_t kNoLane = 0xFFFFFFFF;
    /// A clip of one step, as most props are, needs no sampling. It has this plus its step.
    static constexpr std::uint32_t kStill = 0x80000000;

    /// Gives the playable a group of its own if it needs one, and returns the first lane.
    std::size_t open(std::int32_t playable);
    void flush(std::int32_t playable, std::size_t firstLane);
    void redirectMotion(std::span<const LaneTarget> targets, Channels& channels) const;
    void findSeeds(std::span<const LaneTarget> targets, LaneArray<Seed>& seeds) const;

    const Scene* m_scene = nullptr;
    PosedRun* m_posed = nullptr;
    const Seed* m_pieceSeeds = nullptr;
    int m_layer = 0;
    /// The playable of each group.
    std::vector<std::int32_t> m_open;
    std::vector<std::int32_t> m_stills;
    /// For each playable. Lanes are numbered across all groups, because a store is slow if its
    /// address takes several loads to find.
    std::vector<std::uint32_t> m_nextLanes;
    std::vector<double> m_times;
    std::vector<LaneTarget> m_targets;
};

} // namespace ks::runtime
