#include "editing/settled_watcher.h"

#include <QFileInfo>
#include <QSet>

namespace ks {
namespace {

/// A file counts as settled when two looks this far apart see the same.
constexpr int kSettleMilliseconds = 100;

QString nearestExistingFolder(const QString& path) {
    QString folder = QFileInfo(path).path();
    while (!QFileInfo::exists(folder) && folder != QFileInfo(folder).path()) {
        folder = QFileInfo(folder).path();
    }
    return folder;
}

} // namespace

SettledWatcher::SettledWatcher(QObject* parent) : QObject(parent) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(kSettleMilliseconds);
    // Not restarted while it runs, so that a busy neighbour cannot put the look off for ever.
    const auto lookSoon = [this] {
        if (!m_timer.isActive()) {
            m_timer.start();
        }
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&m_timer, &QTimer::timeout, this, &SettledWatcher::look);
}

void SettledWatcher::watch(const QStringList& paths) {
    QHash<QString, Entry> files;
    bool added = false;
    for (const QString& path : paths) {
        if (m_files.contains(path)) {
            files.insert(path, m_files.value(path));
        } else if (!path.isEmpty() && !path.startsWith(':')) {
            const Stamp stamp = stampOf(path);
            files.insert(path, {stamp, stamp});
            added = true;
        }
    }
    if (added || files.size() != m_files.size()) {
        m_files = std::move(files);
        subscribe();
    }
}

SettledWatcher::Stamp SettledWatcher::stampOf(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        return {};
    }
    return {info.size(), info.lastModified(), info.metadataChangeTime()};
}

// Folders are watched too, because a watch on a file ends when the file is replaced.
void SettledWatcher::subscribe() {
    QSet<QString> wanted;
    for (auto file = m_files.cbegin(); file != m_files.cend(); ++file) {
        wanted.insert(nearestExistingFolder(file.key()));
        if (QFileInfo::exists(file.key())) {
            wanted.insert(file.key());
        }
    }
    QStringList unwanted = m_watcher.files() + m_watcher.directories();
    unwanted.removeIf([&](const QString& path) { return wanted.remove(path); });
    if (!unwanted.isEmpty()) {
        m_watcher.removePaths(unwanted);
    }
    if (!wanted.isEmpty()) {
        m_watcher.addPaths(wanted.values());
    }
}

void SettledWatcher::look() {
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
        // The old file may live on under another name, and would keep the watch.
        m_watcher.removePaths(settled);
        subscribe();
        settled.sort();
        emit changed(settled);
    }
}

} // namespace ks
