#pragma once

#include "formats/import/art_import.h"

namespace ks {

/// One row of a plan: a file, or a run of numbered files, and the sheet that it is for.
struct SkinFile {
    enum class State : std::uint8_t {
        Fits,
        /// It has a sheet, but the wrong size or number of frames. It is linked all the same, so
        /// that it shows once it is mended.
        Misfit,
        /// Several sheets have its name.
        Ambiguous,
        Unmatched,
        Unreadable,
    };

    /// Its path below the folder that was given, to show.
    QString label;
    /// As a sheet's.
    QStringList paths;
    std::optional<QStringList> layers;
    State state = State::Unmatched;
    /// kNoId unless the file is to be linked. No two rows have the same sheet.
    Id sheet = kNoId;
    /// The sheets that have its name.
    std::vector<Id> candidates;
    /// Unless it fits, a message that names the file and the cause, with both sizes of a misfit.
    QString problem;
    SheetArt art;
};

/// A skin that is not yet in the project, or new art for one that is.
struct SkinPlan {
    /// The skin to replace, which keeps its colours. kNoId makes a new one.
    Id skin = kNoId;
    QString name;
    QString slot = kBodySlot;
    std::vector<SkinFile> files;
    /// Sheets that it is meant to lack, so that nothing warns of them.
    std::vector<Id> leftOut;
    /// What the readers passed over. Each names its file.
    QStringList warnings;

    int count(SkinFile::State state) const;
};

struct SkinOptions {
    /// Only the sheets in this folder of the library, or the sheet of this name. Empty means all.
    QString folder;
    /// The layers of Aseprite files to show. Unset means the visible ones.
    std::optional<QStringList> layers;
};

// These read files, so they are slow. They may run on any thread, change nothing, and throw Error
// or Cancelled. `art` holds the sheets' pixels.

/// Takes the files and folders for one skin of the body, named after the first of them. A file goes
/// with the sheet whose name ends in its path below the given folder, less extension and size hint.
SkinPlan planSkin(const Project& project, const ArtLibrary& art, const QStringList& paths,
                  const SkinOptions& options = {}, Progress* progress = nullptr);

/// Finds every skin in a tree of folders, such as "shirt/Red", and guesses its slot. They come from
/// back to front, with free names; one that the project already has from there is replaced. The
/// sheets' own art is passed over. It is empty if no file matches a sheet.
std::vector<SkinPlan> planSkins(const Project& project, const ArtLibrary& art,
                                const QStringList& paths, const SkinOptions& options = {},
                                Progress* progress = nullptr);

/// Reads the file that the artist chose for one sheet, with the rest of its run if the sheet is
/// one. With `layers` and no path, it reads other layers of the sheet's own Aseprite file.
SkinFile readSkinFile(const Project& project, const ArtLibrary& art, Id sheet, const QString& path,
                      const std::optional<QStringList>& layers = {});

// These read no files.

/// The skin as it is now, to show or to mend.
SkinPlan planOfSkin(const Project& project, const ArtLibrary& art, const Skin& skin);

/// Adds the row in place of the one that has its sheet.
void putSkinFile(SkinPlan& plan, const SkinFile& file);

/// The sheets that the skin would be meant for and have no file for, less `leftOut`.
std::vector<Id> lackingSheets(const Project& project, const SkinPlan& plan);

/// Makes or replaces the skin, puts its pixels into `art`, and returns its id. A name that is taken
/// gets a number, and a new slot goes in front. Outside the body slot, a cell of a grid that only
/// the skin fills becomes a frame. Throws Error if no row has a sheet, or past the project's
/// limits, and then changes nothing.
Id addSkin(Project& project, ArtLibrary& art, const SkinPlan& plan);
/// The same for each plan that has a row with a sheet. A new slot goes where its name suggests,
/// such as "hair" before "head" and "sword-behind" behind the body.
std::vector<Id> addSkins(Project& project, ArtLibrary& art, const std::vector<SkinPlan>& plans);

} // namespace ks
