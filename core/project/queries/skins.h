#pragma once

#include "project/model/project.h"

namespace ks {

/// Every slot, from back to front: those that the project lists, with the body first unless it is
/// listed, and then any others that its skins name.
QStringList slotsOf(const Project& project);

/// The first with that name, or null.
const Skin* findSkin(const Project& project, const QString& name);
/// Null if the skin lacks that sheet.
const SkinArt* findSkinArt(const Skin& skin, Id sheet);

/// The sheets that a skin is meant for, in the project's order: all that share a folder of the
/// library with one that it has art for. A skin with no art is meant for every sheet.
std::vector<const Sheet*> sheetsMeantFor(const Project& project, const Skin& skin);

/// The skins that have a picture for any of the sheets.
std::vector<Id> skinsWithArtFor(const Project& project, const std::vector<Id>& sheets);

/// The skins that show, at most one for each slot, from back to front. Unknown ids are left out.
std::vector<const Skin*> wornSkins(const Project& project, const std::vector<Id>& outfit);
std::vector<Id> wornSkinIds(const Project& project, const std::vector<Id>& outfit);
/// Takes out the skins that do not show in the outfit. The slots keep their order.
void keepWornSkins(Project& project, const std::vector<Id>& outfit);

} // namespace ks
