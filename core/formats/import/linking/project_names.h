#pragma once

#include "formats/import/linking/art_offer.h"
#include "project/model/project.h"

namespace ks::art {

/// The names that a project's things have taken.
struct ProjectNames {
    explicit ProjectNames(const Project& project);

    /// The name that the art gives frame `index` of `count`, or else one after its sheet.
    QString takeFrameName(const QString& given, const QString& sheet, std::size_t index,
                          std::size_t count);

    FittedNames sheets;
    FittedNames frames;
    /// Of clips, animations and characters.
    FittedNames playables;
};

/// If `name` is what the art calls a thing, with or without a folder before it: all that comes
/// before, such as "heroes/knight/".
std::optional<QString> prefixBefore(const QString& nameInArt, const QString& name);

/// Throws an Error naming `path` if that art has taken the project past a limit.
void requireRoomFor(const QString& path, const Project& project, const Project& before);

} // namespace ks::art
