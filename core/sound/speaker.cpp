#include "sound/speaker.h"

#include "project/support/error.h"
#include "sound/mixer.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace ks {
namespace {

/// About 11 ms, which is less than a frame of the preview.
constexpr Uint16 kMomentsOfBuffer = 512;

void fillBuffer(void* mixer, Uint8* buffer, int size) {
    static_cast<Mixer*>(mixer)->mix({reinterpret_cast<float*>(buffer), size / sizeof(float)});
}

} // namespace

Speaker::Speaker(Mixer& mixer) {
    // Otherwise SDL would swallow the signals that end the program.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Kinesprite");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) < 0) {
        throw Error(QString::fromUtf8(SDL_GetError()));
    }
    const SDL_AudioSpec wanted{.freq = Mixer::kRate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = kMomentsOfBuffer,
                               .callback = fillBuffer,
                               .userdata = &mixer};
    m_device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (m_device == 0) {
        const QString reason = QString::fromUtf8(SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        throw Error(reason);
    }
    SDL_PauseAudioDevice(m_device, 0);
}

Speaker::~Speaker() {
    SDL_CloseAudioDevice(m_device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

} // namespace ks
