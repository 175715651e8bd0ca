#include "widgets/timeline/layout/film.h"

#include "project/queries/lookup.h"

#include <algorithm>

namespace ks {
namespace {

constexpr std::int64_t kFramesOfALoop = 1 << 24;

/// The clip's own time that a Clip node has reached; the starts of its steps are rounded.
Ticks timeAtSpeed(Ticks time, double speed) {
    return speed == 1 ? time : roundTicks((static_cast<double>(time) + 0.5) * speed);
}

} // namespace

Film::Film(const Project& project, const Timing& timing, const Node& node)
    : m_project(project), m_timing(timing), m_plays(timing.isInCycle(node) ? kNoId : linkOf(node)),
      m_count(std::min(timing.stepsBefore(m_plays, kLongestTime), kFramesOfALoop)) {
    if (const auto* clip = std::get_if<ClipNode>(&node.data)) {
        m_speed = clip->speed;
    }
}

Ticks Film::start(std::int64_t frame) const {
    const Ticks time = m_timing.markerTime(m_plays, {.at = frame});
    return m_speed == 1 ? time : roundTicks(static_cast<double>(time) / m_speed);
}

const Step* Film::step(std::int64_t frame) const {
    return stepAt(m_plays, m_timing.markerTime(m_plays, {.at = frame}));
}

const Step* Film::stepAt(Id playable, Ticks time) const {
    if (const Animation* animation = findAnimation(m_project, playable)) {
        return stepAt(animation->root, time);
    }
    const Clip* clip = m_timing.leadingClip(playable);
    const std::int64_t played = m_timing.stepsBefore(playable, addTicks(time, 1)) - 1;
    return clip && played >= 0 ? &clip->steps[stepOrder(*clip).stepAt(played)] : nullptr;
}

const Step* Film::stepAt(const Node& node, Ticks time) const {
    if (node.muted || time < 0 || time >= m_timing.duration(node)) {
        return nullptr;
    }
    if (const auto* clip = std::get_if<ClipNode>(&node.data)) {
        return stepAt(clip->clip, timeAtSpeed(time, clip->speed));
    }
    if (const auto* use = std::get_if<UseNode>(&node.data)) {
        return stepAt(use->animation, time);
    }
    if (const auto* delayed = std::get_if<DelayedNode>(&node.data)) {
        time -= delayed->wait;
    } else if (std::holds_alternative<RepeatNode>(node.data)) {
        time %= m_timing.duration(node.children.front());
    }
    const Step* shown = nullptr;
    for (auto child = node.children.begin(); child != node.children.end() && time >= 0; ++child) {
        const Step* own = stepAt(*child, time);
        shown = own ? own : shown;
        time -= std::holds_alternative<SequentialNode>(node.data) ? m_timing.duration(*child) : 0;
    }
    return shown;
}

std::int64_t Film::frameAt(Ticks time) const {
    const std::int64_t begun =
        m_timing.stepsBefore(m_plays, addTicks(timeAtSpeed(std::max<Ticks>(time, 0), m_speed), 1));
    return std::max<std::int64_t>(std::min(begun, m_count) - 1, 0);
}

Marker Film::markerNear(Ticks time) const {
    if (isEmpty()) {
        return {Marker::Unit::Time, std::max<Ticks>(time, 0)};
    }
    const std::int64_t frame = frameAt(time);
    const Ticks next = start(frame + 1);
    const bool nextIsNearer =
        frame + 1 < m_count && next != kEndless && next - time < time - start(frame);
    return {Marker::Unit::Frame, nextIsNearer ? frame + 1 : frame};
}

} // namespace ks
