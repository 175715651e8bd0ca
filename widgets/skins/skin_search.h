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

    int count(SkinFile::State state) const;
    /// Whether most of the files have the name and the size of a sheet.
    bool isConvincing() const;
};

/// Tries the sheets of `folder`, and unless `staysInFolder` also all others. It reads files, so it
/// is slow. Throws Error or Cancelled.
FoundSkins findSkins(const Project& project, const ArtLibrary& art, const QStringList& paths,
                     const QString& folder, bool staysInFolder, Progress& progress);

} // namespace ks
