#pragma once

#include "slicing/detect/axis_cuts.h"
#include "slicing/patches.h"

namespace ks {

// Scores on the scale of AxisCuts::score, so that grids and islands can be ranked together.

/// The two axes' scores, and how well their cells suit the picture's islands. With neither axis
/// cut, this is the score of the picture as one frame.
double scoreGrid(const AxisCuts& across, const AxisCuts& down, const std::vector<Patch>& islands);

/// The score of taking each island as a frame.
double scoreIslands(const std::vector<Patch>& islands);

} // namespace ks
