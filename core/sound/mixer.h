#pragma once

#include "sound/sound.h"

#include <memory>
#include <mutex>
#include <span>

namespace ks {

/// Adds up the sounds that are playing. One thread may start and stop them while another mixes.
class Mixer {
public:
    static constexpr int kRate = 48'000;
    /// Past this many at once, the oldest is stopped.
    static constexpr int kVoices = 32;

    /// Plays from `offset` on. It replaces a play of the same sound with the same `cuedAt`, so that
    /// a long sound in a short loop does not pile up on itself.
    void play(std::shared_ptr<const Sound> sound, Ticks cuedAt, Ticks offset);
    void stopAll();
    /// The pitch follows it, as on a tape.
    void setSpeed(double speed);
    bool isSilent() const;

    /// Gives the next samples, left and right in turn.
    void mix(std::span<float> samples);

private:
    struct Voice {
        std::shared_ptr<const Sound> sound;
        Ticks cuedAt = 0;
        double moment = 0;
        bool heard = false;
        /// A stopped voice fades for an instant, because a sudden end would click.
        bool stopped = false;
        float gain = 1;

        bool hasEnded() const { return gain <= 0 || moment >= sound->moments(); }
    };

    mutable std::mutex m_mutex;
    std::vector<Voice> m_voices;
    double m_speed = 1;
};

} // namespace ks
