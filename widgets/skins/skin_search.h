#pragma once

#include "formats/import/folder_import.h"
#include "formats/import/skin_import.h"

namespace ks {

/// The skins that dropped art would make.
struct FoundSkins {
    std::vector<SkinPlan> plans;
    /// Set if the art is a whole paper doll: the project with its body imported, which the plans
    /// are for.
    std::optional<Project> withBody;
    AddedArt body;
    /// A folder of the library that has the same art as sheets of its own, and is to go.
    QString replacedFolder;

    int count(SkinFile::State state) const;
    /// Whether most of the files have the name and the size of a sheet.
    bool isConvincing() const;
};

/// The files of the sheets in one folder of the library, if most of those have the name and the
/// size of a sheet in the other. Otherwise empty.
QStringList filesLikeThoseOf(const Project& project, const ArtLibrary& art, const QString& folder,
                             const QString& other);

/// Tries the sheets of `folder`, and unless `staysInFolder` also all others. It reads files, so it
/// is slow. Throws Error or Cancelled.
FoundSkins findSkins(const Project& project, const ArtLibrary& art, const QStringList& paths,
                     const QString& folder, bool staysInFolder, Progress& progress);

} // namespace ks
