#pragma once

#include "formats/import/reading/art_folders.h"
#include "project/model/project.h"
#include "project/support/progress.h"

namespace ks::art {

/// Finds the sheets whose names end in a file's path.
class SheetFinder {
public:
    /// It looks only in `folder`, as SkinOptions has it. It lasts until the project changes.
    SheetFinder(const Project& project, const QString& folder);

    /// `parts` are those of a path without its extension. Letter case and size hints do not count.
    /// If no sheet's name ends in them, the path of a sheet's own file may.
    std::vector<const Sheet*> find(const QStringList& parts) const;
    /// Null unless a folder was given that holds just one.
    const Sheet* onlySheet() const { return m_only; }

private:
    struct Entry {
        const Sheet* sheet = nullptr;
        QStringList parts;
    };
    /// By their last part, less its size hint.
    using Entries = QHash<QString, std::vector<Entry>>;

    static std::vector<const Sheet*> findIn(const Entries& entries, const QStringList& parts);

    Entries m_byName;
    Entries m_byFile;
    const Sheet* m_only = nullptr;
};

/// The files that may be a skin's art for one sheet.
struct SkinSource {
    QStringList paths;
    /// Their folder and the name that a sheet of them would get.
    QString stem;
    /// The folder that was given, or that holds the file that was.
    QString root;

    /// The parts of `stem` below a folder. There is always one.
    QStringList partsBelow(const QString& folder) const;
};

/// As SkinSource::stem.
QString stemOfFiles(const QStringList& paths);

/// In natural order. Numbered files are one run, unless sheets are named after the single files.
/// Throws Error or Cancelled.
std::vector<SkinSource> findSkinSources(const QStringList& paths, const SheetFinder& finder,
                                        const ArtFolders& folders, const Progress* progress);

} // namespace ks::art
