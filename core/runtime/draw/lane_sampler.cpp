#include "runtime/draw/lane_sampler.h"

#include "runtime/play/sampler.h"
#include "runtime/tuning.h"
#include "runtime/world/piece_pose.h"

#include <utility>

namespace ks::runtime {
namespace {

/// Mirrors the motion of flipped actors and numbers the steps, while the lanes are still side by
/// side. Returns the modes of all that move.
KS_WIDE std::uint32_t applyToTargets(const Node& root, std::int32_t firstStep,
                                     std::span<const LaneTarget> targets, Channels& in) {
    std::uint32_t modes = 0;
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
        modes |= target.mode();
    });
    apply(Turns, mirrorAngles(in.turns));
    apply(Faces, mirrorAngles(in.heading));
    if (firstStep != 0) {
        apply(ShowsClip, [&](std::size_t lane, LaneTarget) {
            in.step[lane] += in.step[lane] != kNone ? firstStep : 0;
        });
    }
    apply(Hides, [&](std::size_t lane, LaneTarget) { in.hidden[lane] *= std::int32_t{Hidden}; });
    return modes;
}

/// Adds the channels that `Traits` names, in one pass.
template <unsigned Traits>
void addChannels(const Channels& in, std::span<const LaneTarget> targets, PosedRun& posedRun) {
    Pose* poses = posedRun.poses.data();
    float* headings = posedRun.headings.data();
    float* turns = posedRun.turns.data();
    for (std::size_t lane = 0; lane < targets.size(); ++lane) {
        const std::size_t index = targets[lane].posedIndex();
        Pose& to = poses[index];
        if constexpr ((Traits & Moves) != 0) {
            to.position += {in.x[lane], in.y[lane]};
        }
        if constexpr ((Traits & Turns) != 0) {
            turns[index] += in.turns[lane];
        }
        if constexpr ((Traits & Faces) != 0) {
            headings[index] = in.hasHeading[lane] != 0 ? in.heading[lane] : headings[index];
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
            to.step = in.step[lane] != kNone ? in.step[lane] : to.step;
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

/// Takes the channels as they were sampled, and the poses as they are before those are added.
void addSwings(const Node& root, const Channels& in, std::span<const LaneTarget> targets,
               PosedRun& posedRun) {
    for (std::size_t lane = 0; lane < targets.size(); ++lane) {
        const std::size_t index = targets[lane].posedIndex();
        const auto mirrored = [target = targets[lane]](float angle) {
            return target.mirroredX(target.mirroredY(angle));
        };
        const bool faces = root.has(Faces) && in.hasHeading[lane] != 0;
        const float heading = faces ? mirrored(in.heading[lane]) : posedRun.headings[index];
        const float turns = posedRun.turns[index];
        Pose& pose = posedRun.poses[index];
        pose.position += swingOf(in.anchorOf(root.pivot, lane), root.pivot,
                                 {directionOf(turns + heading), pose.scale},
                                 {directionOf(turns + mirrored(in.turns[lane]) + heading),
                                  pose.scale * Vec{in.scaleX[lane], in.scaleY[lane]}});
    }
}

void addEffectChannels(const Node& root, const Channels& in, std::span<const LaneTarget> targets,
                       PosedRun& posedRun) {
    for (std::size_t lane = 0; lane < targets.size(); ++lane) {
        const std::size_t index = targets[lane].posedIndex();
        addEffects(root.has(Shakes) ? Vec{in.joltX[lane], in.joltY[lane]} : Vec{},
                   root.has(Flashes) ? in.flash[lane] : kNoFlash,
                   root.has(Blends) ? in.blend[lane] : kNone, posedRun.poses[index],
                   posedRun.flashes[index]);
    }
    posedRun.hasFlashes = posedRun.hasFlashes || root.has(Flashes);
}

} // namespace

void LaneSampler::begin(const Scene& scene, PosedRun& posedRun, const Seed* pieceSeeds) {
    posedRun.clearFlashes();
    m_pieceSeeds = pieceSeeds;
    m_layer = 0;
    m_scene = &scene;
    m_posed = &posedRun;
    m_nextLanes.resize(scene.catalog.playableCount(), kNoLane);
}

void LaneSampler::finish() {
    for (; !m_open.empty(); m_open.pop_back()) {
        flush(m_open.back(), (m_open.size() - 1) * kLaneCount);
        m_nextLanes[static_cast<std::size_t>(m_open.back())] = kNoLane;
    }
    for (; !m_stills.empty(); m_stills.pop_back()) {
        m_nextLanes[static_cast<std::size_t>(m_stills.back())] = kNoLane;
    }
}

std::size_t LaneSampler::open(std::int32_t playable) {
    const Catalog& catalog = m_scene->catalog;
    if (catalog.stepCountOf(playable) == 1) {
        m_stills.push_back(playable);
        return m_nextLanes[static_cast<std::size_t>(playable)] =
                   kStill + static_cast<std::uint32_t>(catalog.stepOf(playable, 0));
    }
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

void LaneSampler::redirectMotion(std::span<const LaneTarget> targets, Channels& channels) const {
    for (std::size_t lane = 0; lane < targets.size(); ++lane) {
        const Actor& actor = m_scene->store[m_posed->poses[targets[lane].posedIndex()].actor];
        const Vec unflipped = Vec{channels.x[lane], channels.y[lane]} * actor.flips();
        const Vec motion = m_scene->motionOf(
            actor, {.mode = static_cast<std::uint8_t>(targets[lane].mode())}, unflipped);
        channels.x[lane] = motion.x;
        channels.y[lane] = motion.y;
    }
}

void LaneSampler::findSeeds(std::span<const LaneTarget> targets, LaneArray<Seed>& seeds) const {
    for (std::size_t lane = 0; lane < targets.size(); ++lane) {
        const std::size_t index = targets[lane].posedIndex();
        seeds[lane] = m_pieceSeeds != nullptr
                          ? seedOfPiecesPlay(m_pieceSeeds[index])
                          : m_scene->store.seedOfPlay(m_posed->poses[index].actor, m_layer);
    }
}

void LaneSampler::flush(std::int32_t playable, std::size_t firstLane) {
    std::uint32_t& next = m_nextLanes[static_cast<std::size_t>(playable)];
    const std::size_t count =
        std::exchange(next, static_cast<std::uint32_t>(firstLane)) - firstLane;
    if (count == 0) {
        return;
    }
    const Node& root = m_scene->catalog.rootOf(playable);
    const auto targets = std::span<const LaneTarget>(m_targets).subspan(firstLane, count);
    Channels channels;
    LaneArray<Seed> seeds;
    if (root.has(Shakes)) {
        findSeeds(targets, seeds);
        channels.seeds = seeds.data();
    }
    sampleLanes(root, std::span(m_times).subspan(firstLane, count), channels);
    if (root.has(Pivots)) {
        addSwings(root, channels, targets, *m_posed);
    }
    const std::int32_t firstStep = m_scene->catalog.shelfOfPlayable(playable).base;
    if (applyToTargets(root, firstStep, targets, channels) != 0) {
        redirectMotion(targets, channels);
    }
    // Two passes, because one for every mix of all seven traits would be too much code.
    addChannelsOf<0, Moves, Turns, Hides, ShowsClip>(root, channels, targets, *m_posed);
    addChannelsOf<0, Faces, Scales, Tints>(root, channels, targets, *m_posed);
    if (root.has(Shakes | Flashes | Blends)) {
        addEffectChannels(root, channels, targets, *m_posed);
    }
}

} // namespace ks::runtime
