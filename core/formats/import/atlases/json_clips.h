#pragma once

#include "formats/import/atlases/atlas.h"
#include "formats/import/atlases/value.h"
#include "formats/import/reading/tags_and_slices.h"

/// The ways in which a JSON atlas describes clips. Entries that are wrong give warnings.
namespace ks::art {

/// A rectangle given as x, y, w and h. Throws BadEntry.
QRect jsonRect(const Value& value);

/// Aseprite's "frameTags" and "slices".
std::vector<Tag> readJsonTags(const ArtFile& file, const Value& meta);
std::vector<Slice> readJsonSlices(const ArtFile& file, const Value& meta);

/// PixiJS's "animations": lists of frames' names.
void addJsonAnimations(const ArtFile& file, const std::vector<Value>& animations, Atlas& atlas);

/// Our own "kinesprite", which says which entries are frames and holds the clips in full.
void applyOwnDescription(const ArtFile& file, const Value& own, Atlas& atlas);

} // namespace ks::art
