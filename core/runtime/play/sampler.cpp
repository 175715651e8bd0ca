#include "runtime/play/sampler.h"

#include "runtime/play/leaves.h"

#include <algorithm>
#include <limits>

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

void runRepeat(const Node& node, const Lanes& lanes, Channels& out) {
    const Node& child = *node.children[0].node;
    const std::size_t count = lanes.count;
    const double lastPass = node.row->option == 0 ? kNever : node.row->option - 1.0;
    LaneArray<double> passes;
    LaneArray<double> time;
    if (child.duration == 0 || child.duration == kEndless) {
        const bool allAtOnce = child.duration == 0 && node.row->option > 0;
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
    if (node.passTurns != 0) {
        lanes.forEach([&](std::size_t item, std::size_t lane) {
            out.turns[lane] += turnsFromDegrees(passes[item] * node.passTurns * 360);
        });
    }
    runNode(child, {count, time.data(), lanes.index, lanes.cut}, out);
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
    if (node.row->kind == NodeKind::Repeat) {
        runRepeat(node, lanes, out);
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

void resetChannels(const Node& root, std::size_t count, Channels& out) {
    const auto reset = [&](Trait trait, auto value, auto&... channels) {
        if (root.has(trait)) {
            (std::fill_n(channels.begin(), count, value), ...);
        }
    };
    reset(Moves, 0.F, out.x, out.y);
    reset(Turns, 0.F, out.turns);
    reset(Faces, 0, out.hasHeading);
    reset(Scales, 1.F, out.scaleX, out.scaleY);
    reset(Tints, 1.F, out.tint[0], out.tint[1], out.tint[2], out.tint[3]);
    reset(Hides, 0, out.hidden);
    reset(ShowsClip, kNone, out.step);
    reset(ShowsRivalClips, kNever, out.stepAge);
    reset(ShowsRivalClips, 0.0, out.sinceCut);
    out.ranksClips = root.has(ShowsRivalClips);
}

Tint tintOfLane(const Channels& channels, std::size_t lane) {
    const auto level = [&](std::size_t part) {
        return static_cast<std::uint8_t>(nearestWhole(channels.tint[part][lane] * 255));
    };
    return std::bit_cast<Tint>(ks_color{level(0), level(1), level(2), level(3)});
}

void addToEffects(const Node& root, const Channels& in, std::span<const SampleTarget> targets,
                  Effect* effects) {
    const auto add = [&](Trait trait, auto change) {
        if (root.has(trait)) {
            for (std::size_t lane = 0; lane < targets.size(); ++lane) {
                change(effects[targets[lane].effect], lane);
            }
        }
    };
    add(Moves, [&](Effect& to, std::size_t lane) { to.shift += {in.x[lane], in.y[lane]}; });
    add(Turns, [&](Effect& to, std::size_t lane) { to.turns += in.turns[lane]; });
    add(Scales, [&](Effect& to, std::size_t lane) {
        to.scale = to.scale * Vec{in.scaleX[lane], in.scaleY[lane]};
    });
    add(Tints, [&](Effect& to, std::size_t lane) {
        to.tint = multiplyTints(to.tint, tintOfLane(in, lane));
    });
    add(Hides, [&](Effect& to, std::size_t lane) {
        to.hidden = (static_cast<std::int32_t>(to.hidden) | in.hidden[lane]) != 0;
    });
    add(ShowsClip, [&](Effect& to, std::size_t lane) {
        if (in.step[lane] != kNone && targets[lane].layer >= to.stepLayer) {
            to.step = in.step[lane];
            to.stepLayer = targets[lane].layer;
        }
    });
    add(Faces, [&](Effect& to, std::size_t lane) {
        if (in.hasHeading[lane] != 0 && targets[lane].layer >= to.headingLayer) {
            to.heading = in.heading[lane];
            to.headingLayer = targets[lane].layer;
        }
    });
}

void sampleInto(Channels& channels, const Node& root, std::span<const double> times,
                const SampleTarget* targets, Effect* effects) {
    resetChannels(root, times.size(), channels);
    runNode(root, {times.size(), times.data()}, channels);
    addToEffects(root, channels, {targets, times.size()}, effects);
}

} // namespace

void sampleBatch(const Node& root, std::span<const double> times, const SampleTarget* targets,
                 Effect* effects) {
    Channels channels;
    sampleInto(channels, root, times, targets, effects);
}

Vec sampleOne(const Node& root, Ticks time, int layer, Effect& effect) {
    Channels channels;
    channels.wantsVelocity = true;
    const auto laneTime = static_cast<double>(time);
    const SampleTarget target{0, static_cast<std::int8_t>(layer)};
    sampleInto(channels, root, {&laneTime, 1}, &target, &effect);
    return channels.velocity;
}

} // namespace ks::runtime
