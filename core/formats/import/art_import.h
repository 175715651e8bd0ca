#pragma once

#include "formats/import/art_content.h"
#include "formats/import/linking/followed_art.h"
#include "formats/import/reading/art_folders.h"
#include "project/art/art.h"
#include "project/model/project.h"
#include "project/support/progress.h"
#include "runtime/limits.h"
#include "slicing/judge.h"

/// Brings art into a project and keeps it linked. Functions that read files are slow, may run on
/// any thread and change nothing; those that change a project read no files.
namespace ks {

/// What is not given here is detected.
struct ImportOptions {
    /// Mode::Whole keeps the art's own frames.
    std::optional<Slicing> slicing;
    /// Makes frames of a grid's empty cells too.
    bool keepsEmpty = false;
    /// Whether to look for a colour key when `key` is unset.
    bool detectKey = true;
    std::optional<QRgb> key;
    /// The layers of Aseprite files to show. Unset means the visible ones.
    std::optional<QStringList> layers;
    /// Whether even a file that was named is left out with a warning if it is bad.
    bool skipsBadFiles = false;
    /// More art than this is refused.
    std::int64_t mostPixels = limits::kAllPixels;
    /// What is known of the folders so far.
    art::ArtFolders folders;
};

/// A sheet and its clips, not yet in a project. Step::frame counts into the sheet's frames.
struct ImportedSheet {
    Sheet sheet;
    std::vector<Clip> clips;
    SheetArt art;
    ArtKind kind = ArtKind::Picture;
    QStringList warnings;
    /// Its files have only numbers, so the sheet took the name of their folder.
    bool isNamedAfterFolder = false;
    /// Empty unless the slicing was detected.
    Verdict verdict;
};

/// Reads files and folders in natural order. Numbered files make one sheet, and an atlas's pages
/// are not imported again. A bad file in a folder is a warning on the first sheet, unless nothing
/// else comes in. Throws Error, naming the file, or Cancelled.
std::vector<ImportedSheet> readArt(const QStringList& paths, const ImportOptions& options = {},
                                   Progress* progress = nullptr);

struct AddedArt {
    std::vector<Id> sheets;
    std::vector<Id> clips;
    /// The new sheets' pixels, to insert into the project's library.
    ArtLibrary art;
    QStringList warnings;
};

/// Gives the sheets, frames and clips ids and free names. Throws Error past the project's limits,
/// leaving it as it was.
AddedArt addArt(Project& project, const std::vector<ImportedSheet>& imported);

/// A sheet's files as they are now.
struct LoadedArt {
    /// If `art.error` is set, the pictures are a placeholder and `content` is empty.
    SheetArt art;
    ArtContent content;
    /// The sheet's paths; of a whole sequence, the numbered files that are there now.
    QStringList paths;
    /// A hash of `content`, as Sheet::artDigest keeps it.
    std::uint64_t digest = 0;
    /// When reading began, in milliseconds since 1970.
    qint64 readAt = 0;
};

/// Reads a sheet's files, with its key and layers. Missing, bad or half-written art gives a
/// placeholder and an error rather than an exception; `art.files` still lists what to watch.
/// Give all the sheets that are read at one time the same `folders`.
LoadedArt loadSheetArt(const Sheet& sheet, const art::ArtFolders& folders = {});

/// The folder in which new numbered files may join the sheet; empty if none can.
QString sequenceFolderOf(const Sheet& sheet);
/// Whether such files have appeared.
bool hasNewFiles(const Sheet& sheet, const art::ArtFolders& folders);

/// Gives frames that were cut or resized since the art was reconciled their fingerprints.
void refreshFingerprints(Sheet& sheet, const SheetArt& art);

/// Loads all the sheets and skins, on all cores, and makes each sheet follow its art: that may have
/// changed since the project was saved, and frames' rectangles only fit the pixels afterwards.
/// `followed` gets what that did. Sheets past `mostPixels` get a placeholder and an error. Throws
/// only Cancelled.
ArtLibrary loadProjectArt(Project& project, Progress* progress = nullptr,
                          QStringList* warnings = nullptr, FollowedArt* followed = nullptr,
                          std::int64_t mostPixels = limits::kAllPixels);

/// The paths that a sheet has once it is linked to the `chosen` file: for a sequence, its files in
/// that file's folder. Set them, then load and reconcile.
QStringList relinkedPaths(const Sheet& sheet, const QString& chosen);

/// The paths of a sheet whose files are missing, if they are in `folder`; otherwise empty. After
/// one sheet was relinked, this finds others that moved with it.
QStringList findMovedArt(const Sheet& sheet, const QString& folder,
                         const art::ArtFolders& folders = {});

/// Links the sheet to the chosen file, and with it the missing sheets and skins that have moved in
/// the same way. It only looks whether files are there.
void relinkSheet(Project& project, Id sheet, const QString& chosen);

/// The layers of an Aseprite file, bottom first; empty for other art. Throws Error.
std::vector<ArtLayer> listLayers(const QString& path);

/// Patterns such as "*.png" for a file dialog. Art is recognised by its content, though.
QStringList artNameFilters();

} // namespace ks
