#include "project/files/file_lock.h"

#include "project/support/error.h"
#include "project/support/text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace ks {
namespace {

QString lockPathOf(const QString& project) {
    const QFileInfo given(project);
    const QFileInfo file(given.exists() ? given.canonicalFilePath() : given.absoluteFilePath());
    return file.dir().filePath('.' + file.fileName() + ".lock");
}

} // namespace

bool takeUnlessInUse(QLockFile& lock) {
    lock.setStaleLockTime(0);
    const auto take = [&] { return lock.tryLock(0) || lock.error() != QLockFile::LockFailedError; };
    // The system keeps a lock from being removed for as long as its owner runs.
    return take() || (lock.removeStaleLockFile() && take());
}

ProjectLock::ProjectLock(const QString& path) : m_lock(lockPathOf(path)) {
    constexpr int kStaleMilliseconds = 2000;
    constexpr int kPatienceMilliseconds = 10'000;
    constexpr int kWaitMilliseconds = 20;
    QDir().mkpath(QFileInfo(path).absolutePath());
    // A lock that is being made looks like one that was left, so only an old one is cleared away.
    m_lock.setStaleLockTime(kStaleMilliseconds);
    // QLockFile's own waits grow to seconds, so one writer of several could miss every turn.
    const QDeadlineTimer patience(kPatienceMilliseconds);
    while (!m_lock.tryLock(0) && m_lock.error() == QLockFile::LockFailedError) {
        if (patience.hasExpired()) {
            throw Error(path, CoreText::tr("another program is saving it; try again"));
        }
        QThread::msleep(kWaitMilliseconds);
    }
}

} // namespace ks
