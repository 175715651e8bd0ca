#pragma once

#include "project/art/art.h"

namespace ks {

/// How a skin's pixels go with those of its sheet.
struct SkinFit {
    /// How many times as wide and as high the skin's frames are, or 0 if they do not fit.
    int scale = 0;
    /// For each of the sheet's places, the skin's. It is empty for art that is one picture.
    QList<ArtPlace> places;
    /// Why they do not fit, to follow the name of the skin's file. It is empty, too, while either
    /// has no pixels to compare.
    QString cause;
};

/// One picture fits another by its size. Frames that were laid out on loading are paired in the
/// order of their names, which may differ in their numbers and in what they all start with.
SkinFit skinFit(const QString& sheetName, const SheetArt& sheet, const SheetArt& skin);

} // namespace ks
