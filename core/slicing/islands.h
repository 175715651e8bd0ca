#pragma once

#include "slicing/patches.h"

namespace ks {

/// One patch for each sprite: loose parts and stray bits are merged into the sprite they belong to.
std::vector<Patch> mergeIntoIslands(std::vector<Patch> patches);

/// The share of the islands that sit as a packing tool leaves them: at one and the same small gap
/// from a neighbour, or the edge, both to the left and above.
double packedShare(const std::vector<Patch>& islands);

/// The islands' boxes in reading order.
std::vector<QRect> islandFrames(const std::vector<Patch>& islands);

} // namespace ks
