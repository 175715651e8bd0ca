#pragma once

#include "project/art/dressing.h"

namespace ks {

/// What the skin shows for each sheet before its colours are swapped. For a skin of the body, that
/// is the sheet's own art wherever it has none.
QHash<Id, SkinPicture> plainPictures(const Project& project, const ArtLibrary& art, Skin skin);

/// One frame of those that stands for the skin, trimmed: at rest and from the front, if it has
/// that.
QImage coverPicture(const Project& project, const QHash<Id, SkinPicture>& pictures);

/// Where the picture goes in the middle of `box`: as large as fits, and enlarged by whole pixels
/// only.
QRect fittedInto(QSize picture, const QRect& box);

} // namespace ks
