#pragma once

#include "runtime/ticks.h"

#include <optional>
#include <vector>

namespace ks {

struct Snap {
    Ticks time = 0;
    /// The target that caught it, to show as a guide.
    std::optional<Ticks> guide;
};

/// Pulls a dragged time to a nearby target, or else to a nearby ruler mark, or else onto the grid.
/// As constructed, it only keeps times from being negative.
struct Snapper {
    std::vector<Ticks> targets;
    /// How far a target pulls. A ruler mark pulls half as far.
    Ticks reach = 0;
    Ticks rulerMark = 0;
    Ticks grid = 1;

    Snap snap(Ticks time) const;
    /// The start of a bar, either end of which can catch on a target.
    Snap snapBar(Ticks start, Ticks length) const;

private:
    std::optional<Ticks> targetNear(Ticks time) const;
};

} // namespace ks
