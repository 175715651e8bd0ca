#pragma once

#include <SDL.h>
#include <kinesprite/kinesprite.h>

#include <array>
#include <filesystem>
#include <span>
#include <vector>

namespace example {

/// Plays the sounds that the artist gave to events. Without a sound device it says so and stays
/// silent.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// Reads the WAV files that the pack names, and warns of those that it cannot. Do it again for
    /// every new pack.
    void load(const ks_pack* pack, const std::filesystem::path& folder);
    /// Starts the sounds of the last advance. The world plays the pack that was loaded.
    void play(const ks_world* world);

private:
    /// In the device's format.
    using Sound = std::vector<Uint8>;

    static void mix(void* speaker, Uint8* output, int size);

    SDL_AudioDeviceID m_device = 0;
    const ks_pack* m_pack = nullptr;
    /// By their index in the pack.
    std::vector<Sound> m_sounds;
    /// What is left of each sound that is playing. The device's thread shares these.
    std::array<std::span<const Uint8>, 16> m_voices;
};

} // namespace example
