#include "project/files/files.h"
#include "tests/support/common/failures.h"
#include "tests/support/common/paths.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <array>
#include <chrono>
#include <thread>

#include <windows.h>
// It needs windows.h first.
#include <sddl.h>

namespace ks::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class WindowsFiles : public testing::Test {
protected:
    void SetUp() override { writeFile(hero, "old"); }

    /// As a virus scanner does: others may read the file, but not replace it.
    HANDLE hold() const {
        return CreateFileW(hero.toStdWString().c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr,
                           OPEN_EXISTING, 0, nullptr);
    }

    QStringList entries() const {
        return QDir(root + "/Art")
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    QTemporaryDir folder;
    const QString root = absolutePath(folder.path());
    const QString hero = root + "/Art/Hero.png";
};

QString permissionsOf(const QString& path) {
    std::array<char, 4096> descriptor{};
    DWORD size = 0;
    wchar_t* text = nullptr;
    if (GetFileSecurityW(path.toStdWString().c_str(), DACL_SECURITY_INFORMATION, descriptor.data(),
                         descriptor.size(), &size) == 0 ||
        ConvertSecurityDescriptorToStringSecurityDescriptorW(
            descriptor.data(), SDDL_REVISION_1, DACL_SECURITY_INFORMATION, &text, nullptr) == 0) {
        return {};
    }
    QString permissions = QString::fromWCharArray(text);
    LocalFree(text);
    return permissions;
}

TEST_F(WindowsFiles, ASavedFileHasThePermissionsOfOneMadeInItsFolder) {
    QFile plain(root + "/Art/plain");
    ASSERT_TRUE(plain.open(QIODevice::WriteOnly));
    ASSERT_NE(permissionsOf(plain.fileName()), "");
    EXPECT_EQ(permissionsOf(hero), permissionsOf(plain.fileName()));
    EXPECT_FALSE(QFileInfo(hero).isHidden());
}

TEST_F(WindowsFiles, SavingWaitsForAProgramThatHoldsTheFileForAMoment) {
    HANDLE held = hold();
    ASSERT_NE(held, INVALID_HANDLE_VALUE);
    const std::jthread scanner([held] {
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        CloseHandle(held);
    });
    writeFile(hero, "new");
    EXPECT_EQ(readFile(hero), "new");
    EXPECT_THAT(entries(), ElementsAre("Hero.png"));
}

TEST_F(WindowsFiles, AFileThatStaysHeldIsReportedAndNothingChanges) {
    const QString other = root + "/Art/other";
    writeFile(other, "old");
    HANDLE held = hold();
    EXPECT_THAT(errorOf([&] { writeFiles({{other, "new"}, {hero, "new"}, {other + "2", "new"}}); }),
                HasSubstr("Hero.png: cannot be written: another program has it open"));
    CloseHandle(held);
    EXPECT_EQ(readFile(other), "old");
    EXPECT_THAT(entries(), ElementsAre("Hero.png", "other"));
}

TEST_F(WindowsFiles, LetterCaseDoesNotMakeTwoFilesOfOne) {
    const QString shouted = QDir::toNativeSeparators(hero.toUpper());
    EXPECT_TRUE(isSameFile(hero, shouted));
    EXPECT_TRUE(isSameFile(root + "/new.png", root + "/NEW.PNG"));
    EXPECT_EQ(fileIdOf(hero), fileIdOf(shouted));
    EXPECT_EQ(absolutePath(shouted), hero);
    EXPECT_EQ(absolutePath(root.toLower() + "/ART/New/x.PNG"), root + "/Art/New/x.PNG");
    FolderIndex index;
    EXPECT_EQ(resolveLink(R"(art\HERO.PNG)", root, index), hero);
    writeFile(shouted, "new");
    EXPECT_THAT(entries(), ElementsAre("Hero.png"));
}

TEST_F(WindowsFiles, PathsMayBeLongerThan260Characters) {
    const QString deep = root + QString("/" + QString(100, 'd')).repeated(4) + "/Hero.png";
    writeFile(deep, "old");
    writeFiles({{deep, "new"}, {deep + "2", "new"}});
    EXPECT_EQ(readFile(deep), "new");
    EXPECT_EQ(absolutePath(deep.toUpper()), deep);
}

TEST_F(WindowsFiles, NamesThatWindowsRefusesAreNamed) {
    for (const std::string name :
         {"con", "NUL.gif", "com1.tar.gz", "a:b", "what?", "end.", "end "}) {
        const QString path = root + "/Art/" + QString::fromStdString(name);
        const std::string cause = "Windows does not allow the name \"" + name + '"';
        EXPECT_THAT(errorOf([&] { writeFile(path, "new"); }), HasSubstr(cause));
        EXPECT_THAT(errorOf([&] { writeFile(path + "/below", "new"); }), HasSubstr(cause));
        EXPECT_THAT(errorOf([&] { readFile(path); }), HasSubstr(cause));
    }
    writeFile(root + "/Art/console.png", "new");
    EXPECT_THAT(entries(), ElementsAre("console.png", "Hero.png"));
}

TEST_F(WindowsFiles, AnotherDriveIsLinkedInFullAndNamedIfItIsGone) {
    EXPECT_EQ(relativePath("Q:/art/hero.png", "C:/game"), "Q:/art/hero.png");
    EXPECT_THAT(errorOf([] { writeFile("Q:/game/pack", "new"); }), HasSubstr("cannot be reached"));
}

} // namespace
} // namespace ks::test
