#pragma once

#include "slicing/patches.h"

namespace ks {

/// One patch for each sprite: loose parts and stray bits are merged into the sprite they belong to.
std::vector<Patch> mergeIntoIslands(std::vector<Patch> patches);

/// The islands' boxes in reading order.
std::vector<QRect> islandFrames(const std::vector<Patch>& islands);

} // namespace ks
