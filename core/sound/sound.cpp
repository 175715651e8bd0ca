#include "sound/sound.h"

#include <algorithm>
#include <cstdlib>

namespace ks {
namespace {

constexpr std::int64_t kMomentsOfBlock = 256;

} // namespace

Sound::Sound(std::vector<std::int16_t> samples, int channels, int rate)
    : m_samples(std::move(samples)), m_channels(channels), m_rate(rate) {
    for (std::int64_t first = 0; first < moments(); first += kMomentsOfBlock) {
        m_peaks.push_back(loudest(first, std::min(first + kMomentsOfBlock, moments())));
        m_peak = std::max(m_peak, m_peaks.back());
    }
}

int Sound::loudest(std::int64_t first, std::int64_t end) const {
    int peak = 0;
    for (std::int64_t index = first * m_channels; index < end * m_channels; ++index) {
        peak = std::max(peak, std::abs(m_samples[index]));
    }
    return peak;
}

double Sound::level(Ticks from, Ticks to) const {
    if (to <= 0 || from >= duration()) {
        return 0;
    }
    const std::int64_t first = std::max<Ticks>(from, 0) * m_rate / kTicksPerSecond;
    const std::int64_t end =
        std::min(std::min(to, duration()) * m_rate / kTicksPerSecond + 1, moments());
    const int peak = end - first < 2 * kMomentsOfBlock
                         ? loudest(first, end)
                         : *std::max_element(m_peaks.begin() + first / kMomentsOfBlock,
                                             m_peaks.begin() + end / kMomentsOfBlock);
    return static_cast<double>(peak) / m_peak;
}

} // namespace ks
