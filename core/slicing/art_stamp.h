#pragma once

#include "slicing/ink.h"

#include <QPointF>

#include <vector>

namespace ks {

struct StampMatch {
    QPointF point;
    /// The share of the stamp that differs there.
    double cost = 1;
    /// The same for the best place that is clearly another.
    double rivalCost = 1;
};

/// The art around a point, to find again in another frame, where it may be turned a little and
/// partly covered. Frames are Format_RGBA8888.
class ArtStamp {
public:
    ArtStamp(const QImage& frame, QPointF point);

    StampMatch findIn(const QImage& frame) const;

private:
    struct Sample {
        QPoint offset;
        InkPixel color;
        float weight = 0;
    };
    struct Place {
        QPoint pixel;
        int turn = 0;
        float cost = 1;
    };

    std::vector<Sample> turned(double degrees) const;
    /// Gives up, returning more than `limit`, as soon as that is certain.
    float costAt(const QImage& frame, QPoint pixel, int turn, float limit) const;
    void search(const QImage& frame, const QRect& area, int stride,
                std::vector<Place>& found) const;

    QPointF m_point;
    QPoint m_pixel;
    int m_radius = 0;
    /// Heaviest first. A stamp that differs everywhere costs 1.
    std::vector<Sample> m_samples;
    std::vector<std::vector<Sample>> m_turns;
};

} // namespace ks
