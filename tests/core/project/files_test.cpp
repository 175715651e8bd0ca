#include "project/files/files.h"
#include "tests/support/common/failures.h"
#include "tests/support/common/paths.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <filesystem>

namespace ks::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Files : public testing::Test {
protected:
    void SetUp() override { writeFile(first, "old"); }

    void expectUntouched() const {
        EXPECT_EQ(readFile(first), "old");
        EXPECT_THAT(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden),
                    ElementsAre(".", "..", "first"));
    }

    QTemporaryDir folder;
    const QString first = folder.filePath("first");
    const QString second = folder.filePath("second");
};

TEST_F(Files, AFullDiskLeavesEveryOldFileWhole) {
    if (!FullDisk::isAvailable()) {
        GTEST_SKIP();
    }
    for (const int size : {1500, 200'000}) {
        const QByteArray large(size, 'x');
        std::string alone;
        std::string together;
        {
            const FullDisk full(1000);
            alone = errorOf([&] { writeFile(first, large); });
            together = errorOf([&] { writeFiles({{first, "new"}, {second, large}}); });
        }
        EXPECT_THAT(alone, HasSubstr("first: cannot be written"));
        EXPECT_THAT(together, HasSubstr("second: cannot be written"));
        expectUntouched();
    }
}

TEST_F(Files, AFailedSwapTakesBackTheEarlierOnes) {
    // The last file's folder takes the place of the second, which is noticed only at the swap.
    EXPECT_THROW(writeFiles({{first, "new"}, {second, "new"}, {second + "/third", "new"}}), Error);
    QDir(folder.path()).rmdir("second");
    expectUntouched();
}

TEST_F(Files, AReadOnlyFolderIsReported) {
    const ReadOnlyFolder readOnly(folder.path());
    if (!readOnly.isEnforced()) {
        GTEST_SKIP();
    }
    EXPECT_THAT(errorOf([&] { writeFile(first, "new"); }), HasSubstr("first: cannot be written"));
    EXPECT_THAT(errorOf([&] { writeFiles({{second, "new"}}); }),
                HasSubstr("second: cannot be written: Permission denied"));
    expectUntouched();
}

TEST_F(Files, FoldersAreMadeButNeverReadOrReplaced) {
    writeFiles({{second + "/deep/file", "new"}});
    EXPECT_EQ(readFile(second + "/deep/file"), "new");
    EXPECT_THAT(errorOf([&] { readFile(second); }), HasSubstr("folder"));
    EXPECT_THAT(errorOf([&] { writeFile(second, "new"); }), HasSubstr("folder"));
    EXPECT_THAT(errorOf([&] { writeFile(first + "/below", "new"); }), HasSubstr("first/below"));
}

#ifdef Q_OS_UNIX
// MinGW's library cannot set a folder's time.
TEST_F(Files, WhatAKilledWriterLeftGoesAfterADay) {
    const QString abandoned = folder.filePath(".kinesprite-write-abcdef");
    writeFile(abandoned + "/0", "half");
    writeFiles({{first, "old"}});
    ASSERT_TRUE(QFile::exists(abandoned));
    const std::filesystem::path native(abandoned.toStdU16String());
    last_write_time(native, last_write_time(native) - std::chrono::hours(25));
    writeFiles({{first, "old"}});
    expectUntouched();
}

TEST_F(Files, WritingFollowsALinkAndKeepsPermissions) {
    QFile::setPermissions(first, QFile::ReadOwner | QFile::WriteOwner);
    const auto permissions = QFile::permissions(first);
    ASSERT_TRUE(QFile::link(first, second));
    writeFiles({{second, "new"}});
    EXPECT_TRUE(isSameFile(first, second));
    EXPECT_EQ(readFile(first), "new");
    EXPECT_EQ(QFile::permissions(first), permissions);
}

TEST_F(Files, LinksHoldWhicheverWayAFolderWasReached) {
    const QString root = QDir(folder.path()).canonicalPath();
    writeFile(root + "/work/game/hero.png", "art");
    writeFile(root + "/work/shared/gun.png", "art");
    ASSERT_TRUE(QFile::link(root + "/work/game", root + "/shortcut"));
    EXPECT_EQ(relativePath(root + "/shortcut/hero.png", root + "/work/game"), "hero.png");
    EXPECT_EQ(relativePath(root + "/work/game/hero.png", root + "/shortcut"), "hero.png");
    EXPECT_EQ(relativePath(root + "/work/shared/gun.png", root + "/shortcut"), "../shared/gun.png");
    FolderIndex index;
    EXPECT_EQ(resolveLink("../shared/gun.png", root + "/shortcut", index),
              root + "/work/shared/gun.png");
}
#endif

} // namespace
} // namespace ks::test
