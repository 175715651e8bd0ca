#pragma once

#include "project/time/timing.h"

namespace ks {

/// How much of something, endless or not, is worth watching.
struct Extent {
    /// When the last part that ends has ended.
    Ticks settled = 0;
    /// The longest period of what goes on for ever, or 0.
    Ticks cycle = 0;

    /// Both at once, the other one starting at `start`.
    Extent with(const Extent& other, Ticks start = 0) const;
    /// Whole cycles, at least one, that reach past the settled time.
    Ticks length() const;
};

/// Of a clip or an animation.
Extent extentOf(const Project& project, const Timing& timing, Id playable);

} // namespace ks
