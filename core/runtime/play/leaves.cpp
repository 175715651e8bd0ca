#include "runtime/play/leaves.h"

#include "runtime/tuning.h"

#include <algorithm>

namespace ks::runtime {
namespace {

/// Added to a lane's time for values that change smoothly, so that they reach the cut itself.
double smoothLead(const Lanes& lanes) {
    return lanes.cut ? 1 : 0;
}

/// Unlike `?:`, this never becomes a masked store, which is very slow on AMD's processors.
template <class Value>
Value blend(bool takesFirst, Value first, Value second) {
    const std::uint32_t mask = 0U - static_cast<std::uint32_t>(takesFirst);
    return std::bit_cast<Value>((std::bit_cast<std::uint32_t>(first) & mask) |
                                (std::bit_cast<std::uint32_t>(second) & ~mask));
}

void findSteps(const Node& node, double speed, const Lanes& lanes, LaneArray<std::int32_t>& steps) {
    const Flipbook& book = *node.flipbook;
    const std::size_t count = lanes.count;
    LaneArray<double> scaled;
    const double* time = lanes.time;
    if (speed != 1) {
        for (std::size_t item = 0; item < count; ++item) {
            scaled[item] =
                time[item] >= static_cast<double>(node.duration)
                    ? static_cast<double>(book.duration)
                    : static_cast<double>(clipTimeAt(static_cast<Ticks>(time[item]), speed));
        }
        time = scaled.data();
    }
    const Period cycle(book.cycleDuration);
    const auto lastTick = static_cast<double>(book.duration - 1);
    if (book.evenStep == 0) {
        for (std::size_t item = 0; item < count; ++item) {
            const double rest = cycle.restOf(std::min(time[item], lastTick));
            steps[item] = book.stepAt(static_cast<Ticks>(rest));
        }
        return;
    }
    const double beatsPerTick = 1 / static_cast<double>(book.evenStep);
    const auto lastBeat = static_cast<double>(book.cycle.size() - 1);
    for (std::size_t item = 0; item < count; ++item) {
        const double rest = cycle.restOf(time[item] < lastTick ? time[item] : lastTick);
        const double beat = (rest + 0.5) * beatsPerTick;
        steps[item] = static_cast<std::int32_t>(beat < lastBeat ? beat : lastBeat);
    }
    // Every direction is a straight run through the steps, folded at most once.
    const std::int32_t turningBeat = book.turningBeat;
    const std::int32_t turningStep = book.cycle[static_cast<std::size_t>(turningBeat)].step;
    const std::int32_t way = turningStep == book.firstStep ? 1 : -1;
    for (std::size_t item = 0; item < count; ++item) {
        steps[item] = turningStep + way * std::abs(steps[item] - turningBeat);
    }
}

KS_WIDE void run(const ClipNodeRow& clip, const Node& node, const Lanes& lanes, Channels& out) {
    LaneArray<std::int32_t> steps;
    findSteps(node, clip.speed, lanes, steps);
    if (!out.ranksClips) {
        lanes.forEach([&](std::size_t item, std::size_t lane) { out.step[lane] = steps[item]; });
        return;
    }
    lanes.forEach([&](std::size_t item, std::size_t lane) {
        const double age = lanes.time[item] + out.sinceCut[lane];
        out.step[lane] = blend(age <= out.stepAge[lane], steps[item], out.step[lane]);
        out.stepAge[lane] = std::min(age, out.stepAge[lane]);
    });
}

void findDistances(const Node& node, const Easing& easing, const Lanes& lanes,
                   LaneArray<float>& distances) {
    const std::size_t count = lanes.count;
    const double length = node.path->length();
    const auto duration = static_cast<double>(node.duration);
    const double lead = smoothLead(lanes);
    if (node.duration == 0) {
        std::fill_n(distances.begin(), count, static_cast<float>(length));
    } else if (easing.kind == Easing::Kind::Linear) {
        const double speed = length / duration;
        for (std::size_t item = 0; item < count; ++item) {
            const double distance = (lanes.time[item] + lead) * speed;
            distances[item] = static_cast<float>(distance < length ? distance : length);
        }
    } else {
        for (std::size_t item = 0; item < count; ++item) {
            const double progress = (lanes.time[item] + lead) / duration;
            distances[item] = static_cast<float>(ease(easing, progress) * length);
        }
    }
}

void findPlaces(const MeasuredPath& path, const LaneArray<float>& distances, std::size_t count,
                LaneArray<float>& x, LaneArray<float>& y) {
    // Trying a few segments in every lane at once is quicker than searching in each.
    constexpr std::size_t fewSegments = 10;
    if (path.segments().size() > fewSegments) {
        for (std::size_t item = 0; item < count; ++item) {
            const Vec place = path.segmentAt(distances[item]).placeAt(distances[item]);
            x[item] = place.x;
            y[item] = place.y;
        }
        return;
    }
    const MeasuredPath::Segment first = path.segments().front();
    for (std::size_t item = 0; item < count; ++item) {
        const Vec place = first.placeAt(distances[item]);
        x[item] = place.x;
        y[item] = place.y;
    }
    for (const MeasuredPath::Segment segment : path.segments().subspan(1)) {
        for (std::size_t item = 0; item < count; ++item) {
            const Vec place = segment.placeAt(distances[item]);
            x[item] = blend(distances[item] >= segment.start, place.x, x[item]);
            y[item] = blend(distances[item] >= segment.start, place.y, y[item]);
        }
    }
}

KS_WIDE void run(const PathRow& row, const Node& node, const Lanes& lanes, Channels& out) {
    const MeasuredPath& path = *node.path;
    LaneArray<float> distances;
    findDistances(node, row.easing, lanes, distances);
    LaneArray<float> x, y;
    findPlaces(path, distances, lanes.count, x, y);
    lanes.forEach([&](std::size_t item, std::size_t lane) {
        out.x[lane] += x[item];
        out.y[lane] += y[item];
    });
    if (node.has(Faces)) {
        lanes.forEach([&](std::size_t item, std::size_t lane) {
            out.heading[lane] = path.segmentAt(distances[item]).headingAt(distances[item]);
            out.hasHeading[lane] = 1;
        });
    }
    const auto duration = static_cast<double>(node.duration);
    if (out.wantsVelocity && !lanes.cut && lanes.time[0] < duration) {
        const double speed = path.length() / toSeconds(node.duration) *
                             easeSlope(row.easing, lanes.time[0] / duration);
        out.velocity += path.segmentAt(distances[0]).direction * static_cast<float>(speed);
    }
}

struct TweenSample {
    std::array<double, 3> value;
    /// Of the first two values, in a second.
    Vec rate;
};

/// A binary search with no branch on the time, which differs in each lane.
auto firstKeyAfter(std::span<const KeyRow> keys, Ticks time) {
    std::size_t first = 0;
    for (std::size_t left = keys.size(); left > 0; left /= 2) {
        const auto isPast = static_cast<std::size_t>(keys[first + left / 2].time <= time);
        first += isPast * (left - left / 2);
    }
    return keys.begin() + static_cast<std::ptrdiff_t>(first);
}

bool isBent(const KeyRow& key) {
    return key.bendFromX != 0 || key.bendFromY != 0 || key.bendToX != 0 || key.bendToY != 0;
}

/// One axis of a way that is bent, or whose axes ease apart: its value, and its rate in a second.
std::pair<double, float> axisAt(double from, double to, double bendFrom, double bendTo,
                                const Easing& easing, double progress, Ticks span, bool wantsRate) {
    const double eased = ease(easing, progress);
    const double value = from + (to - from) * eased + bulgeAt(bendFrom, bendTo, eased);
    if (!wantsRate) {
        return {value, 0.F};
    }
    const double bulgeSlope =
        3 * ((1 - eased) * (1 - 3 * eased) * bendFrom + eased * (2 - 3 * eased) * bendTo);
    return {value, static_cast<float>((to - from + bulgeSlope) * easeSlope(easing, progress) /
                                      toSeconds(span))};
}

TweenSample tweenAt(const Node& node, TweenProperty property, double time, bool wantsRate) {
    const bool adds = property == TweenProperty::Position || property == TweenProperty::Rotation;
    const auto to = firstKeyAfter(node.keys, static_cast<Ticks>(time));
    static constexpr KeyRow kNoMove{};
    static constexpr KeyRow kNoFactor{0, 1, 1, 1};
    const KeyRow& from = to != node.keys.begin() ? *(to - 1) : adds ? kNoMove : kNoFactor;
    if (to == node.keys.end()) {
        return {{from.first, from.second, from.third}, {}};
    }
    const Ticks span = to->time - from.time;
    const double progress = (time - static_cast<double>(from.time)) / static_cast<double>(span);
    if (hasTwoAxes(property) && (to->hasEasingY || isBent(*to))) {
        const auto [x, rateX] = axisAt(from.first, to->first, to->bendFromX, to->bendToX,
                                       to->easing, progress, span, wantsRate);
        const auto [y, rateY] =
            axisAt(from.second, to->second, to->bendFromY, to->bendToY,
                   to->hasEasingY ? to->easingY : to->easing, progress, span, wantsRate);
        return {{x, y, 0}, {rateX, rateY}};
    }
    const double eased = ease(to->easing, progress);
    const double slope = wantsRate ? easeSlope(to->easing, progress) / toSeconds(span) : 0;
    return {{from.first + (to->first - from.first) * eased,
             from.second + (to->second - from.second) * eased,
             from.third + (to->third - from.third) * eased},
            {static_cast<float>((to->first - from.first) * slope),
             static_cast<float>((to->second - from.second) * slope)}};
}

void run(const TweenRow& tween, const Node& node, const Lanes& lanes, Channels& out) {
    lanes.forEach([&](std::size_t item, std::size_t lane) {
        const auto [value, rate] =
            tweenAt(node, tween.property, lanes.time[item] + smoothLead(lanes),
                    out.wantsVelocity && !lanes.cut);
        const auto first = static_cast<float>(value[0]);
        const auto second = static_cast<float>(value[1]);
        switch (tween.property) {
        case TweenProperty::Position:
            out.x[lane] += first;
            out.y[lane] += second;
            out.velocity += rate;
            break;
        case TweenProperty::Rotation:
            out.turns[lane] += turnsFromDegrees(value[0]);
            break;
        case TweenProperty::Scale:
            out.scaleX[lane] *= first;
            out.scaleY[lane] *= second;
            break;
        case TweenProperty::Tint:
            for (std::size_t part = 0; part < 3; ++part) {
                out.tint[part][lane] *= static_cast<float>(std::clamp(value[part], 0.0, 1.0));
            }
            break;
        case TweenProperty::Opacity:
            out.tint[3][lane] *= std::clamp(first, 0.F, 1.F);
            break;
        }
    });
}

/// How far each lane is through the node's period, within 0..1.
LaneArray<float> phasesOf(const Node& node, const Lanes& lanes) {
    const Period period(node.rule.period);
    const double lead = smoothLead(lanes);
    LaneArray<float> phases;
    for (std::size_t item = 0; item < lanes.count; ++item) {
        phases[item] = period.phaseOf(lanes.time[item] + lead);
    }
    return phases;
}

KS_WIDE void run(const RotateNode& rotate, const Node& node, const Lanes& lanes, Channels& out) {
    const LaneArray<float> phases = phasesOf(node, lanes);
    const float way = rotate.clockwise ? 1.F : -1.F;
    lanes.forEach(
        [&](std::size_t item, std::size_t lane) { out.turns[lane] += way * phases[item]; });
}

KS_WIDE void run(const BlinkNode& /*blink*/, const Node& node, const Lanes& lanes, Channels& out) {
    const Period period(node.rule.period);
    const double halvesPerTick = 2 / period.ticks();
    lanes.forEach([&](std::size_t item, std::size_t lane) {
        const double rest = period.restOf(lanes.time[item]);
        out.hidden[lane] |= static_cast<std::int32_t>((rest + 0.5) * halvesPerTick);
    });
}

void run(const InvisibleNode& /*invisible*/, const Node& /*node*/, const Lanes& lanes,
         Channels& out) {
    lanes.forEach([&](std::size_t, std::size_t lane) { out.hidden[lane] = 1; });
}

void run(const ColorNode& color, const Node& node, const Lanes& lanes, Channels& out) {
    if (!color.cycles) {
        constexpr std::array<unsigned, 4> shifts{16, 8, 0, 24};
        for (std::size_t part = 0; part < 4; ++part) {
            const float level = static_cast<float>(color.tint >> shifts[part] & 255U) / 255;
            lanes.forEach([&](std::size_t, std::size_t lane) { out.tint[part][lane] *= level; });
        }
        return;
    }
    const LaneArray<float> phases = phasesOf(node, lanes);
    for (std::size_t part = 0; part < 3; ++part) {
        lanes.forEach([&](std::size_t item, std::size_t lane) {
            const float away = phases[item] - static_cast<float>(part) / 3;
            const float level = 2 - 6 * std::abs(away - nearestWhole(away));
            out.tint[part][lane] *= std::clamp(level, 0.F, 1.F);
        });
    }
}

/// Swings the scale from 1 to `1 + reach` and back.
KS_WIDE void swingScale(Vec reach, const Node& node, const Lanes& lanes, Channels& out) {
    const LaneArray<float> phases = phasesOf(node, lanes);
    lanes.forEach([&](std::size_t item, std::size_t lane) {
        const float swing = (1 - directionOf(phases[item]).x) / 2;
        out.scaleX[lane] *= 1 + reach.x * swing;
        out.scaleY[lane] *= 1 + reach.y * swing;
    });
}

void run(const PulsateNode& pulsate, const Node& node, const Lanes& lanes, Channels& out) {
    const auto reach = static_cast<float>(pulsate.factor - 1);
    swingScale({reach, reach}, node, lanes, out);
}

void run(const StretchNode& stretch, const Node& node, const Lanes& lanes, Channels& out) {
    const auto reach = static_cast<float>(stretch.factor - 1);
    swingScale(stretch.axis == Axis::X ? Vec{reach, 0} : Vec{0, reach}, node, lanes, out);
}

/// How much of an effect that fades is left in each lane.
LaneArray<float> strengthsOf(const Node& node, bool fades, const Lanes& lanes) {
    const double lossPerTick = fades ? 1 / static_cast<double>(node.duration) : 0;
    LaneArray<float> strengths;
    for (std::size_t item = 0; item < lanes.count; ++item) {
        strengths[item] = static_cast<float>(1 - lanes.time[item] * lossPerTick);
    }
    return strengths;
}

void run(const FlashNode& flash, const Node& node, const Lanes& lanes, Channels& out) {
    const LaneArray<float> strengths = strengthsOf(node, flash.fades, lanes);
    const Flash color = tintOf(flash.color);
    lanes.forEach([&](std::size_t item, std::size_t lane) {
        out.flash[lane] = combineFlashes(out.flash[lane], faded(color, strengths[item]));
    });
}

void run(const BlendNode& blending, const Node& /*node*/, const Lanes& lanes, Channels& out) {
    lanes.forEach([&](std::size_t, std::size_t lane) {
        out.blend[lane] = static_cast<std::int32_t>(blending.mode);
    });
}

void run(const ShakeNode& shake, const Node& node, const Lanes& lanes, Channels& out) {
    const LaneArray<float> strengths = strengthsOf(node, shake.fades, lanes);
    const Period period(shake.period);
    const Vec amplitude = vecOf(shake.amplitude);
    lanes.forEach([&](std::size_t item, std::size_t lane) {
        const auto jolt = static_cast<std::int64_t>(period.wholeIn(lanes.time[item]));
        const Chances chances(
            seedOf(seedOf(out.seeds[lane], node.row->id), static_cast<std::uint32_t>(jolt)));
        out.joltX[lane] += (2 * chances.first - 1) * amplitude.x * strengths[item];
        out.joltY[lane] += (2 * chances.second - 1) * amplitude.y * strengths[item];
    });
}

/// These change no pose themselves.
template <class Kind>
concept PoselessKind =
    ContainerKind<Kind> || std::is_same_v<Kind, UseRow> || std::is_same_v<Kind, AttachRow> ||
    std::is_same_v<Kind, EventRow> || std::is_same_v<Kind, EmitRow>;

void run(const PoselessKind auto& /*kind*/, const Node& /*node*/, const Lanes& /*lanes*/,
         Channels& /*out*/) {}

unsigned traitIf(bool holds, unsigned trait) {
    return holds ? trait : 0;
}

struct TraitsOf {
    unsigned operator()(const ClipNodeRow& /*clip*/) const {
        if (node.flipbook == nullptr || node.flipbook->cycle.empty()) {
            return 0;
        }
        return ShowsClip | traitIf(!node.flipbook->eventBeats.empty(), Reports) |
               traitIf(!node.flipbook->cues.empty(), Emits);
    }
    unsigned operator()(const PathRow& path) const {
        return path.facesDirection && node.path->length() > 0 ? Moves | Faces : Moves;
    }
    unsigned operator()(const TweenRow& tween) const {
        constexpr std::array byProperty{Moves, Turns, Scales, Tints, Tints};
        return byProperty[static_cast<std::size_t>(tween.property)];
    }
    unsigned operator()(const RotateNode& /*rotate*/) const { return Turns; }
    unsigned operator()(const BlinkNode& /*blink*/) const { return Hides; }
    unsigned operator()(const InvisibleNode& /*invisible*/) const { return Hides; }
    unsigned operator()(const ColorNode& /*color*/) const { return Tints; }
    unsigned operator()(const PulsateNode& /*pulsate*/) const { return Scales; }
    unsigned operator()(const StretchNode& /*stretch*/) const { return Scales; }
    unsigned operator()(const FlashNode& /*flash*/) const { return Flashes; }
    unsigned operator()(const BlendNode& /*blend*/) const { return Blends; }
    unsigned operator()(const ShakeNode& /*shake*/) const { return Shakes; }
    unsigned operator()(const AttachRow& attach) const {
        return traitIf(node.attached != nullptr,
                       Spawns | traitIf(attach.removeParent.time != kNone, MayBeRemoved));
    }
    unsigned operator()(const EmitRow& emitter) const {
        const bool hasArt = !emitter.plays.empty() || emitter.shows == PieceArt::Afterimage;
        return traitIf(hasArt && emitter.count > 0, Emits);
    }
    unsigned operator()(const EventRow& /*event*/) const {
        return Reports | traitIf(node.cues != nullptr, Emits);
    }
    unsigned operator()(const UseRow& /*use*/) const { return 0; }
    unsigned operator()(const ContainerKind auto& /*container*/) const { return 0; }

