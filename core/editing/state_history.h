#pragma once

#include "editing/playback.h"

namespace ks {

/// A stretch of time in which one state showed. It lasts until the next one starts.
struct StateSpan {
    Ticks start = 0;
    /// Empty while none is active.
    QString state;
    /// What the bridge to that state plays, while it does.
    QString bridge;
    bool operator==(const StateSpan&) const = default;
};

/// Which state the open character shows at each moment of its recorded moves, as the project now
/// is. Only what is new is worked out, and only when it is asked for.
class StateHistory : public QObject {
public:
    explicit StateHistory(Playback& playback);

    /// In order of time. The first may start before the moves do.
    const std::vector<StateSpan>& spans();
    /// The nearest start of a span after or before that time, or else that end of the moves.
    Ticks nextChange(Ticks time, bool forward);

private:
    Playback& m_playback;
    std::unique_ptr<Stage> m_stage;
    /// Up to when the stage has the calls.
    Ticks m_told = 0;
    Ticks m_nextSample = 0;
    std::vector<StateSpan> m_spans;
};

} // namespace ks
