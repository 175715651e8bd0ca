#include "runtime/play/measured_path.h"

#include <algorithm>

namespace ks::runtime {

MeasuredPath::MeasuredPath(const PathShape& shape) {
    const std::vector<PolylinePoint> line = flatten(shape);
    m_segments.reserve(line.size() + 1);
    Segment segment;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const PolylinePoint& point = line[index];
        segment.start = static_cast<float>(point.distance);
        segment.from = {static_cast<float>(point.x - line[0].x),
                        static_cast<float>(point.y - line[0].y)};
        if (index + 1 < line.size()) {
            const PolylinePoint& next = line[index + 1];
            const double length = std::max(next.distance - point.distance, 1e-9);
            segment.direction = {static_cast<float>((next.x - point.x) / length),
                                 static_cast<float>((next.y - point.y) / length)};
            segment.heading = turnsOf(segment.direction);
        }
        m_segments.push_back(segment);
        m_length = point.distance;
    }
    if (m_segments.empty()) {
        m_segments.emplace_back();
    }
    // More segments than waypoints means that some of them are parts of curves.
    if (line.size() > shape.points.size() + 1) {
        smoothHeadings();
    }
}

void MeasuredPath::smoothHeadings() {
    constexpr float sharpestSmoothTurn = 20.F / 360;
    float turnAtStart = 0;
    for (std::size_t index = 0; index + 1 < m_segments.size(); ++index) {
        Segment& segment = m_segments[index];
        const Segment& next = m_segments[index + 1];
        const auto turn = static_cast<float>(withinHalfTurn(next.heading - segment.heading));
        const float turnAtEnd = std::abs(turn) < sharpestSmoothTurn ? turn / 2 : 0;
        segment.heading -= turnAtStart;
        segment.bend = (turnAtStart + turnAtEnd) / std::max(next.start - segment.start, 1e-3F);
        turnAtStart = turnAtEnd;
    }
}

} // namespace ks::runtime
