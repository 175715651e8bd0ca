#pragma once

#include "project/art/art.h"

namespace ks::art {

/// Rectangles drawn by hand stay where they are, unless their very pixels have moved. One that is
/// left with no art of its own is missing. Throws Error.
void followDrawnFrames(Sheet& sheet, const SheetArt& art);

} // namespace ks::art
