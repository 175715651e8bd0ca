#pragma once

#include "compile/parallel.h"
#include "project/art/art.h"
#include "project/model/project.h"
#include "runtime/region.h"

namespace ks {

/// A project's frames, trimmed and packed, with equal ones stored once.
struct Atlas {
    /// There is always at least one. Each is painted when it is asked for.
    std::vector<LeanPicture> pages;
    /// One for each frame of the project, sheet by sheet.
    std::vector<runtime::Region> regions;
    /// How many different pictures the pages hold.
    int pictures = 0;
    /// The share of the pages that those pictures cover, without padding and extrusion.
    double occupancy = 0;
};

/// Other engines cannot show a rectangle of no size, so they get one transparent pixel.
enum class EmptyFrames : std::uint8_t { TakeNoRoom, TakeOnePixel };

/// Packs every frame as `project.atlas` says. Fully transparent pixels lose their colour.
/// Throws Error for missing art, settings out of range, or a frame that is larger than a page.
Atlas buildAtlas(const Project& project, const ArtLibrary& art, ProgressShare progress,
                 EmptyFrames emptyFrames = EmptyFrames::TakeNoRoom);

/// The project without the frames that no clip shows, if its settings leave those out.
Project withExportedFrames(Project project);

/// The picture that a sheet's frames are cut from. Throws Error if its art is missing.
LeanPicture exportedArt(const Sheet& sheet, const ArtLibrary& art);

} // namespace ks
