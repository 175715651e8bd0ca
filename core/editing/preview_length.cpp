#include "editing/preview_length.h"

#include "project/queries/lookup.h"

#include <algorithm>

namespace ks {
namespace {

class ExtentFinder {
public:
    ExtentFinder(const Project& project, const Timing& timing)
        : m_project(project), m_timing(timing) {}

    Extent of(Id playable) {
        if (const Ticks duration = m_timing.duration(playable); duration != kEndless) {
            return {duration, 0};
        }
        if (const Clip* clip = findClip(m_project, playable)) {
            return {0, cycleDuration(*clip)};
        }
        if (!m_known.contains(playable)) {
            const Extent extent = of(findAnimation(m_project, playable)->root);
            m_known.emplace(playable, extent);
        }
        return m_known.at(playable);
    }

private:
    Extent of(const Node& node) {
        if (const Ticks duration = m_timing.duration(node); duration != kEndless) {
            return {duration, 0};
        }
        if (const auto* clip = std::get_if<ClipNode>(&node.data)) {
            return {0, roundTicks(static_cast<double>(of(clip->clip).length()) / clip->speed)};
        }
        if (const Id link = linkOf(node); link != kNoId) {
            return of(link);
        }
        if (isContainer(node.data)) {
            return ofContainer(node);
        }
        const Ticks period = leafPeriod(node.data);
        return {0, period > 0 ? period : kTicksPerSecond};
    }

    Extent ofContainer(const Node& node) {
        const auto* delayed = std::get_if<DelayedNode>(&node.data);
        Ticks start = delayed ? delayed->wait : 0;
        Extent extent;
        for (const Node& child : node.children) {
            extent = extent.with(of(child), start);
            if (std::holds_alternative<SequentialNode>(node.data)) {
                start = addTicks(start, m_timing.duration(child));
            }
            if (start == kEndless) {
                break;
            }
        }
        const bool repeats = std::holds_alternative<RepeatNode>(node.data) && extent.cycle == 0;
        return repeats ? Extent{0, extent.settled} : extent;
    }

    const Project& m_project;
    const Timing& m_timing;
    std::unordered_map<Id, Extent> m_known;
};

} // namespace

Extent Extent::with(const Extent& other, Ticks start) const {
    // What is endless and starts late deserves a cycle of its own.
    const Ticks reach = start > 0 ? std::max(other.settled, other.cycle) : other.settled;
    return {std::max(settled, addTicks(start, reach)), std::max(cycle, other.cycle)};
}

Ticks Extent::length() const {
    const Ticks end = std::min(settled, kLongestTime);
    const Ticks period = std::min(cycle, kLongestTime);
    if (period == 0) {
        return end;
    }
    return std::min(kLongestTime, std::max<Ticks>(1, (end + period - 1) / period) * period);
}

Extent extentOf(const Project& project, const Timing& timing, Id playable) {
    return ExtentFinder(project, timing).of(playable);
}

} // namespace ks
