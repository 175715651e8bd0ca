#pragma once

#include "project/time/timeline.h"

namespace ks {

/// The frames that a Clip or Use node plays, or the child of an Attach node, timed from the node's
/// start. It must not outlive the timeline.
class Film {
public:
    Film(const Timeline& timeline, const Node& node);

    bool isEmpty() const { return m_count == 0; }
    /// How many steps play; very large for a loop.
    std::int64_t count() const { return m_count; }
    /// `frame` may be count(), for the end.
    Ticks start(std::int64_t frame) const;
    /// May be null.
    const Step* step(std::int64_t frame) const;
    /// The frame that shows at `time`; the first or last one outside the film.
    std::int64_t frameAt(Ticks time) const;

    /// A marker at the start of the nearest frame, or at the very time if there are no frames.
    Marker markerNear(Ticks time) const;

private:
    const Timeline& m_timeline;
    Id m_plays;
    double m_speed;
    std::int64_t m_count;
};

} // namespace ks
