#include "editing/sound_player.h"

#include "editing/linked_sounds.h"
#include "editing/playback.h"
#include "project/support/error.h"
#include "sound/speaker.h"

#include <utility>

namespace ks {
namespace {

/// Events arrive up to a frame late, and cutting that much off a bang would blunt it.
constexpr Ticks kSoundSlack = milliseconds(50);
constexpr int kIdleDeviceMilliseconds = 20'000;
constexpr Ticks kAuditioned = -1;

std::shared_ptr<void> openSpeaker(Mixer& mixer) {
    return std::make_shared<Speaker>(mixer);
}

} // namespace

SoundPlayer::SoundPlayer(Playback& playback, const LinkedSounds& sounds, Output output)
    : m_playback(playback), m_sounds(sounds), m_output(output ? std::move(output) : openSpeaker) {
    connect(&playback, &Playback::eventsPlayed, this,
            [this](const std::vector<StageEvent>& events) {
                start(events, roundTicks(kSoundSlack * m_playback.speed()));
            });
    connect(&playback, &Playback::playingChanged, this, &SoundPlayer::followPlaying);
    connect(&playback, &Playback::jumped, this, &SoundPlayer::catchUp);
    // A whole animation rings on into its next pass, as it would in a game.
    connect(&playback, &Playback::startedOver, this, [this] {
        if (m_playback.loopRange()) {
            catchUp();
        }
    });
    connect(&playback, &Playback::optionsChanged, this,
            [this] { m_mixer.setSpeed(m_playback.speed()); });
    connect(&sounds, &LinkedSounds::changed, this, &SoundPlayer::catchUp);
    m_idle.setInterval(kIdleDeviceMilliseconds);
    connect(&m_idle, &QTimer::timeout, this, [this] {
        if (m_mixer.isSilent()) {
            m_opened.reset();
            m_idle.stop();
        }
    });
}

void SoundPlayer::setMuted(bool muted) {
    m_muted = muted;
    m_lacksDevice = false;
    catchUp();
    emit mutedChanged();
}

void SoundPlayer::audition(std::shared_ptr<const Sound> sound) {
    if (sound && openOutput()) {
        m_mixer.play(std::move(sound), kAuditioned, 0);
    }
}

/// An animation that has played to its end leaves its last sounds to ring out.
void SoundPlayer::followPlaying() {
    if (m_playback.isPlaying() || m_mixer.isSilent() || m_playback.loopRange() ||
        m_playback.time() < m_playback.length() - 1) {
        catchUp();
    }
}

void SoundPlayer::catchUp() {
    m_mixer.stopAll();
    const Ticks now = m_playback.time();
    const Ticks longest = m_sounds.longest();
    if (!m_playback.isPlaying() || m_muted || m_lacksDevice || now == 0 || longest == 0) {
        return;
    }
    if (const std::unique_ptr<Stage> stage = m_playback.makeStage()) {
        stage->seek(std::max<Ticks>(now - longest, 0));
        start(stage->advanceTo(now - 1), 0);
    }
}

void SoundPlayer::start(const std::vector<StageEvent>& events, Ticks slack) {
    for (const StageEvent& event : events) {
        const bool isCued = event.type == KS_EVENT_FRAME || event.type == KS_EVENT_NODE;
        std::shared_ptr<const Sound> sound = isCued ? m_sounds.soundOf(event.name) : nullptr;
        if (sound && !m_muted && openOutput()) {
            const Ticks late = m_playback.time() - event.time;
            m_mixer.play(std::move(sound), event.time, late > slack ? late : 0);
        }
    }
}

bool SoundPlayer::openOutput() {
    if (m_lacksDevice) {
        return false;
    }
    try {
        m_opened = m_opened ? m_opened : m_output(m_mixer);
        m_idle.start();
    } catch (const Error& error) {
        m_lacksDevice = true;
        if (!std::exchange(m_hasWarned, true)) {
            emit deviceMissing(tr("No sound device was found, so the preview is silent (%1).")
                                   .arg(error.message()));
        }
    }
    return !m_lacksDevice;
}

} // namespace ks
