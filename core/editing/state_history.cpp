#include "editing/state_history.h"

#include "editing/trial.h"

#include <utility>

namespace ks {

StateHistory::StateHistory(Playback& playback) : m_playback(playback) {
    for (const auto changed : {&Playback::previewChanged, &Playback::movesChanged}) {
        connect(&playback, changed, this, [this] { m_stage.reset(); });
    }
}

const std::vector<StateSpan>& StateHistory::spans() {
    const RecordedMoves& moves = m_playback.trial().moves();
    if (!m_stage) {
        m_stage = m_playback.makeStage();
        m_told = moves.end();
        m_nextSample = moves.start() / Trial::kStep * Trial::kStep;
        m_spans.clear();
    }
    if (!m_stage || moves.isEmpty()) {
        return m_spans;
    }
    for (const ScriptedCall& call : moves.callsAfter(std::exchange(m_told, moves.end()))) {
        m_stage->addCall(call);
    }
    for (; m_nextSample <= moves.end(); m_nextSample += Trial::kStep) {
        m_stage->seek(m_nextSample);
        const ks_actor_state lead = m_stage->leadState().value_or(ks_actor_state{});
        const StateSpan now{m_nextSample, lead.state, lead.bridging != 0 ? lead.playing[0] : ""};
        if (m_spans.empty() || m_spans.back().state != now.state ||
            m_spans.back().bridge != now.bridge) {
            m_spans.push_back(now);
        }
    }
    return m_spans;
}

Ticks StateHistory::nextChange(Ticks time, bool forward) {
    const std::vector<StateSpan>& all = spans();
    if (forward) {
        const auto next = std::ranges::upper_bound(all, time, {}, &StateSpan::start);
        return next != all.end() ? next->start : m_playback.trial().moves().end();
    }
    const auto next = std::ranges::lower_bound(all, time, {}, &StateSpan::start);
    return next != all.begin() ? (next - 1)->start : m_playback.trial().moves().start();
}

} // namespace ks
