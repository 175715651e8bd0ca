#include "widgets/timeline/layout/step_geometry.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

constexpr double kEdgeReach = 5;
constexpr double kWidestFlag = 160;
constexpr double kLetterWidth = 7.5;

} // namespace

StepGeometry::StepGeometry(const Clip& clip, const StepStrip& strip, const TimeAxis& axis,
                           double room, BadgesWidth badges)
    : m_clip(clip), m_strip(strip), m_axis(axis), m_badges(std::move(badges)) {
    for (const Step& step : clip.steps) {
        m_eventLines = std::max(m_eventLines, static_cast<int>(step.events.size()));
    }
    m_cardHeight = std::clamp(room - kTop - 14 - m_eventLines * kEventHeight, 52.0, 160.0);
}

QRectF StepGeometry::cardRect(int step) const {
    const double left = std::round(m_axis.xOf(m_strip.start(step)));
    const double width = std::round(m_axis.xOf(m_strip.start(step + 1))) - left;
    const double gap = width > 40 ? 3 : width > 8 ? 1 : 0;
    return {left + std::ceil(gap / 2), kTop, std::max(width - gap, 1.0), m_cardHeight};
}

QRectF StepGeometry::eventRect(int step, int event) const {
    const double left = cardRect(step).left();
    const QString& name = m_clip.steps[step].events[event];
    double width = std::min(20 + m_badges(name) + kLetterWidth * name.size(), kWidestFlag);
    for (int next = step + 1; next < m_strip.count() && cardRect(next).left() < left + width;
         ++next) {
        if (m_clip.steps[next].events.size() > event) {
            width = std::max(cardRect(next).left() - left - 1, 1.0);
        }
    }
    return {left, eventsTop() + event * kEventHeight, std::round(width), kEventHeight - 2};
}

StepHit StepGeometry::hit(QPointF point) const {
    using Part = StepHit::Part;
    if (point.y() < 0 || point.y() >= height() || m_strip.count() == 0) {
        return {};
    }
    const Ticks place = m_axis.timeAt(point.x());
    const int step = m_strip.stepAt(place);
    if (point.y() >= eventsTop()) {
        const int line = static_cast<int>((point.y() - eventsTop()) / kEventHeight);
        for (const int near : m_strip.stepsBetween(m_axis.timeAt(point.x() - kWidestFlag), place)) {
            if (line < m_clip.steps[near].events.size() &&
                point.x() <= eventRect(near, line).right()) {
                return {Part::Event, near, line};
            }
        }
        return {step < 0 ? Part::Nothing : Part::EventLane, step};
    }
    const int gap = m_strip.gapNear(place);
    const double reach = step < 0 ? kEdgeReach : std::min(kEdgeReach, cardRect(step).width() / 4);
    if (gap > 0 && std::abs(m_axis.xOf(m_strip.start(gap)) - point.x()) <= reach) {
        return {Part::End, gap - 1};
    }
    return {step < 0 ? Part::Nothing : Part::Card, step};
}

} // namespace ks
