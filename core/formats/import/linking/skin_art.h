#pragma once

#include "formats/import/art_content.h"
#include "project/art/art.h"

namespace ks {

namespace art {

/// What SheetArt::places holds for this content.
QList<ArtPlace> placesOf(const ArtContent& content);

} // namespace art

/// A skin's art as the ArtLibrary holds it: each of its frames lies where the sheet has that frame,
/// times the scale. If it does not fit, it keeps its source and has no image. The result can be
/// fitted again when the sheet's art changes. `key` is the one that any image of `skin` has.
SheetArt fittedSkinArt(const SheetArt& sheet, SheetArt skin, std::optional<QRgb> key);

} // namespace ks
