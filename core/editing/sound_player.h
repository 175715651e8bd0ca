#pragma once

#include "sound/mixer.h"

#include <QObject>
#include <QTimer>

#include <functional>

namespace ks {

class LinkedSounds;
class Playback;
struct StageEvent;

/// Plays the sounds of cues in step with the preview. It holds the sound device only around the
/// times when there is something to hear.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    /// Starts playing what the mixer gives, until the result is let go. Throws Error if it cannot.
    using Output = std::function<std::shared_ptr<void>(Mixer&)>;

    /// Without an `output`, it uses the system's sound device.
    SoundPlayer(Playback& playback, const LinkedSounds& sounds, Output output = {});

    bool isMuted() const { return m_muted; }
    /// Unmuting also looks again for a device that was missing.
    void setMuted(bool muted);
    /// Plays a sound by itself, even while muted.
    void audition(std::shared_ptr<const Sound> sound);

signals:
    void mutedChanged();
    /// There is no sound device. It is sent only once.
    void deviceMissing(const QString& message);

private:
    void followPlaying();
    /// Drops what is heard, and takes up the sounds that are under way at the playhead.
    void catchUp();
    /// A sound that is later than `slack` starts part-way.
    void start(const std::vector<StageEvent>& events, Ticks slack);
    bool openOutput();

    Playback& m_playback;
    const LinkedSounds& m_sounds;
    Output m_output;
    Mixer m_mixer;
    std::shared_ptr<void> m_opened;
    QTimer m_idle;
    bool m_muted = false;
    bool m_lacksDevice = false;
    bool m_hasWarned = false;
};

} // namespace ks
