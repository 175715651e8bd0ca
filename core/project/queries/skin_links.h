#pragma once

#include "project/model/project.h"

namespace ks {

/// A skin's picture, described as a sheet without frames so that it is read and watched as one.
struct SkinLink {
    /// It has the id of the SkinArt, and the colour key of the sheet that it covers.
    Shared<Sheet> files;
    Id covers = kNoId;
};

/// One for each SkinArt that has a picture.
std::vector<SkinLink> skinLinksOf(const Project& project);

/// The project's sheets, and then those of its skins: all that it links to in the way of art.
std::vector<Shared<Sheet>> linkedSheetsOf(const Project& project);

} // namespace ks
