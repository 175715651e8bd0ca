#pragma once

#include "formats/import/atlases/atlas.h"
#include "formats/import/atlases/value.h"

namespace ks::art {

/// Makes clips of Aseprite's "frameTags", and marks of its "slices". Whatever was exported, it
/// lists all of them with the frame numbers of their own sprite, so the entries' names must say
/// which entries those are.
void applyAsepriteMeta(const ArtFile& file, const Value& meta, Atlas& atlas);

} // namespace ks::art
