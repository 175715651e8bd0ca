#include "sound/mixer.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

constexpr float kFadeOfMoment = 1.F / 128;

} // namespace

void Mixer::play(std::shared_ptr<const Sound> sound, Ticks cuedAt, Ticks offset) {
    if (offset >= sound->duration()) {
        return;
    }
    const std::scoped_lock lock(m_mutex);
    for (Voice& voice : m_voices) {
        voice.stopped = voice.stopped || (voice.sound == sound && voice.cuedAt == cuedAt);
    }
    // One that was never heard needs no fade.
    std::erase_if(m_voices, [](const Voice& voice) { return voice.stopped && !voice.heard; });
    if (std::ssize(m_voices) >= kVoices) {
        m_voices.erase(m_voices.begin());
    }
    const double moment = toSeconds(offset) * sound->rate();
    m_voices.push_back({std::move(sound), cuedAt, moment});
}

void Mixer::stopAll() {
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_voices, [](const Voice& voice) { return !voice.heard; });
    for (Voice& voice : m_voices) {
        voice.stopped = true;
    }
}

void Mixer::setSpeed(double speed) {
    const std::scoped_lock lock(m_mutex);
    m_speed = speed;
}

bool Mixer::isSilent() const {
    const std::scoped_lock lock(m_mutex);
    return m_voices.empty();
}

void Mixer::mix(std::span<float> samples) {
    std::ranges::fill(samples, 0.F);
    const std::scoped_lock lock(m_mutex);
    for (Voice& voice : m_voices) {
        const Sound& sound = *voice.sound;
        const double stride = m_speed * sound.rate() / kRate;
        voice.heard = true;
        for (std::size_t at = 0; at + 1 < samples.size() && !voice.hasEnded(); at += 2) {
            const auto whole = static_cast<std::int64_t>(voice.moment);
            const auto part = static_cast<float>(voice.moment - static_cast<double>(whole));
            for (const int channel : {0, 1}) {
                samples[at + channel] +=
                    voice.gain *
                    std::lerp(sound.sample(whole, channel), sound.sample(whole + 1, channel), part);
            }
            voice.moment += stride;
            voice.gain -= voice.stopped ? kFadeOfMoment : 0;
        }
    }
    std::erase_if(m_voices, std::mem_fn(&Voice::hasEnded));
    for (float& sample : samples) {
        sample = std::clamp(sample, -1.F, 1.F);
    }
}

} // namespace ks
