#pragma once

#include <QDateTime>
#include <QObject>
#include <QThread>

namespace ks {

class FileLookout;

/// How far a file's times may lag behind the clock.
inline constexpr int kFileClockMilliseconds = 20;

/// Reports files that have changed, once they have stopped changing. It follows a file that is
/// replaced, deleted or not there yet, also with its whole folder. It uses no processor time while
/// nothing happens, unless the system has no watches left and it must poll. It looks at the files
/// on a thread of its own.
class SettledWatcher : public QObject {
    Q_OBJECT

public:
    explicit SettledWatcher(QObject* parent = nullptr);
    ~SettledWatcher() override;

    /// Replaces the list of absolute paths. Changes to files that stay on it are not lost.
    /// Files that join it are reported if they have changed since `readAt`, or else since now.
    void watch(const QStringList& paths, const QDateTime& readAt = {});
    /// For when there is reason to think that something has changed unseen.
    void lookSoon();

signals:
    void changed(const QStringList& paths);

private:
    QThread m_thread;
    /// Made when it is first needed.
    FileLookout* m_lookout = nullptr;
    QStringList m_paths;
};

} // namespace ks
