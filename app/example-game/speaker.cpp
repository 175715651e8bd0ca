#include "speaker.h"

#include <algorithm>
#include <iostream>
#include <memory>

namespace example {
namespace {

constexpr SDL_AudioFormat kFormat = AUDIO_S16SYS;
constexpr Uint8 kChannels = 2;
constexpr int kRate = 44100;
/// Leaves room for several sounds at once.
constexpr int kVolume = SDL_MIX_MAXVOLUME / 2;

/// Empty, with a warning, if the file cannot be read.
std::vector<Uint8> readWav(const std::filesystem::path& path) {
    const std::u8string utf8 = path.u8string();
    const char* name = reinterpret_cast<const char*>(utf8.c_str());
    SDL_AudioSpec spec{};
    Uint8* samples = nullptr;
    Uint32 size = 0;
    std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)> converter(
        SDL_LoadWAV(name, &spec, &samples, &size) == nullptr
            ? nullptr
            : SDL_NewAudioStream(spec.format, spec.channels, spec.freq, kFormat, kChannels, kRate),
        SDL_FreeAudioStream);
    std::vector<Uint8> sound;
    if (converter && SDL_AudioStreamPut(converter.get(), samples, static_cast<int>(size)) == 0 &&
        SDL_AudioStreamFlush(converter.get()) == 0) {
        sound.resize(SDL_AudioStreamAvailable(converter.get()));
        SDL_AudioStreamGet(converter.get(), sound.data(), static_cast<int>(sound.size()));
    } else {
        std::cerr << "Cannot read the sound " << name << ": " << SDL_GetError() << '\n';
    }
    SDL_FreeWAV(samples);
    return sound;
}

} // namespace

Speaker::Speaker() {
    SDL_AudioSpec spec{};
    spec.freq = kRate;
    spec.format = kFormat;
    spec.channels = kChannels;
    spec.samples = 512;
    spec.callback = mix;
    spec.userdata = this;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        m_device = SDL_OpenAudioDevice(nullptr, 0, &spec, nullptr, 0);
    }
    if (m_device == 0) {
        std::cerr << "There will be no sound: " << SDL_GetError() << '\n';
    }
    SDL_PauseAudioDevice(m_device, 0);
}

Speaker::~Speaker() {
    SDL_CloseAudioDevice(m_device);
}

void Speaker::load(const ks_pack* pack, const std::filesystem::path& folder) {
    SDL_LockAudioDevice(m_device);
    m_voices = {};
    SDL_UnlockAudioDevice(m_device);
    m_pack = pack;
    m_sounds.clear();
    for (int index = 0; index < ks_pack_count(pack, KS_KIND_SOUND); ++index) {
        const auto* name =
            reinterpret_cast<const char8_t*>(ks_pack_name(pack, KS_KIND_SOUND, index));
        // A pack must not lead the game out of the folder.
        m_sounds.push_back(readWav(folder / std::filesystem::path(name).filename()));
    }
}

void Speaker::play(const ks_world* world) {
    std::size_t count = 0;
    const ks_event* events = ks_world_events(world, &count);
    SDL_LockAudioDevice(m_device);
    for (const ks_event& event : std::span(events, count)) {
        const bool isArtists = event.type == KS_EVENT_FRAME || event.type == KS_EVENT_NODE;
        if (const int sound = isArtists ? ks_pack_event_sound(m_pack, event.name) : -1;
            sound >= 0) {
            // It takes the voice that is nearest to its end.
            *std::ranges::min_element(m_voices, {}, std::ranges::size) = m_sounds[sound];
        }
    }
    SDL_UnlockAudioDevice(m_device);
}

void Speaker::mix(void* speaker, Uint8* output, int size) {
    std::fill_n(output, size, 0);
    for (std::span<const Uint8>& voice : static_cast<Speaker*>(speaker)->m_voices) {
        const std::size_t part = std::min(voice.size(), static_cast<std::size_t>(size));
        SDL_MixAudioFormat(output, voice.data(), kFormat, static_cast<Uint32>(part), kVolume);
        voice = voice.subspan(part);
    }
}

} // namespace example
