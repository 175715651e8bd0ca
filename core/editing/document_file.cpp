#include "editing/document_file.h"

#include "editing/opened_file.h"
#include "editing/presets/waiting_room.h"
#include "project/files/file_lock.h"
#include "project/files/project_file.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QFileInfo>

#include <algorithm>

namespace ks {

namespace {

QByteArray digestOfFile(const QString& path) {
    try {
        return digestOf(readFile(path));
    } catch (const Error&) {
        return {};
    }
}

} // namespace

QByteArray FileWrite::run() const {
    const ProjectLock lock(path);
    if (const QByteArray found = expected ? digestOfFile(path) : QByteArray();
        !found.isEmpty() && found != expected) {
        throw Error(path, CoreText::tr("another program has just changed it"));
    }
    return digestOf(saveProject(work, path));
}

DiskVersion readDiskVersion(const QString& path, const QByteArray& knownDigest, bool isPack) {
    DiskVersion version;
    OpenedFile& file = version.file;
    try {
        const QByteArray bytes = readFile(path);
        file.digest = digestOf(bytes);
        if (file.digest != knownDigest && isPack) {
            file = openFile(path);
        } else if (file.digest != knownDigest) {
            file.project = projectFromJson(bytes, path, &file.warnings);
        }
    } catch (const std::exception& error) {
        version.error = QString::fromUtf8(error.what());
    }
    return version;
}

QByteArray DocumentFile::digestOnDisk() const {
    return digestOfFile(m_path);
}

bool DocumentFile::isChangedOnDisk() const {
    const QByteArray found = digestOnDisk();
    return !found.isEmpty() && found != m_digest;
}

bool DocumentFile::holds(const Project& work) const {
    return m_saved && isSameWork(work, *m_saved);
}

void DocumentFile::open(const QString& path) {
    m_moves.clear();
    noteContent(std::nullopt, {});
    setPath(path);
}

void DocumentFile::noteContent(std::optional<Project> work, const QByteArray& digest) {
    m_saved = std::move(work);
    m_digest = digest;
}

FileWrite DocumentFile::writeOver() const {
    if (hasLostFolder()) {
        throw Error(m_path, CoreText::tr("its folder is no longer there. If it was moved, save the "
                                         "project in its new place, and the links to the art will "
                                         "follow."));
    }
    return {{}, m_path, m_digest};
}

void DocumentFile::noteWritten(const FileWrite& write, const QByteArray& digest) {
    noteContent(write.work, digest);
    setPath(absolutePath(write.path));
}

bool DocumentFile::followFolder() {
    const std::optional<FolderMove> move = m_trail.findMove();
    if (!move || !QFileInfo::exists(move->moved(m_path))) {
        // A folder that was swapped for another is now that one.
        m_trail = hasLostFolder() ? m_trail : FolderTrail(folder());
        return false;
    }
    takeMove(*move);
    return true;
}

bool DocumentFile::followFolderTo(const QString& path, const Project& project) {
    if (!hasLostFolder()) {
        return false;
    }
    const FolderMove move = moveBetween(folder(), QFileInfo(path).absolutePath());
    const bool findsArt = std::ranges::any_of(project.sheets, [&](const auto& sheet) {
        const QString art = sheet->paths.value(0);
        return move.moved(art) != art && QFileInfo::exists(move.moved(art));
    });
    if (findsArt) {
        takeMove(move);
    }
    return findsArt;
}

bool DocumentFile::fetchPresetFiles(const QString& path, const Project& project) {
    const std::vector<FolderMove> moves = fetchFromWaitingRoom(project, path);
    m_moves.insert(m_moves.end(), moves.begin(), moves.end());
    return !moves.empty();
}

void DocumentFile::movePaths(Snapshot& snapshot) const {
    for (; snapshot.moves < m_moves.size(); ++snapshot.moves) {
        const FolderMove& move = m_moves[snapshot.moves];
        move.applyTo(snapshot.project);
        snapshot.followed.changePaths([&](Shared<Sheet>& sheet) { move.applyTo(sheet); });
    }
}

QString DocumentFile::folder() const {
    return m_path.isEmpty() ? QString() : QFileInfo(m_path).path();
}

bool DocumentFile::hasLostFolder() const {
    return !m_path.isEmpty() && !QFileInfo::exists(folder());
}

void DocumentFile::setPath(const QString& path) {
    m_path = path;
    m_watcher.watch({path});
    m_trail = FolderTrail(folder());
}

void DocumentFile::takeMove(const FolderMove& move) {
    const QByteArray inFile = projectToJson(m_saved.value_or(Project()), folder());
    m_moves.push_back(move);
    setPath(move.moved(m_path));
    if (m_saved) {
        move.applyTo(*m_saved);
        // The file's links to what stayed behind may now be wrong.
        if (projectToJson(*m_saved, folder()) != inFile) {
            m_saved.reset();
        }
    }
}

} // namespace ks
