#include "project/edits/library_edits.h"
#include "project/files/files.h"
#include "tests/core/editing/document_fixture.h"
#include "tests/support/common/failures.h"

#include <QDir>
#include <QSignalSpy>

namespace ks::test {
namespace {

using testing::HasSubstr;

class Saving : public DocumentFixture {
protected:
    /// As git or a second editor would.
    void changeOnDisk(int by) const {
        Project other = original;
        other.sheets[0].edit().frames[0].offset.rx() += by;
        writeFile(path, projectToJson(other, folder.path()));
    }

    void expectSaveFailed(const std::string& error) const {
        EXPECT_THAT(error, HasSubstr("game.kinesprite: cannot be written"));
        EXPECT_EQ(readFile(path), oldBytes);
        EXPECT_TRUE(document.isModified());
        EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Dirs | QDir::Hidden).join(' '),
                  ". .. game.kinesprite walk.png");
    }

    const QByteArray oldBytes = readFile(path);
};

TEST_F(Saving, KeepsThePreviousVersionAsABackup) {
    document.edit("Nudge", nudge(1));
    document.save();
    EXPECT_FALSE(document.isModified());
    EXPECT_EQ(loadProject(path), document.project());
    EXPECT_EQ(readFile(backupPath(path)), oldBytes);
    document.undo();
    EXPECT_TRUE(document.isModified());
}

TEST_F(Saving, AWriteThatFailsHalfWayLeavesTheOldFileAndTheWorkUnsaved) {
    if (!FullDisk::isAvailable()) {
        GTEST_SKIP();
    }
    document.edit("Nudge", nudge(1));
    expectSaveFailed(errorOf([&] {
        const FullDisk full(static_cast<int>(oldBytes.size() / 2));
        document.save();
    }));
    document.save();
    EXPECT_EQ(shiftIn(loadProject(path)), 1);
}

TEST_F(Saving, AReadOnlyFolderLeavesTheOldFileAndTheWorkUnsaved) {
    document.edit("Nudge", nudge(1));
    const ReadOnlyFolder readOnly(folder.path());
    if (!readOnly.isEnforced()) {
        GTEST_SKIP();
    }
    expectSaveFailed(errorOf([&] { document.save(); }));
    EXPECT_THROW(document.saveAs(folder.filePath("other.kinesprite")), Error);
    EXPECT_EQ(document.path(), path);
}

TEST_F(Saving, SaveAsAndMovingTheFolderKeepTheLinks) {
    document.saveAs(folder.filePath("projects/2/copy.kinesprite"));
    EXPECT_EQ(document.title(), "copy.kinesprite");
    const QTemporaryDir elsewhere;
    const QString moved = elsewhere.filePath("a b");
    ASSERT_TRUE(QDir().rename(folder.path(), moved));
    const OpenedFile file = openFile(moved + "/projects/2/copy.kinesprite");
    EXPECT_EQ(file.warnings.join('\n'), "");
    EXPECT_EQ(file.project.sheets[0]->paths[0], moved + "/walk.png");
    EXPECT_EQ(file.art[original.sheets[0]->id].error, "");
}

