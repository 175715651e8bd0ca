#include "runtime/polyline.h"

#include <algorithm>
#include <cmath>

namespace ks::runtime {
namespace {

/// Segments of about this many pixels look smooth.
constexpr double kSegmentLength = 3;
constexpr double kMostSegmentsInACurve = 64;

/// Not std::hypot, whose last digit differs between C libraries; durations depend on this.
double lengthOf(double x, double y) {
    return std::sqrt(x * x + y * y);
}

void extendLine(std::vector<PolylinePoint>& line, double x, double y) {
    const PolylinePoint last = line.back();
    const double length = lengthOf(x - last.x, y - last.y);
    if (length > 1e-6) {
        line.push_back({x, y, last.distance + length});
    }
}

void extendCurve(std::vector<PolylinePoint>& line, const PathPoint& from, const PathPoint& to) {
    const double x1 = double{from.x} + from.handleX;
    const double y1 = double{from.y} + from.handleY;
    const double x2 = double{to.x} - to.handleX;
    const double y2 = double{to.y} - to.handleY;
    const double longest = lengthOf(from.handleX, from.handleY) + lengthOf(x2 - x1, y2 - y1) +
                           lengthOf(to.handleX, to.handleY);
    const int segments =
        static_cast<int>(std::clamp(longest / kSegmentLength, 8.0, kMostSegmentsInACurve));
    for (int segment = 1; segment < segments; ++segment) {
        const double u = static_cast<double>(segment) / segments;
        const double v = 1 - u;
        extendLine(line, v * v * v * from.x + 3 * v * u * (v * x1 + u * x2) + u * u * u * to.x,
                   v * v * v * from.y + 3 * v * u * (v * y1 + u * y2) + u * u * u * to.y);
    }
}

} // namespace

PathPoint resolveHandle(const PathShape& shape, std::size_t index) {
    PathPoint point = shape.points[index];
    if (point.hasHandle) {
        return point;
    }
    point.handleX = 0;
    point.handleY = 0;
    const std::size_t count = shape.points.size();
    if (shape.curved && count > 2) {
        const std::size_t before = index > 0 || shape.closed ? (index + count - 1) % count : index;
        const std::size_t after = index + 1 < count || shape.closed ? (index + 1) % count : index;
        point.hasHandle = true;
        point.handleX = (shape.points[after].x - shape.points[before].x) / 6;
        point.handleY = (shape.points[after].y - shape.points[before].y) / 6;
    }
    return point;
}

std::vector<PolylinePoint> flatten(const PathShape& shape) {
    const std::size_t count = shape.points.size();
    if (count == 0) {
        return {};
    }
    std::vector<PolylinePoint> line{{shape.points[0].x, shape.points[0].y, 0}};
    for (std::size_t index = 0; index < (shape.closed ? count : count - 1); ++index) {
        const PathPoint from = resolveHandle(shape, index);
        const PathPoint to = resolveHandle(shape, (index + 1) % count);
        if (from.hasHandle || to.hasHandle) {
            extendCurve(line, from, to);
        }
        extendLine(line, to.x, to.y);
    }
    return line;
}

} // namespace ks::runtime
