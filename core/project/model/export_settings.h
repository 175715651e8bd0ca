#pragma once

#include "project/model/id.h"
#include "runtime/ticks.h"

#include <QRgb>
#include <QStringList>

#include <optional>
#include <vector>

namespace ks {

struct AtlasSettings {
    int maxPageSize = 4096;
    /// Empty pixels between frames, beyond their extrusion.
    int padding = 1;
    /// Empty pixels along the page's edges.
    int border = 0;
    /// How far each frame's edge pixels are repeated outwards.
    int extrude = 1;
    bool powerOfTwo = false;
    bool trim = true;
    /// Leaves out frames that no clip shows.
    bool dropUnused = false;
    /// Makes a pack about a quarter smaller, and slower to load than PNG instead of faster.
    bool smallestPack = false;
    bool operator==(const AtlasSettings&) const = default;
};

/// How one clip or animation is drawn to a picture or an animated file.
struct RenderSettings {
    Id subject = kNoId;
    double scale = 1;
    /// Unset means a clip's own steps, or the project's frame rate.
    std::optional<double> frameRate;
    Ticks from = 0;
    /// Unset means to the end, or one whole loop.
    std::optional<Ticks> to;
    /// With alpha.
    QRgb background = 0;
    double facing = 0;
    bool operator==(const RenderSettings&) const = default;
};

/// One output that exporting again writes.
struct ExportTarget {
    QString format;
    /// Absolute here, relative in the saved project.
    QString path;
    /// Adds each animation, with its motion and children, as a plain clip.
    bool bake = false;
    /// Set for formats that show one clip or animation.
    std::optional<RenderSettings> render;
    /// With either of these, only those folders, clips and animations and what they use.
    QStringList folders;
    std::vector<Id> items;
    /// Unless it is empty, the only animations that `bake` concerns.
    std::vector<Id> baked;
    /// Makes a file of each folder, in a folder that is named like `path`.
    bool eachFolder = false;
    /// Leaves the folder that they share out of the names of clips and animations.
    bool shortNames = false;
    /// The names of the skins to flatten. A pack holds every skin instead.
    QStringList wear;

    bool isPart() const { return !folders.isEmpty() || !items.empty(); }
    bool operator==(const ExportTarget&) const = default;
};

} // namespace ks
