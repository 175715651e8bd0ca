#include "project/edits/library_edits.h"
#include "tests/app/cli/cli_fixture.h"

#include <QDir>
#include <QStringEncoder>

namespace ks::test {
namespace {

using testing::HasSubstr;
using CliFiles = CliFixture;

TEST_F(CliFiles, NamesAndPathsInAnyScriptSurviveSavingReopeningAndExporting) {
    const QString art = folder.filePath("Спрайты/héros.png");
    const QString own = folder.filePath("игра 1.KINESPRITE");
    save();
    writeFile(art, readFile(folder.filePath("walk.png")));
    outputOf({"import", art, "--cell", "16x16", "-o", own});
    Project imported = loadProject(own);
    renameItem(imported, imported.clips.at(0)->id, "ação");
    EXPECT_THAT(saveProject(imported, own).toStdString(), HasSubstr(R"(["Спрайты/héros.png"])"));
    outputOf({"export", own, "-o", pack});
    EXPECT_THAT(outputOf({"info", pack, "--json"}).toStdString(), HasSubstr(R"("name":"héros_0")"));
    EXPECT_THAT(outputOf({"trace", pack, "ação"}).toStdString(), HasSubstr(R"("clip":"ação")"));
}

TEST_F(CliFiles, AProjectFromAWindowsEditorGivesTheSamePack) {
    QDir(folder.path()).mkdir("art");
    writeArt(project, folder.filePath("art"));
    const QString clean = QString::fromUtf8(saveProject(project, path));
    outputOf({"export", path, "-o", pack});
    const QByteArray wanted = readFile(pack);
    for (const char* link : {R"(.\\ART\\Walk.PNG)", R"(C:\\Users\\someone\\game\\art\\walk.png)"}) {
        const QString text = QString(clean).replace("\n", "\r\n").replace("art/walk.png", link);
        writeFile(path,
                  QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
        QFile::remove(pack);
        outputOf({"export", path, "-o", pack});
        EXPECT_EQ(readFile(pack), wanted) << link;
    }
}

TEST_F(CliFiles, ImportNeverReplacesANewerProject) {
    save();
    const QByteArray newer = readFile(path).replace("\"version\": 1", "\"version\": 99");
    writeFile(path, newer);
    expectFailure(runCli({"import", folder.filePath("walk.png"), "-o", path}), 1,
                  "newer Kinesprite");
    EXPECT_EQ(readFile(path), newer);
}

#ifdef Q_OS_LINUX
TEST_F(CliFiles, AFullDiskLeavesTheOldFilesWhole) {
    save();
    writeFile(pack, "old");
    const QByteArray old = readFile(path);
    const ProgramCaps full{.fileBytes = 100};
    expectFailure(runCli({"import", folder.filePath("walk.png"), "-o", path}, full), 1,
                  "game.kinesprite: cannot be written");
    expectFailure(runCli({"export", path, "-o", pack}, full), 1, "game.kspack: cannot be written");
    EXPECT_EQ(readFile(path), old);
    EXPECT_EQ(readFile(pack), "old");
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden).join(' '),
              ". .. game.kinesprite game.kspack walk.png");
}
#endif

} // namespace
} // namespace ks::test
