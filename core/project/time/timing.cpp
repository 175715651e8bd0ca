#include "project/time/timing.h"

#include "project/queries/link_order.h"
#include "project/queries/lookup.h"
#include "runtime/limits.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

constexpr int kFarPastLimits = 1 << 28;

Ticks playedStepDuration(const Clip& clip, std::int64_t played) {
    return clip.steps[static_cast<std::size_t>(stepOrder(clip).stepAt(played))].duration;
}

Ticks sumOfPlayedSteps(const Clip& clip, std::int64_t count) {
    Ticks sum = 0;
    for (std::int64_t played = 0; played < count; ++played) {
        sum = addTicks(sum, playedStepDuration(clip, played));
    }
    return sum;
}

std::int64_t clipStepsBefore(const Clip& clip, Ticks time) {
    const Ticks cycle = cycleDuration(clip);
    if (cycle <= 0 || time <= 0) {
        return 0;
    }
    time = std::min({time, clipDuration(clip), kLongestTime});
    std::int64_t played = time / cycle * stepOrder(clip).cycleLength();
    for (Ticks left = time % cycle; left > 0; ++played) {
        left -= playedStepDuration(clip, played);
    }
    return played;
}

Ticks atSpeed(Ticks time, double speed) {
    return time == kEndless || speed == 1 ? time : roundTicks(static_cast<double>(time) / speed);
}

Ticks pathDuration(const PathNode& path) {
    if (path.duration) {
        return *path.duration;
    }
    const double length = pathLength(path);
    return length > 0 ? fromSeconds(length / path.speed) : 0;
}

Ticks repeatDuration(const RepeatNode& repeat, Ticks child) {
    if (repeat.count > 0) {
        return multiplyTicks(child, repeat.count);
    }
    return child == 0 ? 0 : kEndless;
}

} // namespace

StepOrder stepOrder(const Clip& clip) {
    return {static_cast<std::int64_t>(clip.steps.size()), clip.direction};
}

Ticks passDuration(const Clip& clip) {
    return sumOfPlayedSteps(clip, stepOrder(clip).steps);
}

Ticks cycleDuration(const Clip& clip) {
    return sumOfPlayedSteps(clip, stepOrder(clip).cycleLength());
}

Ticks clipDuration(const Clip& clip) {
    if (clip.steps.empty()) {
        return 0;
    }
    return clip.passes > 0 ? playedStepStart(clip, stepOrder(clip).playedIn(clip.passes))
                           : kEndless;
}

Ticks playedStepStart(const Clip& clip, std::int64_t played) {
    const std::int64_t cycle = stepOrder(clip).cycleLength();
    if (cycle == 0 || played <= 0) {
        return 0;
    }
    return addTicks(multiplyTicks(cycleDuration(clip), played / cycle),
                    sumOfPlayedSteps(clip, played % cycle));
}

Ticks leafPeriod(const NodeData& data) {
    if (const auto* colour = std::get_if<ColorNode>(&data); colour && !colour->cycles) {
        return 0;
    }
    return std::visit(
        [](const auto& leaf) -> Ticks {
            if constexpr (requires { leaf.interval; }) {
                return 2 * leaf.interval;
            } else if constexpr (requires { leaf.period; }) {
                return leaf.period;
            } else {
                return 0;
            }
        },
        data);
}

std::vector<runtime::PathPoint> pathPoints(const PathNode& path) {
    std::vector<runtime::PathPoint> points;
    points.reserve(path.waypoints.size());
    for (const Waypoint& waypoint : path.waypoints) {
        const QPointF handle = waypoint.handle.value_or(QPointF());
        points.push_back({static_cast<float>(waypoint.point.x()),
                          static_cast<float>(waypoint.point.y()), waypoint.handle.has_value(),
                          static_cast<float>(handle.x()), static_cast<float>(handle.y())});
    }
    return points;
}

double pathLength(const PathNode& path) {
    const auto points = pathPoints(path);
    const auto line = runtime::flatten({points, path.curved, path.closed});
    return line.empty() ? 0 : line.back().distance;
}

