#pragma once

#include "project/time/timeline.h"

#include <algorithm>

namespace ks {

/// How long the longest-lived of an Emit's pieces lasts. May be kEndless.
inline Ticks longestPieceLife(const Timeline& timeline, const EmitNode& emitter) {
    if (emitter.life) {
        return emitter.life->most;
    }
    Ticks longest = 0;
    for (const Id played : emitter.plays) {
        longest = std::max(longest, timeline.duration(played));
    }
    return longest;
}

} // namespace ks
