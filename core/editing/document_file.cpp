#include "editing/document_file.h"

#include "editing/opened_file.h"
#include "project/error.h"
#include "project/file_lock.h"
#include "project/project_file.h"
#include "project/text.h"

#include <QFileInfo>

#include <algorithm>

namespace ks {

QByteArray DocumentFile::digestOnDisk() const {
    try {
        return digestOf(readFile(m_path));
    } catch (const Error&) {
        return {};
    }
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

void DocumentFile::save(const Project& work) {
    if (hasLostFolder()) {
        throw Error(m_path, CoreText::tr("its folder is no longer there. If it was moved, save the "
                                         "project in its new place, and the links to the art will "
                                         "follow."));
    }
    const ProjectLock lock(m_path);
    if (isChangedOnDisk()) {
        throw Error(m_path, CoreText::tr("another program has just changed it"));
    }
    write(work, m_path);
}

void DocumentFile::saveAs(const Project& work, const QString& path) {
    const ProjectLock lock(path);
    write(work, path);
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

void DocumentFile::write(const Project& work, const QString& path) {
    noteContent(work, digestOf(saveProject(work, path)));
    setPath(absolutePath(path));
}

} // namespace ks
