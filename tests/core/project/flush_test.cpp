#include "project/files/files.h"
#include "project/files/project_file.h"
#include "tests/support/common/failures.h"
#include "tests/support/common/projects.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

#ifdef Q_OS_LINUX
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

namespace {

/// How many flushes succeed before the disk is full; any number if negative.
int flushesLeft = -1;

} // namespace

/// Takes the place of the C library's, in all of this test program.
extern "C" int fsync(int file) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    if (flushesLeft == 0) {
        errno = ENOSPC;
        return -1;
    }
    flushesLeft -= flushesLeft > 0 ? 1 : 0;
    return static_cast<int>(syscall(SYS_fsync, file));
}

namespace ks::test {
namespace {

TEST(Flushing, ADiskThatFailsOnlyThenLeavesTheProjectAndItsBackupWhole) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("game.kinesprite");
    Project project;
    const QByteArray backup = saveProject(project, path);
    addFlipbook(project, "walk", 2);
    const QByteArray saved = saveProject(project, path);
    addFlipbook(project, "run", 2);
    for (const int succeeding : {0, 1}) {
        flushesLeft = succeeding;
        const std::string error = errorOf([&] { saveProject(project, path); });
        flushesLeft = -1;
        EXPECT_THAT(error, testing::HasSubstr("cannot be written: No space left"));
        EXPECT_EQ(readFile(path), saved);
        EXPECT_EQ(readFile(backupPath(path)), backup);
    }
}

} // namespace
} // namespace ks::test
#endif
