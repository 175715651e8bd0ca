#pragma once

#include "runtime/ticks.h"

#include <cstdint>
#include <vector>

namespace ks {

/// A decoded sound, in one or two channels. A "moment" is one sample of each channel.
class Sound {
public:
    /// The channels of `samples` alternate. `rate` is in moments a second.
    Sound(std::vector<std::int16_t> samples, int channels, int rate);

    int channels() const { return m_channels; }
    int rate() const { return m_rate; }
    std::int64_t moments() const { return std::ssize(m_samples) / m_channels; }
    Ticks duration() const { return moments() * kTicksPerSecond / m_rate; }
    /// From -1 to 1, and 0 past the end. A mono sound gives the same for both channels.
    float sample(std::int64_t moment, int channel) const {
        return moment < moments() ? m_samples[moment * m_channels + channel % m_channels] / 32768.F
                                  : 0;
    }
    /// The height of its waveform between two times, where 1 is that of its loudest part.
    double level(Ticks from, Ticks to) const;

private:
    int loudest(std::int64_t first, std::int64_t end) const;

    std::vector<std::int16_t> m_samples;
    int m_channels;
    int m_rate;
    /// The loudest sample of each block, so that a long sound is quick to draw.
    std::vector<int> m_peaks;
    int m_peak = 1;
};

} // namespace ks
