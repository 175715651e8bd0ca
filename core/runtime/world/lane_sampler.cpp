#include "runtime/world/lane_sampler.h"

#include "runtime/play/sampler.h"
#include "runtime/tuning.h"

#include <utility>

namespace ks::runtime {
namespace {

/// Mirrors the motion of flipped actors and ranks the steps, while the lanes are still side by
/// side.
KS_WIDE void applyToTargets(const Node& root, std::span<const LaneTarget> targets, Channels& in) {
    const auto apply = [&](Trait trait, auto change) {
        if (root.has(trait)) {
            for (std::size_t lane = 0; lane < targets.size(); ++lane) {
                change(lane, targets[lane]);
            }
        }
    };
    const auto mirrorAngles = [](LaneArray<float>& angles) {
        return [&angles](std::size_t lane, LaneTarget target) {
            angles[lane] = target.mirroredX(target.mirroredY(angles[lane]));
        };
    };
    apply(Moves, [&](std::size_t lane, LaneTarget target) {
        in.x[lane] = target.mirroredX(in.x[lane]);
        in.y[lane] = target.mirroredY(in.y[lane]);
    });
    apply(Turns, mirrorAngles(in.turns));
    apply(Faces, mirrorAngles(in.heading));
    apply(ShowsClip, [&](std::size_t lane, LaneTarget target) {
        in.step[lane] |= PosedActor::rankOf(target.layer(), true);
    });
    apply(Hides, [&](std::size_t lane, LaneTarget) { in.hidden[lane] *= std::int32_t{Hidden}; });
}

/// Adds the channels that `Traits` names, in one pass.
template <unsigned Traits>
void addChannels(const Channels& in, std::span<const LaneTarget> targets, PosedRun& posedRun) {
    PosedActor* items = posedRun.items.data();
    float* turns = posedRun.turns.data();
    for (std::size_t lane = 0; lane < targets.size(); ++lane) {
        const std::size_t index = targets[lane].posedIndex();
        PosedActor& to = items[index];
        if constexpr ((Traits & Moves) != 0) {
            to.position += {in.x[lane], in.y[lane]};
        }
        if constexpr ((Traits & Turns) != 0) {
            turns[index] += in.turns[lane];
        }
        if constexpr ((Traits & Faces) != 0) {
            turns[index] += in.heading[lane];
        }
        if constexpr ((Traits & Scales) != 0) {
            to.scale = to.scale * Vec{in.scaleX[lane], in.scaleY[lane]};
        }
        if constexpr ((Traits & Tints) != 0) {
            to.tint = multiplyTints(to.tint, in.tintOf(lane));
        }
        if constexpr ((Traits & Hides) != 0) {
            to.flags |= static_cast<std::uint32_t>(in.hidden[lane]);
        }
        if constexpr ((Traits & ShowsClip) != 0) {
            to.shown = std::max(to.shown, in.step[lane]);
        }
    }
}

/// Runs the addChannels() for those of the `Asked` traits that the root has.
template <unsigned Found, Trait First, Trait... Asked>
void addChannelsOf(const Node& root, const Channels& in, std::span<const LaneTarget> targets,
                   PosedRun& posedRun) {
    if constexpr (sizeof...(Asked) > 0) {
        root.has(First) ? addChannelsOf<Found | First, Asked...>(root, in, targets, posedRun)
                        : addChannelsOf<Found, Asked...>(root, in, targets, posedRun);
    } else if (root.has(First)) {
        addChannels<Found | First>(in, targets, posedRun);
    } else if constexpr (Found != 0) {
        addChannels<Found>(in, targets, posedRun);
    }
}

} // namespace

void LaneSampler::begin(const Pack& pack, PosedRun& posedRun) {
    m_pack = &pack;
    m_posed = &posedRun;
    m_nextLanes.resize(pack.playables().size(), kNoLane);
}

void LaneSampler::finish() {
    for (; !m_open.empty(); m_open.pop_back()) {
        flush(m_open.back(), (m_open.size() - 1) * kLaneCount);
        m_nextLanes[static_cast<std::size_t>(m_open.back())] = kNoLane;
    }
}

std::size_t LaneSampler::open(std::int32_t playable) {
    constexpr std::size_t mostBatches = 512;
    if (m_open.size() == mostBatches) {
        finish();
    }
    const std::size_t firstLane = m_open.size() * kLaneCount;
    if (firstLane == m_times.size()) {
        m_times.resize(firstLane + kLaneCount);
        m_targets.resize(firstLane + kLaneCount);
    }
    m_open.push_back(playable);
    return firstLane;
}

void LaneSampler::flush(std::int32_t playable, std::size_t firstLane) {
    std::uint32_t& next = m_nextLanes[static_cast<std::size_t>(playable)];
    const std::size_t count =
        std::exchange(next, static_cast<std::uint32_t>(firstLane)) - firstLane;
    if (count == 0) {
        return;
    }
    const Node& root = *m_pack->playable(playable).root;
    const auto targets = std::span<const LaneTarget>(m_targets).subspan(firstLane, count);
    Channels channels;
    sampleLanes(root, std::span(m_times).subspan(firstLane, count), channels);
    applyToTargets(root, targets, channels);
    // Two passes, because one for every mix of all seven traits would be too much code.
    addChannelsOf<0, Moves, Turns, Hides, ShowsClip>(root, channels, targets, *m_posed);
    addChannelsOf<0, Faces, Scales, Tints>(root, channels, targets, *m_posed);
}

} // namespace ks::runtime
