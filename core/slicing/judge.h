#pragma once

#include "slicing/detect.h"

namespace ks {

struct KeyedGuess {
    std::optional<QRgb> key;
    SliceGuess guess;
};

/// What is known of a picture besides its pixels.
struct PictureCase {
    QString path;
    /// The cells that the names of the files beside it give.
    std::vector<QSize> neighbourCells;
    /// Whether to look for a colour key; otherwise `key` is taken.
    bool detectsKey = true;
    std::optional<QRgb> key;
};

struct Verdict {
    /// The first is the one to take.
    std::vector<KeyedGuess> guesses;
    /// Whether another came close.
    bool isDoubtful = false;
};

/// Decides whether a picture is a sheet at all, and whether its background is a colour key. Nearly
/// any sprite or tile can be cut in some way, so it stays whole and keeps all its colours unless
/// there is real evidence. Throws Cancelled.
Verdict judgePicture(const QImage& source, const PictureCase& known, Progress* progress = nullptr);

} // namespace ks
