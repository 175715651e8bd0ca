#include "formats/import/folder_import.h"

#include "formats/import/art_sources.h"
#include "formats/import/reading/numbered_name.h"
#include "project/files/files.h"
#include "project/queries/folders.h"
#include "project/queries/skin_links.h"
#include "project/support/natural_order.h"
#include "slicing/detect/name_hint.h"

#include <QDirIterator>

#include <algorithm>

namespace ks {
namespace {

/// Gives the library's folder for a folder on disk.
using FolderNamer = std::function<QString(const QString& path)>;

/// Empty for a folder that lies in none of them.
QString libraryFolderFor(const QString& path, const std::vector<LinkedFolder>& links) {
    const auto link =
        std::ranges::find_if(links, [&](const LinkedFolder& each) { return each.holds(path); });
    return link == links.end() ? QString()
                               : (link->name + path.mid(link->path.size()))
                                     .split('/', Qt::SkipEmptyParts)
                                     .join('/');
}

void nameByFolders(std::vector<ImportedSheet>& sheets, const FolderNamer& folderFor) {
    QStringList shortNames;
    QHash<QString, int> uses;
    for (ImportedSheet& imported : sheets) {
        Sheet& sheet = imported.sheet;
        const QString folder = folderFor(QFileInfo(sheet.paths.front()).path());
        const bool isFolder = imported.isNamedAfterFolder && !folder.isEmpty();
        shortNames.append(isFolder ? folder : nameInFolder(folder, withoutSizeHint(sheet.name)));
        sheet.name = isFolder ? folder : nameInFolder(folder, sheet.name);
        ++uses[shortNames.back()];
        for (Frame& frame : sheet.frames) {
            frame.name = frame.name.isEmpty() ? frame.name : nameInFolder(folder, frame.name);
        }
    }
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        Sheet& sheet = sheets[i].sheet;
        // The hint may be all that tells two files apart.
        if (const QString& name = shortNames.at(qsizetype(i)); uses.value(name) == 1) {
            sheet.name = name;
        }
        for (Clip& clip : sheets[i].clips) {
            clip.name = clip.name.isEmpty() ? clip.name : nameInFolder(sheet.name, clip.name);
        }
    }
}

/// The pages of an atlas that was turned down are no art of their own.
QStringList withTheirPages(const QStringList& paths) {
    QStringList files = paths;
    for (const QString& path : paths) {
        if (art::kindOfFileInFolder(path) == ArtKind::Atlas) {
            files += loadSheetArt({.paths = {path}}).art.files;
        }
    }
    return files;
}

} // namespace

FolderImport readArtByFolders(const QStringList& paths, const ImportOptions& options,
                              Progress* progress) {
    FolderImport imported{readArt(paths, options, progress)};
    for (const QString& given : paths) {
        if (const QFileInfo folder(absolutePath(given)); folder.isDir()) {
            imported.folders.push_back({folder.fileName(), folder.filePath()});
        }
    }
    nameByFolders(imported.sheets,
                  [&](const QString& path) { return libraryFolderFor(path, imported.folders); });
    return imported;
}

AddedArt addArt(Project& project, const FolderImport& imported) {
    AddedArt added = addArt(project, imported.sheets);
    for (const LinkedFolder& folder : imported.folders) {
        if (std::ranges::none_of(project.linkedFolders, [&](const LinkedFolder& linked) {
                return linked.holds(folder.path);
            })) {
            project.linkedFolders.push_back(folder);
        }
    }
    return added;
}

FolderScan scanLinkedFolders(const Project& project, const ArtLibrary& art,
                             const std::function<bool(const QString& path)>& isOwnOutput) {
    QStringList files;
    QSet<QString> sequences;
    for (const auto& sheet : linkedSheetsOf(project)) {
        files += sheet->paths + art.value(sheet->id).files;
        if (sheet->wholeSequence) {
            sequences.insert(art::sequenceKey(sheet->paths.value(0)));
        }
    }
    sequences.remove({});
    for (const LinkedFolder& folder : project.linkedFolders) {
        files += withTheirPages(folder.skipped);
    }
    QSet<QString> known(files.begin(), files.end());
    FolderScan scan;
    for (const LinkedFolder& folder : project.linkedFolders) {
        scan.folders.append(folder.path);
        QDirIterator entries(folder.path, QDir::AllEntries | QDir::NoDotAndDotDot,
                             QDirIterator::Subdirectories);
        while (entries.hasNext()) {
            const QString path = entries.next();
            if (entries.fileInfo().isDir()) {
                scan.folders.append(path);
            } else if (entries.fileInfo().size() == 0) {
                scan.emptyFiles.append(path);
            } else if (!known.contains(path) && !sequences.contains(art::sequenceKey(path)) &&
                       art::kindOfFileInFolder(path) && !isOwnOutput(path)) {
                known.insert(path);
                scan.newFiles.append(path);
            }
        }
    }
    sortNaturally(scan.newFiles);
    return scan;
}

FolderImport readNewArt(const Project& project, const QStringList& files, Progress* progress) {
    QHash<QString, QString> taken;
    for (const auto& sheet : project.sheets) {
        const QString path = QFileInfo(sheet->paths.value(0)).path();
        // A run that is named after its folder lies one level higher than its files.
        if (!sheet->wholeSequence || leafOf(sheet->name) != QFileInfo(path).fileName()) {
            taken.insert(path, folderOf(sheet->name));
        }
    }
    FolderImport imported{readArt(files, {.skipsBadFiles = true}, progress)};
    nameByFolders(imported.sheets, [&](const QString& path) {
        return taken.value(path, libraryFolderFor(path, project.linkedFolders));
    });
    return imported;
}

} // namespace ks
