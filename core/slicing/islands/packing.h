#pragma once

#include "slicing/patches.h"

/// A packing tool leaves each sprite's box at one and the same small gap from its neighbours, to
/// the left and above. That tells a sprite's loose parts from small sprites.
namespace ks {

/// The share of the islands that sit as a packing tool leaves them.
double packedShare(const std::vector<Patch>& islands);

/// The sprites that the patches make up, if they look packed.
std::optional<std::vector<Patch>> packedSprites(const std::vector<Patch>& patches);

} // namespace ks
