#pragma once

#include "project/model/clip.h"

namespace ks {

/// A clip's steps laid end to end in stored order. The playhead crosses the strip backwards
/// when the clip plays in reverse.
class StepStrip {
public:
    StepStrip() = default;
    explicit StepStrip(const Clip& clip);

    int count() const { return static_cast<int>(m_starts.size()) - 1; }
    /// `step` may be count(), for the end.
    Ticks start(int step) const { return m_starts[step]; }
    Ticks length() const { return m_starts.back(); }
    Ticks medianDuration() const { return m_median; }
    bool startsBackwards() const;

    /// The step at that place, or -1 outside the strip.
    int stepAt(Ticks place) const;
    /// The boundary nearest to that place, from 0 to count().
    int gapNear(Ticks place) const;
    /// The steps that reach between two places.
    std::vector<int> stepsBetween(Ticks from, Ticks to) const;

    /// Where the playhead is after playing for `time`.
    Ticks placeOf(Ticks time) const;
    /// The first time at which the playhead is at that place.
    Ticks timeOf(Ticks place) const;

private:
    std::vector<Ticks> m_starts{0};
    Direction m_direction = Direction::Forward;
    Ticks m_median = 0;
    Ticks m_cycle = 0;
    Ticks m_duration = 0;
};

} // namespace ks
