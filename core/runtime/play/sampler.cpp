#include "runtime/play/sampler.h"

#include "runtime/play/leaves.h"
#include "runtime/tuning.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace ks::runtime {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

void runNode(const Node& node, const Lanes& lanes, Channels& out);

/// Runs a child that its parent cuts off at `end`.
void runCutChild(const Node& child, Ticks end, const Lanes& lanes, Channels& out) {
    const auto cutTime = static_cast<double>(end);
    LaneChoice choice;
    runNode(child, choice.choose(lanes, 0, cutTime), out);
    if (end == 0 || !child.has(Keeps)) {
        return;
    }
    Lanes stopped = choice.choose(lanes, cutTime, kNever);
    const auto shiftAges = [&](double way) {
        if (out.ranksClips) {
            stopped.forEach([&](std::size_t item, std::size_t lane) {
                out.sinceCut[lane] += way * (choice.time[item] + 1);
            });
        }
    };
    LaneArray<double> lastTick;
    std::fill_n(lastTick.begin(), stopped.count, cutTime - 1);
    stopped.time = lastTick.data();
    stopped.cut = true;
    shiftAges(1);
    runNode(child, stopped, out);
    shiftAges(-1);
}

/// Adds what the finished passes kept, and finds each lane's time within its pass.
KS_WIDE void splitPasses(const Node& node, const Lanes& lanes, Channels& out,
                         LaneArray<double>& time, LaneArray<double>& passes) {
    const Node& child = *node.children[0].node;
    const std::size_t count = lanes.count;
    const int total = node.rule.passes.value_or(1);
    const double lastPass = total == 0 ? kNever : total - 1.0;
    if (node.pass() == 0) {
        const bool allAtOnce = child.duration == 0 && total > 0;
        std::fill_n(passes.begin(), count, allAtOnce ? lastPass : 0);
        std::copy_n(lanes.time, count, time.begin());
    } else {
        const Period period(child.duration);
        for (std::size_t item = 0; item < count; ++item) {
            const double whole = period.wholeIn(lanes.time[item]);
            passes[item] = whole < lastPass ? whole : lastPass;
            const double rest = lanes.time[item] - passes[item] * period.ticks();
            time[item] = rest > 0 ? rest : 0;
        }
    }
    if (node.passShift != Vec{}) {
        lanes.forEach([&](std::size_t item, std::size_t lane) {
            out.x[lane] += static_cast<float>(passes[item] * node.passShift.x);
            out.y[lane] += static_cast<float>(passes[item] * node.passShift.y);
        });
    }
    const auto turn = [&] {
        lanes.forEach([&](std::size_t item, std::size_t lane) {
            out.turns[lane] += turnsFromDegrees(passes[item] * node.passTurns * 360);
        });
    };
    if (node.passTurns != 0) {
        node.has(Pivots) ? out.holdStill(node.turningPivot, lanes, turn) : turn();
    }
}

/// Runs a node's only child with `numberOf(item)` hashed into the seed of each lane.
template <class NumberOf>
KS_NO_INLINE void runReseeded(const Node& node, const Lanes& lanes, Channels& out,
                              NumberOf numberOf) {
    LaneArray<Seed> seeds;
    const Seed* outer = std::exchange(out.seeds, seeds.data());
    lanes.forEach([&](std::size_t item, std::size_t lane) {
        seeds[lane] = seedOf(outer[lane], numberOf(item));
    });
    runNode(*node.children[0].node, lanes, out);
    out.seeds = outer;
}

void runPasses(const Node& node, const Lanes& lanes, Channels& out) {
    LaneArray<double> time, passes;
    splitPasses(node, lanes, out, time, passes);
    const Lanes inPass{lanes.count, time.data(), lanes.index, lanes.cut};
    if (node.has(Shakes)) {
        runReseeded(node, inPass, out, [&](std::size_t item) {
            return static_cast<std::uint32_t>(static_cast<std::int64_t>(passes[item]));
        });
    } else {
        runNode(*node.children[0].node, inPass, out);
    }
}

