#pragma once

#include "project/model/sheet.h"
#include "project/support/progress.h"

#include <QImage>

#include <vector>

namespace ks {

inline constexpr int kMostSliceGuesses = 5;

struct SliceGuess {
    /// Grid, Islands or Whole.
    Slicing slicing;
    /// In reading order.
    std::vector<QRect> frames;
    /// Log-odds: only the difference between two guesses for one picture means anything.
    double score = 0;
    /// The grid is that of lines drawn on the picture.
    bool isDrawn = false;
};

/// Ways to slice a picture whose colour key is applied, best first; never empty.
/// A size in `fileName`, as in run_32x32.png or walk_strip8.png, is a hint. Throws Cancelled.
std::vector<SliceGuess> guessSlicings(const QImage& keyed, const QString& fileName = {},
                                      Progress* progress = nullptr);

} // namespace ks
