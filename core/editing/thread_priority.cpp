#include "editing/thread_priority.h"

#include <QCoreApplication>
#include <QThread>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace ks {

void letWindowGoFirst() {
    const QCoreApplication* application = QCoreApplication::instance();
    if (application == nullptr || application->thread() == QThread::currentThread()) {
        return;
    }
#ifdef Q_OS_LINUX
    // Linux ignores Qt's low priorities, but keeps a niceness for each thread.
    constexpr int kNiceness = 10;
    setpriority(PRIO_PROCESS, 0, kNiceness);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace ks
