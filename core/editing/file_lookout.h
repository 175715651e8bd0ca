#pragma once

#include "project/files/files.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
#include <QSet>
#include <QTimer>

namespace ks {

/// The work of a SettledWatcher, on that watcher's thread.
class FileLookout : public QObject {
    Q_OBJECT

public:
    FileLookout();

    void watch(const QStringList& paths, const QDateTime& readAt);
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