Timing::Timing(Project project) : m_project(std::move(project)) {
    for (const auto& clip : m_project.clips) {
        const Clip* lead = clip->steps.empty() ? nullptr : clip.get();
        m_playables[clip->id] = {clip.get(), nullptr, {clipDuration(*clip), lead}};
    }
    for (const auto& group : inLinkOrder(m_project)) {
        std::unordered_set<Id> members;
        for (const Animation* animation : group) {
            members.insert(animation->id);
        }
        for (const Animation* animation : group) {
            forEachNode(animation->root, [&](const Node& node) {
                if (members.contains(linkOf(node)) &&
                    !std::holds_alternative<ClipNode>(node.data)) {
                    m_cyclicLinks.insert(&node);
                }
            });
            record(animation->root);
            m_playables[animation->id] = {nullptr, animation, measure(animation->root)};
        }
    }
}

Ticks Timing::duration(Id id) const {
    return playable(id).measure.duration;
}

Ticks Timing::duration(const Node& node) const {
    return measure(node).duration;
}

bool Timing::isInCycle(const Node& node) const {
    return m_cyclicLinks.contains(&node);
}

bool Timing::fitsLimits(Id id) const {
    const Measure& whole = playable(id).measure;
    return whole.levels <= limits::kNesting && whole.nodes <= limits::kExpandedNodes;
}

const Clip* Timing::leadingClip(Id id) const {
    return playable(id).measure.lead;
}

Ticks Timing::markerTime(Id id, const Marker& marker) const {
    if (marker.unit == Marker::Unit::Time) {
        return marker.at;
    }
    const std::int64_t total = stepsBefore(id, kLongestTime);
    if (marker.at >= total) {
        if (marker.at > total) {
            return kEndless;
        }
        return total == 0 ? 0 : duration(id);
    }
    if (const Clip* clip = playable(id).clip) {
        return playedStepStart(*clip, marker.at);
    }
    // The step starts at the last time that has no more than `marker.at` steps before it.
    Ticks low = 0;
    Ticks high = std::min(duration(id), kLongestTime);
    while (high - low > 1) {
        const Ticks middle = low + (high - low) / 2;
        (stepsBefore(id, middle) <= marker.at ? low : high) = middle;
    }
    return low;
}

std::int64_t Timing::stepsBefore(Id id, Ticks time) const {
    const Playable& found = playable(id);
    if (found.clip) {
        return clipStepsBefore(*found.clip, time);
    }
    return found.animation && fitsLimits(id) ? stepsBefore(found.animation->root, time) : 0;
}

const Timing::Playable& Timing::playable(Id id) const {
    static constexpr Playable kNothing{nullptr, nullptr, {0, nullptr, 0, 0, 0}};
    const auto found = m_playables.find(id);
    return found == m_playables.end() ? kNothing : found->second;
}

const Timing::Playable& Timing::linked(const Node& node) const {
    const Playable& target = playable(linkOf(node));
    const bool wrongKind = (std::holds_alternative<ClipNode>(node.data) && !target.clip) ||
                           (std::holds_alternative<UseNode>(node.data) && !target.animation);
    return wrongKind || isInCycle(node) ? playable(kNoId) : target;
}

void Timing::record(const Node& node) {
    for (const Node& child : node.children) {
        record(child);
    }
    m_nodes.try_emplace(&node, measure(node));
}

Timing::Measure Timing::measure(const Node& node) const {
    if (const auto known = m_nodes.find(&node); known != m_nodes.end()) {
        return known->second;
    }
    Measure result = isContainer(node.data) ? measureContainer(node) : measureLeaf(node);
    result.levels = std::min(result.levels + 1, kFarPastLimits);
    result.nodes = std::min(result.nodes + 1, kFarPastLimits);
    if (node.muted) {
        result.lead = nullptr;
    }
    return result;
}