TEST_F(Saving, FollowsAFolderThatIsMovedAndSoDoesUndo) {
    const QTemporaryDir studio;
    const auto inStudio = [&](const QString& name) { return studio.filePath(name); };
    ASSERT_TRUE(QDir().mkpath(inStudio("archive")) &&
                QDir().rename(folder.path(), inStudio("old")));
    document.open(openFile(inStudio("old/game.kinesprite")));
    document.edit("Nudge", nudge(1));
    ASSERT_TRUE(QDir().rename(inStudio("old"), inStudio("new")));
    ASSERT_TRUE(eventually([&] { return document.path() == inStudio("new/game.kinesprite"); }));
    ASSERT_TRUE(QDir().rename(inStudio("new"), inStudio("archive/game")));
    document.save();
    EXPECT_EQ(QDir(studio.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
              QStringList{"archive"});
    EXPECT_EQ(shiftIn(loadProject(inStudio("archive/game/game.kinesprite"))), 1);
    document.undo();
    EXPECT_EQ(document.project().sheets[0]->paths[0], inStudio("archive/game/walk.png"));
}

TEST_F(Saving, AFolderThatCannotBeFoundIsNotMadeAgainAndSaveAsTakesTheLinksAlong) {
    const QTemporaryDir elsewhere;
    document.edit("Nudge", nudge(1));
    ASSERT_TRUE(QFile::copy(artPath, elsewhere.filePath("walk.png")) && folder.remove());
    EXPECT_THAT(errorOf([&] { document.save(); }), HasSubstr("no longer there"));
    EXPECT_FALSE(QFile::exists(folder.path()));
    document.saveAs(elsewhere.filePath("game.kinesprite"));
    EXPECT_EQ(openFile(document.path()).art.cbegin()->error, "");
}

TEST_F(Saving, DoesNotReplaceWhatAnotherWriterHasJustSaved) {
    document.edit("Nudge", nudge(1));
    changeOnDisk(5);
    EXPECT_THAT(errorOf([&] { document.save(); }), HasSubstr("another program"));
    EXPECT_EQ(shiftIn(loadProject(path)), 5);
}

TEST_F(Saving, MissingArtCostsNoData) {
    document.edit("Nudge", nudge(1));
    document.save();
    const QByteArray saved = readFile(path);
    QFile::remove(artPath);
    document.open(openFile(path));
    EXPECT_THAT(document.art().cbegin()->error.toStdString(), HasSubstr("walk.png"));
    document.save();
    EXPECT_EQ(readFile(path), saved);
}

TEST_F(Saving, AnUnmodifiedProjectFollowsItsFile) {
    for (const int by : {5, 6}) {
        changeOnDisk(by);
        ASSERT_TRUE(eventually([&] { return shift() == by; }));
        EXPECT_FALSE(document.isModified());
    }
    EXPECT_EQ(notices.last(), "Reloaded game.kinesprite");
}

TEST_F(Saving, AModifiedProjectAsksAndReloadingCanBeUndone) {
    const QSignalSpy asked(&document, &Document::changedOnDisk);
    document.edit("Nudge", nudge(1));
    changeOnDisk(5);
    ASSERT_TRUE(eventually([&] { return !asked.isEmpty(); }));
    EXPECT_EQ(shift(), 1);
    document.reloadFromDisk();
    document.finishFileWork();
    EXPECT_EQ(shift(), 5);
    EXPECT_FALSE(document.isModified());
    document.undo();
    EXPECT_EQ(shift(), 1);
    EXPECT_TRUE(document.isModified());
}

TEST_F(Saving, KeepingMineLeavesTheirsAsTheBackup) {
    document.edit("Nudge", nudge(1));
    changeOnDisk(5);
    EXPECT_TRUE(document.isChangedOnDisk());
    document.ignoreDiskChange();
    EXPECT_FALSE(document.isChangedOnDisk());
    document.save();
    EXPECT_EQ(shiftIn(loadProject(path)), 1);
    EXPECT_EQ(shiftIn(loadProject(backupPath(path))), 5);
}

TEST_F(Saving, ItsOwnSaveIsNoChangeOnDisk) {
    document.edit("Nudge", nudge(1));
    document.save();
    document.edit("Nudge", nudge(1));
    const QSignalSpy asked(&document, &Document::changedOnDisk);
    const QSignalSpy looked(&document, &Document::fileStateChanged);
    ASSERT_TRUE(eventually([&] { return !looked.isEmpty() || !asked.isEmpty(); }));
    EXPECT_EQ(asked.size(), 0);
}

TEST_F(Saving, WhenTheFileIsLostOrSpoiltWhatIsOpenCountsAsUnsaved) {
    QFile::remove(path);
    ASSERT_TRUE(eventually([&] { return document.isModified(); }));
    writeFile(path, oldBytes);
    ASSERT_TRUE(eventually([&] { return !document.isModified(); }));
    writeFile(path, "{\n<<<<<<< HEAD\n");
    ASSERT_TRUE(eventually([&] { return document.isModified(); }));
    EXPECT_THAT(notices.last().toStdString(), HasSubstr("merge conflict"));
    EXPECT_EQ(document.project(), original);
}

TEST_F(Saving, ANewerVersionThatArrivesMeanwhileIsNotReplaced) {
    const QByteArray newer = QByteArray(oldBytes).replace("\"version\": 1", "\"version\": 99");
    document.edit("Nudge", nudge(1));
    writeFile(path, newer);
    document.ignoreDiskChange();
    EXPECT_THAT(errorOf([&] { document.save(); }), HasSubstr("newer Kinesprite"));
    EXPECT_EQ(readFile(path), newer);
    EXPECT_TRUE(document.isModified());
}

} // namespace
} // namespace ks::test
