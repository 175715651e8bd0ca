#pragma once

#include "project/files.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
#include <QSet>
#include <QTimer>

namespace ks {

/// Reports files that have changed, once they have stopped changing. It follows a file that is
/// replaced, deleted or not there yet, also with its whole folder. It uses no processor time while
/// nothing happens, unless the system has no watches left and it must poll.
class SettledWatcher : public QObject {
    Q_OBJECT

public:
    explicit SettledWatcher(QObject* parent = nullptr);

    /// Replaces the list of absolute paths. Changes to files that stay on it are not lost.
    /// Files that join it are reported if they have changed since `readAt`.
    void watch(const QStringList& paths, const QDateTime& readAt = {});
    /// For when there is reason to think that something has changed unseen.
    void lookSoon();

signals:
    void changed(const QStringList& paths);

private:
    struct Stamp {
        qint64 size = -1;
        QDateTime modified;
        QDateTime touched;
        FileId id;
        bool operator==(const Stamp&) const = default;
    };
    struct Entry {
        Stamp reported;
        Stamp seen;
    };

    static Stamp stampOf(const QString& path);
    void subscribe();
    void folderChanged(const QString& folder);
    void look();

    QFileSystemWatcher m_watcher;
    QTimer m_timer;
    QTimer m_poll;
    QHash<QString, Entry> m_files;
    /// What each watch is on; a path may since have come to lead elsewhere.
    QHash<QString, FileId> m_subscribed;
    /// What the system had no watch left for.
    QSet<QString> m_refused;
    /// The folders that hold the files, and for each folder above, those in it that lead there.
    QSet<QString> m_nearest;
    QMultiHash<QString, QString> m_foldersBelow;
};

} // namespace ks
