#pragma once

#include "project/model/id.h"

#include <QString>

namespace ks {

/// What an event sets off wherever it occurs, on a step or in an Event node.
struct Cue {
    QString event;
    /// A clip or an animation, which starts as a piece with no speed. A looping clip plays once.
    Id plays = kNoId;
    /// On a frame without it, the piece starts from the sprite's position.
    QString socket;
    bool behind = false;
    /// A WAV or Ogg file. The path is absolute here, and relative in the saved project.
    QString sound;
    bool operator==(const Cue&) const = default;
};

} // namespace ks
