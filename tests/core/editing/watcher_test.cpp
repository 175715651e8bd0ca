#include "editing/settled_watcher.h"
#include "project/files/files.h"

#include <QDir>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#ifdef Q_OS_LINUX
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

namespace {

bool hasWatchesLeft = true;

} // namespace

/// Takes the place of the C library's, in all of this test program.
extern "C" int inotify_add_watch(int queue, const char* path, std::uint32_t mask) {
    if (!hasWatchesLeft) {
        errno = ENOSPC;
        return -1;
    }
    return static_cast<int>(syscall(SYS_inotify_add_watch, queue, path, mask));
}
#endif

namespace ks::test {
namespace {

class Watching : public testing::Test {
protected:
    void expectReportOf(const QByteArray& bytes) {
        writeFile(file, bytes);
        expectReport();
    }

    void expectReport() {
        ASSERT_TRUE(changes.wait(20'000));
        EXPECT_EQ(changes.takeLast().at(0).toStringList(), QStringList{file});
    }

    QTemporaryDir folder;
    const QString file = folder.filePath("art/heroes/run.png");
    SettledWatcher watcher;
    QSignalSpy changes{&watcher, &SettledWatcher::changed};
};

TEST_F(Watching, SurvivesASwapOfAnyFolderAbove) {
    writeFile(file, "old");
    watcher.watch({file});
    int swaps = 0;
    for (const QString swapped : {"art/heroes", "art"}) {
        const QString fresh = folder.filePath("fresh");
        writeFile(QString(file).replace(folder.filePath(swapped), fresh), "new");
        ASSERT_TRUE(
            QDir().rename(folder.filePath(swapped), folder.filePath(QString::number(++swaps))));
        ASSERT_TRUE(QDir().rename(fresh, folder.filePath(swapped)));
        expectReport();
        expectReportOf("newer");
    }
}

#ifdef Q_OS_LINUX
TEST_F(Watching, PollsWhenTheSystemHasNoWatchesLeft) {
    writeFile(file, "old");
    hasWatchesLeft = false;
    const auto restore = qScopeGuard([] { hasWatchesLeft = true; });
    watcher.watch({file});
    expectReportOf("new");
    expectReportOf("newer");
}
#endif

} // namespace
} // namespace ks::test
