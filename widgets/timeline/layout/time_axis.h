#pragma once

#include "runtime/ticks.h"

namespace ks {

/// Where times lie across a view that can be zoomed and scrolled.
class TimeAxis {
public:
    /// The room before time 0, so that what sits there can be seen and grabbed.
    static constexpr double kMargin = 12;

    /// The distances between a ruler's labelled marks, and between its small ones.
    struct Marks {
        Ticks major = 0;
        Ticks minor = 0;
    };

    void setEdges(double left, double right);
    double left() const { return m_left; }
    double right() const { return m_right; }

    /// Times far outside the view, kEndless too, give a place that is still safe to paint.
    double xOf(Ticks time) const;
    /// Negative before time 0.
    Ticks timeAt(double x) const;
    double widthOf(Ticks span) const { return toSeconds(span) * m_pixelsPerSecond; }
    Ticks spanOf(double pixels) const;
    Ticks firstVisible() const;
    Ticks lastVisible() const { return timeAt(m_right); }

    double scroll() const { return m_scroll; }
    void setScroll(double pixels);
    /// Shows the time from 0 to `span`.
    void fit(Ticks span);
    /// Keeps the time at `x` in place.
    void zoom(double factor, double x);

    /// In round numbers of frames if `frameRate` is given, or else of seconds.
    Marks marks(int frameRate = 0) const;

private:
    double m_left = 0;
    double m_right = 800;
    double m_scroll = 0;
    double m_pixelsPerSecond = 200;
};

} // namespace ks
