#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace ks {

/// Reports files that have changed, once they have stopped changing. It follows a file that is
/// replaced, deleted or not there yet, and uses no processor time while nothing happens.
class SettledWatcher : public QObject {
    Q_OBJECT

public:
    explicit SettledWatcher(QObject* parent = nullptr);

    /// Replaces the list of absolute paths. Changes to files that stay on it are not lost.
    void watch(const QStringList& paths);

signals:
    void changed(const QStringList& paths);

private:
    struct Stamp {
        qint64 size = -1;
        QDateTime modified;
        QDateTime touched;
        bool operator==(const Stamp&) const = default;
    };
    struct Entry {
        Stamp reported;
        Stamp seen;
    };

    static Stamp stampOf(const QString& path);
    void subscribe();
    void look();

    QFileSystemWatcher m_watcher;
    QTimer m_timer;
    QHash<QString, Entry> m_files;
};

} // namespace ks
