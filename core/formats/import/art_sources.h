#pragma once

#include "formats/import/art_content.h"
#include "project/support/progress.h"

#include <QStringList>

#include <vector>

namespace ks::art {

/// The files that may make one sheet: one, or several numbered pictures.
struct ArtSource {
    QStringList paths;
    bool isAtlas = false;
    /// One of the files was given by its name, and not only found in a folder.
    bool isNamed = false;
};

/// Opens folders, leaves out what in them is not art, and gathers numbered pictures.
/// The sources are in natural order. Throws Error for a folder without art.
std::vector<ArtSource> findArtSources(const QStringList& paths, const Progress* progress);

/// The kind of art that a file in a folder is, if it is any and is no backup.
std::optional<ArtKind> kindOfFileInFolder(const QString& path);

} // namespace ks::art
