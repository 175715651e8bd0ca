#include "editing/file_lookout.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace ks {
namespace {

/// A file counts as settled when two looks this far apart see the same.
constexpr int kSettleMilliseconds = 100;
constexpr int kPollMilliseconds = 500;

QString nearestExistingFolder(const QString& path) {
    QString folder = QFileInfo(path).path();
    while (!QFileInfo::exists(folder) && folder != QFileInfo(folder).path()) {
        folder = QFileInfo(folder).path();
    }
    return folder;
}

} // namespace

// As children, these go with it to its thread.
FileLookout::FileLookout() : m_watcher(this), m_timer(this), m_poll(this) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(kSettleMilliseconds);
    m_poll.setInterval(kPollMilliseconds);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileLookout::lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileLookout::folderChanged);
    connect(&m_poll, &QTimer::timeout, this, &FileLookout::lookSoon);
    connect(&m_timer, &QTimer::timeout, this, &FileLookout::look);
}

void FileLookout::watch(const QStringList& paths, const QDateTime& readAt) {
    QHash<QString, Entry> files;
    bool added = false;
    for (const QString& path : paths) {
        if (m_files.contains(path)) {
            files.insert(path, m_files.value(path));
        } else if (!path.isEmpty() && !path.startsWith(':')) {
            const Stamp stamp = stampOf(path);
            const bool isNews = readAt.isValid() && stamp.touched > readAt;
            files.insert(path, {isNews ? Stamp() : stamp, stamp});
            added = true;
        }
    }
    if (added || files.size() != m_files.size()) {
        m_files = std::move(files);
        subscribe();
        // What changed while the watches were being set up has sent no signal.
        lookSoon();
    }
}

void FileLookout::lookSoon() {
    // Not restarted while it runs, so that a busy neighbour cannot put the look off for ever.
    if (!m_timer.isActive()) {
        m_timer.start();
    }
}

FileLookout::Stamp FileLookout::stampOf(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        return {};
    }
    return {info.size(), info.lastModified(), info.metadataChangeTime(), fileIdOf(path)};
}

// A watch on a file ends when the file is replaced, and one on a folder goes with it when it is
// moved. So each folder above is watched too.
void FileLookout::subscribe() {
    QHash<QString, FileId> wanted;
    m_nearest.clear();
    m_foldersBelow.clear();
    for (auto file = m_files.cbegin(); file != m_files.cend(); ++file) {
        m_nearest.insert(nearestExistingFolder(file.key()));
        if (const FileId id = fileIdOf(file.key()); id != FileId()) {
            wanted.insert(file.key(), id);
        }
    }
    for (QString folder : std::as_const(m_nearest)) {
        for (QString above = QFileInfo(folder).path(); !m_foldersBelow.contains(above, folder);
             folder = std::exchange(above, QFileInfo(above).path())) {
            wanted.insert(folder, fileIdOf(folder));
            m_foldersBelow.insert(above, folder);
        }
    }
    QSet<QString> lacking(wanted.keyBegin(), wanted.keyEnd());
    m_refused.intersect(lacking);
    QStringList unwanted = m_watcher.files() + m_watcher.directories();
    unwanted.removeIf([&](const QString& path) {
        return wanted.value(path) == m_subscribed.value(path) && lacking.remove(path);
    });
    if (!unwanted.isEmpty()) {
        m_watcher.removePaths(unwanted);
    }
    if (!lacking.subtract(m_refused).isEmpty()) {
        for (const QString& path : m_watcher.addPaths(lacking.values())) {
            if (QFileInfo(path).isReadable()) {
                m_refused.insert(path);
            }
        }
    }
    m_subscribed = std::move(wanted);
    if (m_refused.isEmpty()) {
        m_poll.stop();
    } else if (!m_poll.isActive()) {
        m_poll.start();
    }
}

void FileLookout::folderChanged(const QString& folder) {
    // Far above the files, as in a home folder, nearly every change is somebody else's.
    const auto wasSwapped = [&](const QString& below) {
        return fileIdOf(below) != m_subscribed.value(below);
    };
    if (m_nearest.contains(folder) || m_files.contains(folder) ||
        std::ranges::any_of(m_foldersBelow.values(folder), wasSwapped)) {
        lookSoon();
    }
}

void FileLookout::look() {
    subscribe();
    QStringList settled;
    for (auto file = m_files.begin(); file != m_files.end(); ++file) {
        const Stamp stamp = stampOf(file.key());
        if (stamp != file->seen) {
            file->seen = stamp;
            m_timer.start();
        } else if (stamp != file->reported) {
            file->reported = stamp;
            settled.append(file.key());
        }
    }
    if (!settled.isEmpty()) {
        settled.sort();
        emit changed(settled);
    }
}

} // namespace ks
