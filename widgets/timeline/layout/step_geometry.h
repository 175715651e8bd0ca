#pragma once

#include "widgets/timeline/layout/step_strip.h"
#include "widgets/timeline/layout/time_axis.h"

#include <QRectF>

#include <functional>

namespace ks {

struct StepHit {
    enum class Part : std::uint8_t { Nothing, Card, End, EventLane, Event };
    Part part = Part::Nothing;
    int step = -1;
    int event = -1;
    bool operator==(const StepHit&) const = default;
};

/// Where a clip's cards and event flags lie, for both painting and the mouse.
class StepGeometry {
public:
    static constexpr double kTop = 6;
    static constexpr double kCaptionHeight = 18;
    static constexpr double kEventHeight = 18;

    /// The width that a flag needs beside its name.
    using BadgesWidth = std::function<double(const QString& event)>;

    /// The cards grow to fill `room`, the height of the view.
    StepGeometry(const Clip& clip, const StepStrip& strip, const TimeAxis& axis, double room,
                 BadgesWidth badges);

    double height() const { return eventsTop() + m_eventLines * kEventHeight; }
    double eventsTop() const { return kTop + m_cardHeight + 4; }
    QRectF cardRect(int step) const;
    /// A flag is as wide as its name needs, but stops short of the next one on its line.
    QRectF eventRect(int step, int event) const;

    StepHit hit(QPointF point) const;

private:
    const Clip& m_clip;
    const StepStrip& m_strip;
    const TimeAxis& m_axis;
    BadgesWidth m_badges;
    int m_eventLines = 1;
    double m_cardHeight = 0;
};

} // namespace ks
