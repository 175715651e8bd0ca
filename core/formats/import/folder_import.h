#pragma once

#include "formats/import/art_import.h"

/// Art that is named by its path, and folders that stay linked. Functions that read files are slow,
/// may run on any thread, and throw Error or Cancelled.
namespace ks {

struct FolderImport {
    std::vector<ImportedSheet> sheets;
    std::vector<LinkedFolder> folders;
};

/// As readArt(), but each sheet is named by its path from the folder that was given, less any size
/// hint, and a tag goes below its file.
FolderImport readArtByFolders(const QStringList& paths, const ImportOptions& options = {},
                              Progress* progress = nullptr);

/// Adds the sheets as addArt() does, and links the folders.
AddedArt addArt(Project& project, const FolderImport& imported);

/// What the linked folders hold now.
struct FolderScan {
    /// Art that the project does not have and the artist has not turned down, in natural order.
    QStringList newFiles;
    /// Where more may appear.
    QStringList folders;
    /// These may be art that is about to be written.
    QStringList emptyFiles;
};

/// `isOwnOutput` tells what an export wrote, which is never new art.
FolderScan scanLinkedFolders(const Project& project, const ArtLibrary& art,
                             const std::function<bool(const QString& path)>& isOwnOutput);

/// Reads files of a scan. Each goes where the files beside it went, also if the artist has renamed
/// that folder of the library.
FolderImport readNewArt(const Project& project, const QStringList& files,
                        Progress* progress = nullptr);

} // namespace ks
