#include "formats/import/art_import.h"
#include "project/files/files.h"
#include "project/queries/lookup.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace ks {
namespace {

bool isMissing(const QString& path) {
    return !QFileInfo::exists(path);
}

/// A skin's files may lie as they did relative to the sheet's, which went `from` one folder `to`
/// another.
void relinkSkins(Project& project, const QDir& from, const QDir& to,
                 const art::ArtFolders& folders) {
    for (Shared<Skin>& skin : project.skins) {
        for (std::size_t i = 0; i < skin->art.size(); ++i) {
            const QStringList paths = skin->art[i].paths;
            const QString way = from.relativeFilePath(QFileInfo(paths.value(0)).path());
            const QStringList moved =
                findMovedArt({.paths = paths}, QDir::cleanPath(to.filePath(way)), folders);
            if (!moved.isEmpty()) {
                skin.edit().art[i].paths = moved;
            }
        }
    }
}

} // namespace

QStringList relinkedPaths(const Sheet& sheet, const QString& chosen) {
    const QString path = absolutePath(chosen);
    if (sheet.paths.size() <= 1) {
        return {path};
    }
    QStringList moved = findMovedArt(sheet, QFileInfo(path).path());
    if (moved.contains(path)) {
        return moved;
    }
    const QStringList sequence = art::ArtFolders().filesOfSequence(path);
    return sequence.isEmpty() ? QStringList{path} : sequence;
}

QStringList findMovedArt(const Sheet& sheet, const QString& folder,
                         const art::ArtFolders& folders) {
    if (std::ranges::none_of(sheet.paths, isMissing)) {
        return {};
    }
    QStringList moved;
    for (const QString& path : sheet.paths) {
        moved.append(folders.resolve(QFileInfo(path).fileName(), folder));
    }
    return std::ranges::any_of(moved, isMissing) ? QStringList() : moved;
}

void relinkSheet(Project& project, Id sheet, const QString& chosen) {
    Sheet& relinked = editSheet(project, sheet);
    const QDir from = QFileInfo(relinked.paths.value(0)).dir();
    const QDir to = QFileInfo(absolutePath(chosen)).dir();
    relinked.paths = relinkedPaths(relinked, chosen);
    const art::ArtFolders folders;
    for (Shared<Sheet>& other : project.sheets) {
        const QStringList moved = findMovedArt(*other, to.path(), folders);
        if (other->id != sheet && !moved.isEmpty()) {
            other.edit().paths = moved;
        }
    }
    relinkSkins(project, from, to, folders);
}

} // namespace ks
