#pragma once

#include "render/stage.h"

namespace ks {

/// What Try has done to a character, as the calls that a game would have made.
class RecordedMoves {
public:
    static constexpr Ticks kKept = 30 * kTicksPerSecond;

    /// In order of time. Of those long before start(), only the ones that still hold are left.
    const std::vector<ScriptedCall>& calls() const { return m_calls; }
    std::span<const ScriptedCall> callsAfter(Ticks time) const;
    /// The span that can be played again.
    Ticks start() const { return m_start; }
    Ticks end() const { return m_end; }
    bool isEmpty() const { return m_end == 0; }

    /// The last such call up to that time. May be null.
    const ScriptedCall* lastCall(ScriptedCall::Kind kind, const std::string& name,
                                 Ticks time) const;

    /// Its time must be no earlier than the last one's.
    void add(ScriptedCall call) { m_calls.push_back(std::move(call)); }
    void extendTo(Ticks time);
    /// Drops old calls every so often. Returns whether it has.
    bool foldOldCalls();
    void forgetAfter(Ticks time);

private:
    std::vector<ScriptedCall> m_calls;
    Ticks m_start = 0;
    Ticks m_end = 0;
    Ticks m_foldedUntil = 0;
};

} // namespace ks