void runChildren(const Node& node, const Lanes& lanes, Channels& out) {
    for (const Node::Child& child : node.children) {
        if (!child.node->has(ChangesPose)) {
            continue;
        }
        if (node.cuts(child)) {
            runCutChild(*child.node, node.duration, lanes, out);
        } else if (child.start == 0) {
            runNode(*child.node, lanes, out);
        } else {
            LaneChoice choice;
            const Lanes started = choice.choose(lanes, static_cast<double>(child.start), kNever);
            if (started.count == 0) {
                return;
            }
            runNode(*child.node, started, out);
        }
    }
}

void runNode(const Node& node, const Lanes& lanes, Channels& out) {
    if (lanes.count == 0 || !node.has(ChangesPose) || (lanes.cut && !node.has(Keeps))) {
        return;
    }
    if (node.rule.passes) {
        runPasses(node, lanes, out);
    } else if (node.has(Shakes) && node.row->as<UseRow>() != nullptr) {
        runReseeded(node, lanes, out, [&](std::size_t) { return node.row->id; });
    } else if (!node.children.empty()) {
        runChildren(node, lanes, out);
    } else if (node.has(Keeps) || node.duration == kEndless) {
        runLeaf(node, lanes, out);
    } else {
        LaneChoice choice;
        const Lanes running = choice.choose(lanes, 0, static_cast<double>(node.duration));
        if (running.count > 0) {
            runLeaf(node, running, out);
        }
    }
}

KS_WIDE void resetChannels(const Node& root, std::size_t count, Channels& out) {
    const auto reset = [&](Trait trait, auto value, auto&... channels) {
        if (root.has(trait)) {
            (std::fill_n(channels.begin(), count, value), ...);
        }
    };
    reset(Moves, 0.F, out.x, out.y);
    reset(Turns, 0.F, out.turns);
    reset(Pivots, 0.F, out.swingX, out.swingY);
    reset(Faces, 0.F, out.heading);
    reset(Faces, 0, out.hasHeading);
    reset(Scales, 1.F, out.scaleX, out.scaleY);
    reset(Tints, 1.F, out.tint[0], out.tint[1], out.tint[2], out.tint[3]);
    reset(Hides, 0, out.hidden);
    reset(Shakes, 0.F, out.joltX, out.joltY);
    reset(Flashes, kNoFlash, out.flash);
    reset(Blends, kNone, out.blend);
    reset(ShowsClip, kNone, out.step);
    reset(ShowsRivalClips, kNever, out.stepAge);
    reset(ShowsRivalClips, 0.0, out.sinceCut);
    out.ranksClips = root.has(ShowsRivalClips);
}

PoseChange changeOfFirstLane(const Node& root, const Channels& in) {
    PoseChange change;
    if (root.has(Moves)) {
        change.shift = {in.x[0], in.y[0]};
    }
    if (root.has(Scales)) {
        change.scale = {in.scaleX[0], in.scaleY[0]};
    }
    if (root.has(Pivots)) {
        change.anchor = in.anchorOf(root.pivot, 0);
        change.pivot = root.pivot;
    }
    change.turns = root.has(Turns) ? in.turns[0] : 0;
    change.tint = root.has(Tints) ? in.tintOf(0) : kNoTint;
    change.hidden = root.has(Hides) && in.hidden[0] != 0;
    change.step = root.has(ShowsClip) ? in.step[0] : kNone;
    change.hasHeading = root.has(Faces) && in.hasHeading[0] != 0;
    change.heading = change.hasHeading ? in.heading[0] : 0;
    return change;
}

} // namespace

void sampleLanes(const Node& root, std::span<const double> times, Channels& out) {
    resetChannels(root, times.size(), out);
    runNode(root, {times.size(), times.data()}, out);
}

Sample sampleOne(const Node& root, Ticks time, Seed seed) {
    Channels channels;
    channels.seeds = &seed;
    channels.wantsVelocity = true;
    const auto laneTime = static_cast<double>(time);
    sampleLanes(root, {&laneTime, 1}, channels);
    return {changeOfFirstLane(root, channels), channels.velocity,
            root.has(Shakes) ? Vec{channels.joltX[0], channels.joltY[0]} : Vec{},
            root.has(Flashes) ? channels.flash[0] : kNoFlash,
            root.has(Blends) ? channels.blend[0] : kNone};
}

} // namespace ks::runtime
