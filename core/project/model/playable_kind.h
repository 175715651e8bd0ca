#pragma once

#include <cstdint>

namespace ks {

/// What a game can play by name. Switch over it, so that a new kind fails to compile until every
/// such place knows it.
enum class PlayableKind : std::uint8_t { Nothing, Clip, Animation, Character };

/// The kinds that a link or a list takes. A link takes a clip or an animation, never a character.
enum class Playables : std::uint8_t { Clips, Animations, Linkable, Characters, All };

constexpr bool isAmong(PlayableKind kind, Playables taken) {
    switch (kind) {
    case PlayableKind::Clip:
        return taken != Playables::Animations && taken != Playables::Characters;
    case PlayableKind::Animation:
        return taken != Playables::Clips && taken != Playables::Characters;
    case PlayableKind::Character:
        return taken == Playables::Characters || taken == Playables::All;
    case PlayableKind::Nothing:
        break;
    }
    return false;
}

} // namespace ks
