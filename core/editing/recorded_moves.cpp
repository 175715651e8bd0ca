#include "editing/recorded_moves.h"

#include <algorithm>
#include <set>

namespace ks {
namespace {

/// Calls from this long before the start stay, because what they began may still show.
constexpr Ticks kLeadIn = 5 * kTicksPerSecond;
constexpr Ticks kFoldPeriod = 10 * kTicksPerSecond;

} // namespace

std::span<const ScriptedCall> RecordedMoves::callsAfter(Ticks time) const {
    return {std::ranges::upper_bound(m_calls, time, {}, &ScriptedCall::time), m_calls.end()};
}

const ScriptedCall* RecordedMoves::lastCall(ScriptedCall::Kind kind, const std::string& name,
                                            Ticks time) const {
    for (std::size_t index = m_calls.size() - callsAfter(time).size(); index-- > 0;) {
        if (m_calls[index].kind == kind && m_calls[index].name == name) {
            return &m_calls[index];
        }
    }
    return nullptr;
}

void RecordedMoves::extendTo(Ticks time) {
    m_end = time;
    m_start = std::max(m_start, time - kKept);
}

bool RecordedMoves::foldOldCalls() {
    if (m_start - kLeadIn < m_foldedUntil + kFoldPeriod) {
        return false;
    }
    m_foldedUntil = m_start - kLeadIn;
    // The last of each kind keeps its own time, so that a state that still shows keeps its phase.
    std::set<std::pair<ScriptedCall::Kind, std::string>> seen;
    std::vector<ScriptedCall> kept;
    std::copy_if(m_calls.rbegin(), m_calls.rend(), std::back_inserter(kept),
                 [&](const ScriptedCall& call) {
                     return call.time > m_foldedUntil || seen.emplace(call.kind, call.name).second;
                 });
    m_calls.assign(kept.rbegin(), kept.rend());
    return true;
}

void RecordedMoves::forgetAfter(Ticks time) {
    m_end = std::clamp(time, m_start, m_end);
    m_calls.resize(m_calls.size() - callsAfter(m_end).size());
}

} // namespace ks
