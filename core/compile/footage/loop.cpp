#include "compile/footage/loop.h"

#include "project/queries/lookup.h"

#include <numeric>

namespace ks {
namespace {

constexpr Ticks kLongestCommonPeriod = 30 * kTicksPerSecond;

class LoopFinder {
public:
    LoopFinder(const Project& project, const Timing& timing)
        : m_project(project), m_timing(timing) {}

    Loop of(Id playable) {
        if (const Clip* clip = findClip(m_project, playable)) {
            return clip->passes == 0 ? Loop{.period = cycleDuration(*clip)}
                                     : Loop{.intro = clipDuration(*clip)};
        }
        // The entry is made first, so that an animation that leads back to itself adds nothing.
        const Animation* animation = findAnimation(m_project, playable);
        if (m_known.try_emplace(playable).second && animation && m_timing.fitsLimits(playable)) {
            const Loop loop = of(animation->root);
            m_known[playable] = loop;
        }
        return m_known[playable];
    }

private:
    Loop of(const Node& node) {
        const Ticks duration = m_timing.duration(node);
        if (node.muted) {
            return {.intro = duration == kEndless ? 0 : duration};
        }
        if (const auto* clip = std::get_if<ClipNode>(&node.data); clip && duration == kEndless) {
            return {.period = roundTicks(double(of(clip->clip).period) / clip->speed)};
        }
        if (const auto* attach = std::get_if<AttachNode>(&node.data); attach && !attach->waits) {
            const Loop child = of(attach->plays);
            return {.warmUp = addTicks(child.intro, child.warmUp), .period = child.period};
        }
        if (isContainer(node.data)) {
            return ofContainer(node, duration);
        }
        if (const Id link = linkOf(node); link != kNoId && !std::get_if<ClipNode>(&node.data)) {
            return of(link);
        }
        return duration == kEndless ? Loop{.period = leafPeriod(node.data)}
                                    : Loop{.intro = duration};
    }

    Loop ofContainer(const Node& node, Ticks duration) {
        const auto* delayed = std::get_if<DelayedNode>(&node.data);
        Ticks start = delayed ? delayed->wait : 0;
        Loop loop;
        for (const Node& child : node.children) {
            Loop part = of(child);
            part.intro = addTicks(part.intro, start);
            loop = together(loop, part);
            if (std::holds_alternative<SequentialNode>(node.data)) {
                start = addTicks(start, m_timing.duration(child));
            }
            if (start == kEndless) {
                break;
            }
        }
        if (duration != kEndless) {
            return {.intro = duration, .warmUp = loop.warmUp};
        }
        if (std::holds_alternative<RepeatNode>(node.data) && !node.children.empty()) {
            if (const Ticks pass = m_timing.duration(node.children[0]); pass != kEndless) {
                return {.warmUp = loop.warmUp, .period = pass};
            }
        }
        return loop;
    }

    const Project& m_project;
    const Timing& m_timing;
    std::unordered_map<Id, Loop> m_known;
};

} // namespace

Loop findLoop(const Project& project, const Timing& timing, Id playable) {
    return LoopFinder(project, timing).of(playable);
}

Loop together(const Loop& first, const Loop& second) {
    Ticks period = std::max(first.period, second.period);
    if (first.period > 0 && second.period > 0) {
        const Ticks common =
            multiplyTicks(first.period / std::gcd(first.period, second.period), second.period);
        period = common <= kLongestCommonPeriod ? common : period;
    }
    return {std::max(first.intro, second.intro), std::max(first.warmUp, second.warmUp), period};
}

} // namespace ks
