#include "project/time/loop.h"

#include "project/time/timeline.h"
#include "runtime/play/node.h"

#include <algorithm>
#include <numeric>

namespace ks {
namespace {

constexpr Ticks kLongestCommonPeriod = 30 * kTicksPerSecond;

/// `Tree` is a TimeTree.
template <class Tree>
class LoopFinder {
public:
    Loop of(const Tree& node) {
        // Many nodes can share what they use or attach.
        if (const auto known = m_known.find(&node); known != m_known.end()) {
            return known->second;
        }
        Loop loop = ofUnmuted(node);
        if (node.muted) {
            loop = {node.duration == kEndless ? 0 : node.duration, 0, 0, loop.settled,
                    loop.longestPeriod};
        }
        return m_known[&node] = loop;
    }

private:
    Loop ofUnmuted(const Tree& node) {
        if (node.attached) {
            const Loop child = of(*node.attached);
            return node.duration > 0 ? child
                                     : Loop{.warmUp = addTicks(child.intro, child.warmUp),
                                            .period = child.period};
        }
        Loop loop;
        for (const auto& [child, start] : node.children) {
            loop = start == kEndless ? loop : loop.with(of(*child), start);
        }
        if (node.duration != kEndless) {
            return {.intro = node.duration, .warmUp = loop.warmUp, .settled = node.duration};
        }
        if (node.children.empty()) {
            const Ticks period = node.rule.period;
            return {.period = period, .longestPeriod = period > 0 ? period : kTicksPerSecond};
        }
        const Ticks pass = node.pass();
        return pass > 0 ? Loop{.warmUp = loop.warmUp, .period = pass, .longestPeriod = pass} : loop;
    }

    std::unordered_map<const Tree*, Loop> m_known;
};

Ticks commonPeriod(Ticks first, Ticks second) {
    const Ticks common =
        first > 0 && second > 0 ? multiplyTicks(first / std::gcd(first, second), second) : kEndless;
    return common <= kLongestCommonPeriod ? common : std::max(first, second);
}

} // namespace

Loop Loop::with(const Loop& other, Ticks start) const {
    const Ticks seen = start > 0 ? std::max(other.settled, other.longestPeriod) : other.settled;
    return {.intro = std::max(intro, addTicks(start, other.intro)),
            .warmUp = std::max(warmUp, other.warmUp),
            .period = commonPeriod(period, other.period),
            .settled = std::max(settled, addTicks(start, seen)),
            .longestPeriod = std::max(longestPeriod, other.longestPeriod)};
}

Ticks Loop::previewLength() const {
    const Ticks end = std::min(settled, kLongestTime);
    const Ticks cycle = std::min(longestPeriod, kLongestTime);
    if (cycle == 0) {
        return end;
    }
    return std::min(kLongestTime, std::max<Ticks>(1, (end + cycle - 1) / cycle) * cycle);
}

Loop findLoop(const ResolvedNode& root) {
    return LoopFinder<ResolvedNode>().of(root);
}

Loop findLoop(const runtime::Node& root) {
    return LoopFinder<runtime::Node>().of(root);
}

} // namespace ks
