#include "editing/settled_watcher.h"

#include "editing/file_lookout.h"
#include "editing/thread_priority.h"

namespace ks {

SettledWatcher::SettledWatcher(QObject* parent) : QObject(parent) {}

SettledWatcher::~SettledWatcher() {
    m_thread.quit();
    m_thread.wait();
}

void SettledWatcher::watch(const QStringList& paths, const QDateTime& readAt) {
    if (paths == m_paths) {
        return;
    }
    if (m_lookout == nullptr) {
        m_lookout = new FileLookout;
        m_lookout->moveToThread(&m_thread);
        connect(m_lookout, &FileLookout::changed, this, &SettledWatcher::changed);
        connect(&m_thread, &QThread::started, m_lookout, letWindowGoFirst);
        connect(&m_thread, &QThread::finished, m_lookout, &QObject::deleteLater);
        m_thread.start();
    }
    // A few files are looked at before this returns. For many, their times must tell what has
    // changed since, which may also report one that was written a moment ago.
    constexpr qsizetype kFew = 100;
    const bool waits = std::max(paths.size(), m_paths.size()) <= kFew;
    const QDateTime since = waits || readAt.isValid()
                                ? readAt
                                : QDateTime::currentDateTimeUtc().addMSecs(-kFileClockMilliseconds);
    m_paths = paths;
    QMetaObject::invokeMethod(
        m_lookout, [lookout = m_lookout, paths, since] { lookout->watch(paths, since); },
        waits ? Qt::BlockingQueuedConnection : Qt::QueuedConnection);
}

void SettledWatcher::lookSoon() {
    if (m_lookout != nullptr) {
        QMetaObject::invokeMethod(m_lookout, &FileLookout::lookSoon, Qt::QueuedConnection);
    }
}

} // namespace ks
