#include "widgets/timeline/layout/time_axis.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

constexpr double kFewestPixelsPerSecond = 0.005;
constexpr double kMostPixelsPerSecond = 20'000;
constexpr double kFarOutside = 4000;
constexpr double kFurthestScroll = 2e9;
constexpr double kLabelRoom = 64;

double limitedScale(double pixelsPerSecond) {
    return std::clamp(pixelsPerSecond, kFewestPixelsPerSecond, kMostPixelsPerSecond);
}

} // namespace

void TimeAxis::setEdges(double left, double right) {
    m_left = left;
    m_right = std::max(right, left + 4 * kMargin);
}

double TimeAxis::xOf(Ticks time) const {
    return std::clamp(m_left + kMargin + widthOf(time) - m_scroll, m_left - kFarOutside,
                      m_right + kFarOutside);
}

Ticks TimeAxis::timeAt(double x) const {
    return spanOf(x - m_left - kMargin + m_scroll);
}

Ticks TimeAxis::spanOf(double pixels) const {
    const Ticks size = std::min(fromSeconds(std::abs(pixels) / m_pixelsPerSecond), kLongestTime);
    return pixels < 0 ? -size : size;
}

Ticks TimeAxis::firstVisible() const {
    return std::max<Ticks>(timeAt(m_left), 0);
}

void TimeAxis::setScroll(double pixels) {
    m_scroll = std::clamp(pixels, 0.0, kFurthestScroll);
}

void TimeAxis::fit(Ticks span) {
    m_scroll = 0;
    m_pixelsPerSecond =
        limitedScale((m_right - m_left - 2 * kMargin) / toSeconds(std::max<Ticks>(span, 1)));
}

void TimeAxis::zoom(double factor, double x) {
    const Ticks held = std::max<Ticks>(timeAt(x), 0);
    const double before = widthOf(held);
    m_pixelsPerSecond = limitedScale(m_pixelsPerSecond * factor);
    setScroll(m_scroll + widthOf(held) - before);
}

TimeAxis::Marks TimeAxis::marks(int frameRate) const {
    const Ticks unit = frameRate > 0 ? kTicksPerSecond / frameRate : kTicksPerMillisecond;
    for (Ticks decade = unit;; decade *= 10) {
        for (const int multiple : {1, 2, 5}) {
            const Ticks major = decade * multiple;
            if (widthOf(major) >= kLabelRoom) {
                return {major, std::max(unit, major / (multiple == 2 ? 2 : 5))};
            }
        }
    }
}

} // namespace ks
