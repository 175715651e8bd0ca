#include "editing/moved_folder.h"

#include <QDirIterator>
#include <QSet>

#include <algorithm>

namespace ks {
namespace {

QString folderAbove(const QString& path) {
    return QFileInfo(path).path();
}

bool isGoneWithParent(const QString& folder) {
    return folderAbove(folder) != folder && !QFileInfo::exists(folderAbove(folder));
}

/// Looks nearest first, upwards too, and gives up before the artist would notice a wait. Hidden
/// folders are passed over, because the bin is one.
QString findFolderNear(const QString& start, FileId id) {
    constexpr int kMostEntries = 20'000;
    constexpr int kFarthest = 4;
    QList<std::pair<QString, int>> waiting{{start, 0}};
    QSet<QString> seen{start};
    for (qsizetype next = 0; next < waiting.size() && seen.size() < kMostEntries; ++next) {
        const auto [folder, distance] = waiting[next];
        if (fileIdOf(folder) == id) {
            return folder;
        }
        const auto visit = [&, further = distance + 1](const QString& path) {
            if (further <= kFarthest && !seen.contains(path)) {
                seen.insert(path);
                waiting.append({path, further});
            }
        };
        QDirIterator inside(folder, QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
        while (distance < kFarthest && seen.size() < kMostEntries && inside.hasNext()) {
            visit(inside.next());
        }
        // The top of a disk leads to other disks, some of which are slow to answer.
        if (const QString above = folderAbove(folder); !QDir(above).isRoot()) {
            visit(above);
        }
    }
    return {};
}

} // namespace

QString FolderMove::moved(const QString& path) const {
    return path == from || path.startsWith(from + '/') ? QDir::cleanPath(to + path.mid(from.size()))
                                                       : path;
}

void FolderMove::applyTo(Shared<Sheet>& sheet) const {
    QStringList paths = sheet->paths;
    for (QString& path : paths) {
        path = moved(path);
    }
    if (paths != sheet->paths) {
        sheet.edit().paths = paths;
    }
}

void FolderMove::applyTo(Project& project) const {
    for (Shared<Sheet>& sheet : project.sheets) {
        applyTo(sheet);
    }
    for (Shared<Skin>& skin : project.skins) {
        Skin changed = *skin;
        for (SkinArt& art : changed.art) {
            for (QString& path : art.paths) {
                path = moved(path);
            }
        }
        if (changed != *skin) {
            skin = std::move(changed);
        }
    }
    for (Cue& cue : project.cues) {
        cue.sound = moved(cue.sound);
    }
    for (ExportTarget& target : project.exportTargets) {
        target.path = moved(target.path);
    }
    for (LinkedFolder& folder : project.linkedFolders) {
        folder.path = moved(folder.path);
        for (QString& path : folder.skipped) {
            path = moved(path);
        }
    }
}

FolderMove moveBetween(const QString& gone, const QString& found) {
    FolderMove move{gone, found};
    while (isGoneWithParent(move.from)) {
        move = {folderAbove(move.from), folderAbove(move.to)};
    }
    return move;
}

FolderTrail::FolderTrail(const QString& folder) : m_folder(folder) {
    for (QString at = folder; !at.isEmpty() && !m_ids.contains(at); at = folderAbove(at)) {
        m_ids.insert(at, fileIdOf(at));
    }
}

std::optional<FolderMove> FolderTrail::findMove() const {
    if (m_folder.isEmpty() || QFileInfo::exists(m_folder)) {
        return std::nullopt;
    }
    const QString gone = moveBetween(m_folder, m_folder).from;
    const FileId id = m_ids.value(gone);
    const QString found = id == FileId() ? QString() : findFolderNear(folderAbove(gone), id);
    return found.isEmpty() ? std::nullopt : std::optional(FolderMove{gone, found});
}

} // namespace ks
