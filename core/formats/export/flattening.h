#pragma once

#include "project/art/art.h"
#include "project/model/project.h"

namespace ks {

/// The skins that show when the target's are worn, at most one for each slot. Throws Error, listing
/// the skins that there are, for a name that is none of them.
std::vector<Id> outfitOf(const Project& project, const ExportTarget& target);

/// Gives each frame of `sheets` the pixels that it shows in the outfit, and leaves the project
/// without skins. A frame grows to hold a larger skin, with its origin, sockets and hitboxes still
/// on their pixels. The new pictures are added to `art`, and drawn only when they are needed.
void flattenOutfit(Project& project, ArtLibrary& art, const std::vector<Id>& outfit,
                   const std::vector<Shared<Sheet>>& sheets);

/// Replaces each clip that faces several ways by one for each, such as "walk_up". The first keeps
/// its id.
void flattenFacings(Project& project);

} // namespace ks