    const Node& node;
};

/// The largest that a Tween's first two values get, as `sizeOf` measures them.
float largestKey(const Node& node, Vec neutral, float (Vec::*sizeOf)() const) {
    float largest = (neutral.*sizeOf)();
    Vec from = neutral;
    for (const KeyRow& key : node.keys) {
        const Vec to{static_cast<float>(key.first), static_cast<float>(key.second)};
        const float overshoot =
            std::max(overshootOf(key.easing), key.hasEasingY ? overshootOf(key.easingY) : 0);
        const Vec beyond = (to - from) * overshoot;
        float reach = std::max(((to + beyond).*sizeOf)(), ((from - beyond).*sizeOf)());
        if (key.hasEasingY || isBent(key)) {
            // The axes can be at opposite ends of their ways, and a bulge grows as the cube of an
            // overshoot.
            const float wide = 1 + 2 * overshoot;
            const float bends = vecOf(Pair{key.bendFromX, key.bendFromY}).length() +
                                vecOf(Pair{key.bendToX, key.bendToY}).length();
            reach += wide * (to - from).length() + 2 * wide * wide * wide * bends;
        }
        largest = std::max(largest, reach);
        from = to;
    }
    return largest;
}

/// These neither move nor scale the sprite, and show no art.
template <class Kind>
concept StillKind =
    PoselessKind<Kind> || std::is_same_v<Kind, RotateNode> || std::is_same_v<Kind, BlinkNode> ||
    std::is_same_v<Kind, InvisibleNode> || std::is_same_v<Kind, ColorNode> ||
    std::is_same_v<Kind, FlashNode> || std::is_same_v<Kind, BlendNode>;

struct ExtentOf {
    static Extent scalingTo(double factor) {
        return {.scale = std::max(1.F, static_cast<float>(std::abs(factor)))};
    }

