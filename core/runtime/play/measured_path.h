#pragma once

#include "runtime/geometry.h"
#include "runtime/polyline.h"

namespace ks::runtime {

/// A path that can be followed by distance. Places are measured from its first waypoint.
class MeasuredPath {
public:
    struct Segment {
        float start = 0;
        Vec from;
        Vec direction;
        /// In turns, and its change for each pixel, which keeps facing smooth on a curve.
        float heading = 0;
        float bend = 0;

        Vec placeAt(float distance) const { return from + direction * (distance - start); }
        float headingAt(float distance) const { return heading + bend * (distance - start); }
    };

    explicit MeasuredPath(const PathShape& shape);

    double length() const { return m_length; }
    /// The last segment starts at the path's end, so the end is exact and easing can overshoot it.
    std::span<const Segment> segments() const { return m_segments; }

    /// A corner belongs to the segment that starts there.
    const Segment& segmentAt(float distance) const {
        const Segment* first = m_segments.data();
        for (std::size_t count = m_segments.size(); count > 1;) {
            const std::size_t half = count / 2;
            first += first[half].start <= distance ? half : 0;
            count -= half;
        }
        return *first;
    }

private:
    void smoothHeadings();

    std::vector<Segment> m_segments;
    double m_length = 0;
};

} // namespace ks::runtime
