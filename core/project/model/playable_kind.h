#pragma once

#include <cstdint>

namespace ks {

/// What a game can play by name. Switch over it, so that a new kind fails to compile until every
/// such place knows it.
enum class PlayableKind : std::uint8_t { Nothing, Clip, Animation };

/// The kinds that a link or a list takes.
enum class Playables : std::uint8_t { Clips, Animations, All };

constexpr bool isAmong(PlayableKind kind, Playables taken) {
    switch (kind) {
    case PlayableKind::Clip:
        return taken != Playables::Animations;
    case PlayableKind::Animation:
        return taken != Playables::Clips;
    case PlayableKind::Nothing:
        break;
    }
    return false;
}

} // namespace ks
