#include "runtime/play/track.h"

#include <algorithm>

namespace ks::runtime {

Track::Track(const PathShape& shape) {
    const std::vector<PolylinePoint> line = flatten(shape);
    m_pieces.reserve(line.size() + 1);
    Piece piece;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const PolylinePoint& point = line[index];
        piece.start = static_cast<float>(point.distance);
        piece.from = {static_cast<float>(point.x - line[0].x),
                      static_cast<float>(point.y - line[0].y)};
        if (index + 1 < line.size()) {
            const PolylinePoint& next = line[index + 1];
            const double length = std::max(next.distance - point.distance, 1e-9);
            piece.direction = {static_cast<float>((next.x - point.x) / length),
                               static_cast<float>((next.y - point.y) / length)};
            piece.heading = turnsOf(piece.direction);
        }
        m_pieces.push_back(piece);
        m_length = point.distance;
    }
    if (m_pieces.empty()) {
        m_pieces.emplace_back();
    }
    // More pieces than waypoints means that some of them are parts of curves.
    if (line.size() > shape.points.size() + 1) {
        smoothHeadings();
    }
}

void Track::smoothHeadings() {
    constexpr float sharpestSmoothTurn = 20.F / 360;
    float turnAtStart = 0;
    for (std::size_t index = 0; index + 1 < m_pieces.size(); ++index) {
        Piece& piece = m_pieces[index];
        const Piece& next = m_pieces[index + 1];
        const float turn = std::remainder(next.heading - piece.heading, 1.F);
        const float turnAtEnd = std::abs(turn) < sharpestSmoothTurn ? turn / 2 : 0;
        piece.heading -= turnAtStart;
        piece.bend = (turnAtStart + turnAtEnd) / std::max(next.start - piece.start, 1e-3F);
        turnAtStart = turnAtEnd;
    }
}

} // namespace ks::runtime
