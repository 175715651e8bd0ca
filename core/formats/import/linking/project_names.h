#pragma once

#include "formats/import/linking/art_offer.h"
#include "project/project.h"

namespace ks::art {

/// The names that a project's things have taken.
struct ProjectNames {
    explicit ProjectNames(const Project& project);

    /// The name that the art gives frame `index` of `count`, or else one after its sheet.
    QString takeFrameName(const QString& given, const QString& sheet, std::size_t index,
                          std::size_t count);

    FreeNames sheets;
    FreeNames frames;
    /// Of clips and animations.
    FreeNames playables;
};

/// Throws an Error naming `path` if the project has more frames or steps than it may.
void requireWithinLimits(const Project& project, const QString& path);

} // namespace ks::art
