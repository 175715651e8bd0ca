// Which steps a Timeline's clips and animations play, and when.
#include "project/time/timeline.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

struct ShownStep {
    const Step* step = nullptr;
    /// How long ago its Clip node started. Of several, the youngest shows.
    Ticks age = kEndless;
};

/// Half a tick earlier, because the starts of steps are rounded to the nearest tick.
std::int64_t stepsOfClipBefore(const ResolvedNode& node, Ticks time) {
    const double clipTime = std::ceil((static_cast<double>(time) - 0.5) * node.clipSettings.speed);
    return clipStepsBefore(*node.clip, roundTicks(clipTime));
}

/// With `isCut`, the node was cut off a tick after `time`.
ShownStep shownStep(const ResolvedNode& node, Ticks time, bool isCut) {
    if (!node.lead || time < 0) {
        return {};
    }
    if (node.clip) {
        const bool shows = node.clipSettings.keep || (!isCut && time < node.duration);
        const std::int64_t played =
            std::max<std::int64_t>(stepsOfClipBefore(node, addTicks(time, 1)) - 1, 0);
        return shows ? ShownStep{&playedStep(*node.clip, played), time} : ShownStep{};
    }
    if (const Ticks pass = node.pass(); pass > 0) {
        time -= std::min(time, node.duration - 1) / pass * pass;
    }
    ShownStep youngest;
    for (const ResolvedNode::Child& child : node.children) {
        const Ticks past = node.cuts(child) ? std::max<Ticks>(time - node.duration + 1, 0) : 0;
        ShownStep shown = shownStep(*child.node, time - past - child.start, isCut || past > 0);
        shown.age = addTicks(shown.age, past);
        youngest = shown.age <= youngest.age ? shown : youngest;
    }
    return youngest;
}

} // namespace

const Step* Timeline::stepAt(Id playable, Ticks time) const {
    return fitsLimits(playable) ? shownStep(root(playable), time, false).step : nullptr;
}

Ticks Timeline::markerTime(Id playable, const Marker& marker) const {
    if (marker.unit == Marker::Unit::Time) {
        return marker.at;
    }
    const std::int64_t total = stepsBefore(playable, kLongestTime);
    if (marker.at >= total) {
        if (marker.at > total) {
            return kEndless;
        }
        return total == 0 ? 0 : duration(playable);
    }
    if (const Clip* clip = entry(playable).playable.clip) {
        return playedStepStart(*clip, marker.at);
    }
    // The step starts at the last time that has no more than `marker.at` steps before it.
    Ticks low = 0;
    Ticks high = std::min(duration(playable), kLongestTime);
    while (high - low > 1) {
        const Ticks middle = low + (high - low) / 2;
        (stepsBefore(playable, middle) <= marker.at ? low : high) = middle;
    }
    return low;
}

std::int64_t Timeline::stepsBefore(Id playable, Ticks time) const {
    return fitsLimits(playable) ? stepsBefore(root(playable), time) : 0;
}

std::int64_t Timeline::stepsBefore(const ResolvedNode& node, Ticks time) const {
    if (time <= 0 || !node.lead) {
        return 0;
    }
    if (time < node.duration) {
        return countSteps(node, time);
    }
    if (const auto known = m_stepTotals.find(&node); known != m_stepTotals.end()) {
        return known->second;
    }
    const std::int64_t total = countSteps(node, node.duration);
    m_stepTotals.emplace(&node, total);
    return total;
}

// Counts add and multiply as times do, so that they too stop short of overflow.
std::int64_t Timeline::countSteps(const ResolvedNode& node, Ticks time) const {
    if (node.clip) {
        return stepsOfClipBefore(node, time);
    }
    if (const Ticks pass = node.pass(); pass > 0) {
        const ResolvedNode& child = *node.children[0].node;
        const std::int64_t earlier = time < pass ? 0 : stepsBefore(child, pass);
        return addTicks(multiplyTicks(earlier, time / pass), stepsBefore(child, time % pass));
    }
    std::int64_t count = 0;
    for (auto child = node.children.begin(); child != node.children.end() && child->start < time;
         ++child) {
        count = addTicks(count, stepsBefore(*child->node, time - child->start));
    }
    return count;
}

} // namespace ks
