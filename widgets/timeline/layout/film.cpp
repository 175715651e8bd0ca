#include "widgets/timeline/layout/film.h"

#include <algorithm>

namespace ks {
namespace {

constexpr std::int64_t kFramesOfALoop = 1 << 24;

/// The clip's own time that a Clip node has reached; the starts of its steps are rounded.
Ticks timeAtSpeed(Ticks time, double speed) {
    return speed == 1 ? time : roundTicks((static_cast<double>(time) + 0.5) * speed);
}

} // namespace

Film::Film(const Timeline& timeline, const Node& node)
    : m_timeline(timeline), m_plays(timeline.resolved(node).plays),
      m_speed(timeline.resolved(node).clipSettings.speed),
      m_count(std::min(timeline.stepsBefore(m_plays, kLongestTime), kFramesOfALoop)) {}

Ticks Film::start(std::int64_t frame) const {
    return atSpeed(m_timeline.markerTime(m_plays, {.at = frame}), m_speed);
}

const Step* Film::step(std::int64_t frame) const {
    return m_timeline.stepAt(m_plays, m_timeline.markerTime(m_plays, {.at = frame}));
}

std::int64_t Film::frameAt(Ticks time) const {
    const std::int64_t begun = m_timeline.stepsBefore(
        m_plays, addTicks(timeAtSpeed(std::max<Ticks>(time, 0), m_speed), 1));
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
