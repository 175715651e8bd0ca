#include "widgets/timeline/layout/film.h"

#include "project/lookup.h"

#include <algorithm>

namespace ks {
namespace {

constexpr std::int64_t kFramesOfALoop = 1 << 24;

} // namespace

Film::Film(const Project& project, const Timing& timing, const Node& node) : m_timing(timing) {
    if (const auto* clip = std::get_if<ClipNode>(&node.data)) {
        m_clip = findClip(project, clip->clip);
        m_speed = clip->speed;
    } else if (const auto* attach = std::get_if<AttachNode>(&node.data)) {
        m_clip = timing.leadingClip(attach->plays);
        m_child = attach->plays;
    }
    if (m_clip && !m_clip->steps.empty()) {
        m_count =
            m_clip->passes == 0 ? kFramesOfALoop : stepOrder(*m_clip).playedIn(m_clip->passes);
    }
}

Ticks Film::start(std::int64_t frame) const {
    if (m_child != kNoId) {
        return m_timing.markerTime(m_child, {.at = frame});
    }
    return roundTicks(static_cast<double>(playedStepStart(*m_clip, frame)) / m_speed);
}

const Step& Film::step(std::int64_t frame) const {
    return m_clip->steps[stepOrder(*m_clip).stepAt(frame)];
}

std::int64_t Film::frameAt(Ticks time) const {
    std::int64_t low = 0;
    std::int64_t high = m_count;
    while (high - low > 1) {
        const std::int64_t middle = low + (high - low) / 2;
        (start(middle) <= time ? low : high) = middle;
    }
    return low;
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