Timing::Measure Timing::measureLeaf(const Node& node) const {
    const Measure& target = linked(node).measure;
    if (const auto* clip = std::get_if<ClipNode>(&node.data)) {
        return {target.duration == 0 ? 0 : atSpeed(target.duration, clip->speed), target.lead};
    }
    if (const auto* path = std::get_if<PathNode>(&node.data)) {
        return {pathDuration(*path)};
    }
    if (const auto* tween = std::get_if<TweenNode>(&node.data)) {
        return {tween->keys.empty() ? 0 : tween->keys.back().time};
    }
    if (const auto* attach = std::get_if<AttachNode>(&node.data)) {
        return {attach->waits ? target.duration : 0};
    }
    if (std::holds_alternative<UseNode>(node.data)) {
        return target;
    }
    return {std::holds_alternative<EventNode>(node.data) ? 0 : kEndless};
}

Timing::Measure Timing::measureContainer(const Node& node) const {
    const auto* composite = std::get_if<CompositeNode>(&node.data);
    const auto* delayed = std::get_if<DelayedNode>(&node.data);
    Measure result{delayed ? delayed->wait : 0};
    for (const Node& childNode : node.children) {
        const Measure child = measure(childNode);
        const Ticks leadStart = addTicks(composite ? 0 : result.duration, child.leadStart);
        if (child.lead && (!result.lead || leadStart <= result.leadStart)) {
            result.lead = child.lead;
            result.leadStart = leadStart;
        }
        if (!composite) {
            result.duration = addTicks(result.duration, child.duration);
        } else if (composite->endsWithShortest && &childNode != &node.children.front()) {
            result.duration = std::min(result.duration, child.duration);
        } else {
            result.duration = std::max(result.duration, child.duration);
        }
        result.levels = std::max(result.levels, child.levels);
        result.nodes = std::min(result.nodes + child.nodes, kFarPastLimits);
    }
    if (const auto* timed = std::get_if<TimedNode>(&node.data)) {
        result.duration = timed->duration;
    } else if (const auto* repeat = std::get_if<RepeatNode>(&node.data)) {
        result.duration = repeatDuration(*repeat, result.duration);
    }
    return result;
}

std::int64_t Timing::stepsBefore(const Node& node, Ticks time) const {
    const Measure whole = measure(node);
    if (time <= 0 || !whole.lead) {
        return 0;
    }
    if (time < whole.duration) {
        return countSteps(node, time);
    }
    if (const auto known = m_stepTotals.find(&node); known != m_stepTotals.end()) {
        return known->second;
    }
    const std::int64_t total = countSteps(node, whole.duration);
    m_stepTotals.emplace(&node, total);
    return total;
}

// Counts add and multiply as times do, so that they too stop short of overflow.
std::int64_t Timing::countSteps(const Node& node, Ticks time) const {
    if (const auto* clip = std::get_if<ClipNode>(&node.data)) {
        // Half a tick earlier, because the starts of steps are rounded to the nearest tick.
        const double clipTime = std::ceil((static_cast<double>(time) - 0.5) * clip->speed);
        return clipStepsBefore(*linked(node).clip, roundTicks(clipTime));
    }
    if (std::holds_alternative<UseNode>(node.data)) {
        return stepsBefore(linked(node).animation->root, time);
    }
    if (std::holds_alternative<RepeatNode>(node.data)) {
        const Node& child = node.children.front();
        const Ticks pass = std::max<Ticks>(duration(child), 1);
        const std::int64_t earlier = time < pass ? 0 : stepsBefore(child, pass);
        return addTicks(multiplyTicks(earlier, time / pass), stepsBefore(child, time % pass));
    }
    if (const auto* delayed = std::get_if<DelayedNode>(&node.data)) {
        time -= delayed->wait;
    }
    std::int64_t count = 0;
    for (auto child = node.children.begin(); child != node.children.end() && time > 0; ++child) {
        count = addTicks(count, stepsBefore(*child, time));
        if (std::holds_alternative<SequentialNode>(node.data)) {
            time -= duration(*child);
        }
    }
    return count;
}

} // namespace ks
