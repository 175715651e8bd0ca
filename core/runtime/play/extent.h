#pragma once

#include <algorithm>

namespace ks::runtime {

/// Bounds on where a node, with all that is below it, can put its sprite. They may be too wide but
/// never too narrow, because a sprite is left undrawn when they lie out of view.
struct Extent {
    void add(const Extent& other) {
        art = std::max(art, other.art);
        scale *= other.scale;
        sway += other.sway;
        drift += other.drift;
        swing += other.swing;
    }

    /// How far its motion can take it within that many ticks of its start.
    float distanceWithin(double ticks) const { return sway + static_cast<float>(drift * ticks); }

    /// How far its art and sockets lie from the sprite's position, before any scaling.
    float art = 0;
    /// At least 1, which it is before the node starts.
    float scale = 1;
    /// Its motion is a drift of at most `drift` pixels a tick, and at most `sway` away from that.
    float sway = 0;
    float drift = 0;
    /// How far its pivots can move its art, before any scaling.
    float swing = 0;
};

} // namespace ks::runtime
