#pragma once

#include <span>
#include <vector>

namespace ks::runtime {

/// A waypoint. The path leaves it along the handle and arrives along its mirror image.
struct PathPoint {
    float x = 0;
    float y = 0;
    bool hasHandle = false;
    float handleX = 0;
    float handleY = 0;
};

struct PathShape {
    std::span<const PathPoint> points;
    /// Gives a smooth handle to each point that has none.
    bool curved = false;
    bool closed = false;
};

/// A corner of a path that was cut into straight segments, with the distance travelled to it.
struct PolylinePoint {
    double x = 0;
    double y = 0;
    double distance = 0;
};

/// The point at `index` with the handle that the path really uses there.
PathPoint resolveHandle(const PathShape& shape, std::size_t index);

/// Cuts a path into straight segments, none of zero length. Empty only if it has no points.
std::vector<PolylinePoint> flatten(const PathShape& shape);

} // namespace ks::runtime
