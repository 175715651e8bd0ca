#pragma once

#include "slicing/detect.h"

namespace ks {

/// Such as "32 × 32, 8 frames".
QString describeGuess(const SliceGuess& guess);
/// A name for themedIcon().
QString iconOfGuess(const SliceGuess& guess);
bool cutsAlike(const Slicing& a, const Slicing& b);

} // namespace ks
