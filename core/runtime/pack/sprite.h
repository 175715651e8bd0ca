#pragma once

#include "runtime/geometry.h"
#include "runtime/pack/tables.h"

namespace ks::runtime {

/// What drawing one step needs. Edges are those of the trimmed art in the sprite's space; on a
/// flipped step `left` lies right of `right`.
struct Sprite {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
    float u0 = 0;
    float v0 = 0;
    float u1 = 0;
    float v1 = 0;
    /// kNone when there is nothing to draw.
    std::int32_t page = kNone;
};

/// How a step's frame lies in the sprite's space.
struct FramePlacement {
    /// Where the frame's top-left corner is.
    Vec corner;
    Vec flips{1, 1};

    Vec apply(Vec pixel) const { return corner + pixel * flips; }
};

Sprite makeSprite(const Tables& tables, const Region& region, const FramePlacement& placement);

} // namespace ks::runtime