    Extent operator()(const ClipNodeRow& /*clip*/) const {
        return {.art = node.flipbook != nullptr ? node.flipbook->radius : 0};
    }
    Extent operator()(const PathRow& path) const {
        float furthest = 0;
        for (const MeasuredPath::Segment& segment : node.path->segments()) {
            furthest = std::max(furthest, segment.from.length());
        }
        const auto length = static_cast<float>(node.path->length());
        return {.sway = furthest + overshootOf(path.easing) * length};
    }
    Extent operator()(const TweenRow& tween) const {
        if (tween.property == TweenProperty::Position) {
            return {.sway = largestKey(node, {}, &Vec::length)};
        }
        return tween.property == TweenProperty::Scale
                   ? scalingTo(largestKey(node, {1, 1}, &Vec::largest))
                   : Extent{};
    }
    Extent operator()(const PulsateNode& pulsate) const { return scalingTo(pulsate.factor); }
    Extent operator()(const StretchNode& stretch) const { return scalingTo(stretch.factor); }
    Extent operator()(const ShakeNode& shake) const {
        return {.sway = vecOf(shake.amplitude).length()};
    }
    Extent operator()(const StillKind auto& /*still*/) const { return {}; }

    const Node& node;
};

} // namespace

Extent ownExtent(const Node& node) {
    return std::visit(ExtentOf{node}, node.row->settings);
}

unsigned ownTraits(const Node& node) {
    return std::visit(TraitsOf{node}, node.row->settings);
}

void runLeaf(const Node& node, const Lanes& lanes, Channels& out) {
    const auto change = [&] {
        std::visit([&](const auto& kind) { run(kind, node, lanes, out); }, node.row->settings);
    };
    node.has(Pivots) ? out.holdStill(node.pivot, lanes, change) : change();
}

} // namespace ks::runtime
