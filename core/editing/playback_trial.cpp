// The part of Playback that tries a character.

#include "editing/document.h"
#include "editing/playback.h"
#include "editing/preview_scene.h"
#include "editing/trial.h"
#include "project/queries/lookup.h"

#include <algorithm>
#include <utility>

namespace ks {

void Playback::setTrying(bool trying) {
    if (trying && !m_isTrying) {
        takeOver();
    } else if (!trying && std::exchange(m_isTrying, false)) {
        pause();
        emit tryingChanged(false);
    }
}

void Playback::takeOver() {
    if (!findCharacter(m_document.project(), m_open)) {
        return;
    }
    if (m_time != m_trial->moves().end()) {
        m_trial->forgetAfter(m_time);
        const Ticks now = m_trial->moves().end();
        if (std::erase_if(m_fired, [now](const FiredPlay& fired) { return fired.time > now; }) >
            0) {
            changeScript();
        }
        scene().setCalls(m_trial->moves().calls());
        seek(now);
        emit movesChanged();
    }
    if (!std::exchange(m_isTrying, true)) {
        emit tryingChanged(true);
    }
    play();
}

void Playback::restartTrial() {
    if (m_open == m_trial->character()) {
        m_trial->restart();
        m_fired.clear();
        changeScript();
        seek(0);
        emit movesChanged();
        if (m_isTrying) {
            play();
        }
    }
}

void Playback::advanceTrial(Ticks time) {
    const RecordedMoves& moves = m_trial->moves();
    const Ticks end = moves.end();
    if (m_time < end) {
        // A replay waits at its end, or standing still would push the moves out of what is kept.
        playTo(std::min(time, end), false);
        if (time >= end) {
            pause();
        }
        return;
    }
    // One tick records no more than is kept, however long the computer has slept.
    time = std::min(time, end + RecordedMoves::kKept);
    PreviewScene& shown = scene();
    const std::vector<StageActor>& onStage = actors();
    if (!onStage.empty()) {
        const auto own = std::ranges::find(onStage, stage()->lead(), &StageActor::handle);
        if (own != onStage.end()) {
            m_trial->notePlace(own->travelled);
        }
    }
    const bool hasFolded = m_trial->runTo(time);
    if (hasFolded) {
        shown.setCalls(moves.calls());
    } else {
        shown.addCalls(moves.callsAfter(end));
    }
    playTo(time, false);
    if (hasFolded) {
        emit movesChanged();
    }
}

} // namespace ks
