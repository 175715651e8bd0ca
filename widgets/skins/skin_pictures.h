#pragma once

#include "project/art/dressing.h"

namespace ks {

/// What the skin shows for each sheet before its colours are swapped. For a skin of the body, that
/// includes the own art of the sheets for which it is meant to have none.
QHash<Id, SkinPicture> plainPictures(const Project& project, const ArtLibrary& art, Skin skin);

/// One frame of those that stands for the skin, trimmed: at rest and from the front, if it has
/// that.
QImage coverPicture(const Project& project, const ArtLibrary& art, Skin skin);

/// Where the picture goes in the middle of `box`: as large as fits, but enlarged only by whole
/// pixels and at most `mostScale` times.
QRect fittedInto(QSize picture, const QRect& box, int mostScale);

} // namespace ks
