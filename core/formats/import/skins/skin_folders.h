#pragma once

#include "formats/import/skins/sheet_finder.h"

#include <map>

namespace ks::art {

/// A folder on disk that holds one skin.
struct SkinFolder {
    /// It is their root.
    std::vector<SkinSource> sources;
    /// The like of this folder for the sheets' own art.
    QString ownFolder;
    bool hasOtherArt = false;
    /// Its one file was given for one sheet, so the folder's name says nothing.
    bool isLoneFile = false;
};

/// By their paths.
using SkinFolders = std::map<QString, SkinFolder>;

/// A skin's folder holds its files as the folder that its sheets share holds those. `strays` gets
/// the files that lie in none.
SkinFolders findSkinFolders(std::vector<SkinSource> sources, const SheetFinder& finder,
                            QStringList& strays);

inline QString pathAbove(const QString& path, qsizetype levels = 1) {
    return path.section('/', 0, -1 - levels);
}

} // namespace ks::art
