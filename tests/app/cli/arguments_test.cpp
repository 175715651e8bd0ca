#include "tests/app/cli/cli_fixture.h"

#include <QDir>

namespace ks::test {
namespace {

using testing::ElementsAre;

class CliArguments : public CliFixture {
protected:
    void SetUp() override {
        save();
        for (const char* name : {"art/a/run.png", "art/b/run.png", "art/b/[old] run.png",
                                 "art/b/._run.png", "art/b/idle.png"}) {
            writeFile(folder.filePath(name), readFile(folder.filePath("walk.png")));
        }
    }

    /// The files that a new project links after importing `art`.
    QStringList imported(const QString& art) {
        const QString own = folder.filePath("imported.kinesprite");
        QFile::remove(own);
        outputOf({"import", art, "--whole", "-o", own});
        QStringList files;
        for (const auto& sheet : loadProject(own).sheets) {
            files.append(relativePath(sheet->paths.value(0), folder.path()));
        }
        files.sort();
        return files;
    }
};

TEST_F(CliArguments, WildcardsMatchFilesAndFoldersWithoutAShell) {
    EXPECT_THAT(imported(folder.filePath("art/b/*run.png")),
                ElementsAre("art/b/[old] run.png", "art/b/run.png"));
    EXPECT_THAT(imported(QDir::toNativeSeparators(folder.filePath("art/?/run.png"))),
                ElementsAre("art/a/run.png", "art/b/run.png"));
    EXPECT_THAT(imported(folder.filePath("art/*/[old]*")), ElementsAre("art/b/[old] run.png"));
}

TEST_F(CliArguments, AWildcardMustMatchAsManyFilesAsTheCommandTakes) {
    outputOf({"check", folder.filePath("*.kinesprite")});
    expectFailure(runCli({"slice", folder.filePath("art/b/*.png")}), 2, "several match");
    expectFailure(runCli({"check", folder.filePath("*.kspack")}), 1, "*.kspack: no file matches");
    expectFailure(runCli({"trace", path, "w*"}), 1, "is named \"w*\"");
}

TEST_F(CliArguments, ANameInBracketsIsNoList) {
    writeFile(folder.filePath("[old,new]/run.png"), readFile(folder.filePath("walk.png")));
    const QString before = QDir::currentPath();
    QDir::setCurrent(folder.path());
    EXPECT_THAT(imported("[old,new]"), ElementsAre("[old,new]/run.png"));
    QDir::setCurrent(before);
}

TEST_F(CliArguments, APathThatStartsWithASlashIsNoOption) {
    expectFailure(runCli({"info", "/no/such.kspack"}), 1, "such.kspack: cannot be read");
}

} // namespace
} // namespace ks::test
