#include "editing/recovery.h"
#include "project/edits/library_edits.h"
#include "project/files/files.h"
#include "project/files/project_file.h"
#include "tests/widgets/shell/shell_test.h"
#include "widgets/export/export_controller.h"
#include "widgets/shell/main_window.h"

#include <QTemporaryDir>

namespace ks::test {
namespace {

class Saving : public ShellTest {
protected:
    void makeEdit() { editor.type("item.name", "stroll"); }

    static bool holds(const QString& file, const QString& playable) {
        return findPlayable(loadProject(file), playable) != kNoId;
    }

    /// As a checkout of another version would.
    static void changeOnDisk(const QString& file) {
        Project project = loadProject(file);
        addAnimation(project, "theirs");
        saveProject(project, file);
    }

    static QStringList recoveryCopies() {
        return QDir(Recovery::defaultFolder()).entryList({"*.unsaved", "*.declined"});
    }

    /// An editor that ends without closing leaves what a crash does.
    void crashAfterImporting(const QString& art) {
        EditorDriver other;
        other.dropFiles({art});
    }

    static void close(EditorDriver& driver) {
        driver.window().close();
        driver.settle();
    }
};

TEST_F(Saving, TheTitleMarksUnsavedWork) {
    const QString file = openWalk();
    EXPECT_THAT(editor.window().windowTitle(), Says("project.kinesprite"));
    EXPECT_FALSE(editor.window().isWindowModified());
    makeEdit();
    EXPECT_TRUE(editor.window().isWindowModified());
    editor.press("Ctrl+S");
    EXPECT_FALSE(editor.window().isWindowModified());
    EXPECT_TRUE(holds(file, "stroll"));
    EXPECT_TRUE(holds(backupPath(file), "walk"));
}

TEST_F(Saving, TakesWhatIsStillBeingTyped) {
    const QString file = openWalk();
    editor.click("item.name");
    typeText("ing");
    editor.press("Ctrl+S");
    EXPECT_TRUE(holds(file, "walking"));
}

TEST_F(Saving, ClosingWithChangesAsksAndCanBeCancelled) {
    const QString file = openWalk();
    makeEdit();
    close(editor);
    EXPECT_THAT(editor.textOf("unsavedBox"), Says("project.kinesprite"));
    editor.click("cancel");
    EXPECT_TRUE(editor.window().isVisible());
    EXPECT_FALSE(holds(file, "stroll"));

    close(editor);
    editor.click("save");
    EXPECT_FALSE(editor.window().isVisible());
    EXPECT_TRUE(holds(file, "stroll"));
}

TEST_F(Saving, ClosingWaitsForAnExport) {
    const QTemporaryDir folder;
    Project project = smallProject();
    project.exportTargets = {{"pack", folder.filePath("game.kspack")}};
    openProject(project);
    // No events pass between these two, so the export cannot have ended.
    editor.window().findChild<ExportController*>()->exportAgain();
    EXPECT_FALSE(editor.window().close());
    waitUntil("the window to close", [&] { return !editor.window().isVisible(); });
    EXPECT_TRUE(QFile::exists(folder.filePath("game.kspack")));
}

TEST_F(Saving, GivingUpChangesLeavesTheFileAndNoRecoveryCopy) {
    const QString file = openWalk();
    makeEdit();
    waitUntil("a recovery copy", [] { return !recoveryCopies().isEmpty(); });
    editor.press("Ctrl+Q");
    editor.click("discard");
    EXPECT_FALSE(editor.window().isVisible());
    EXPECT_FALSE(holds(file, "stroll"));
    EXPECT_THAT(recoveryCopies(), testing::IsEmpty());
}

TEST_F(Saving, CancellingTheFileDialogKeepsAnUntitledProjectOpen) {
    editor.dropFiles({copyArt("quickfire/plane.png")});
    editor.press("Ctrl+N");
    editor.click("save");
    ASSERT_TRUE(editor.shows("fileDialog"));
    editor.press("Esc");
    EXPECT_EQ(editor.project().sheets.size(), 1U);
    EXPECT_TRUE(editor.window().isWindowModified());
}

TEST_F(Saving, OpeningABadFileKeepsTheWorkThatWasToBeGivenUp) {
    openWalk();
    makeEdit();
    writeFile(path("bad.kinesprite"), R"({"format": "kinesprite", "version": 1, "sheets": [)");
    editor.dropFiles({path("bad.kinesprite")});
    editor.click("discard");
    EXPECT_THAT(editor.textOf("errorBox"), Says("bad.kinesprite"));
    EXPECT_NE(findPlayable(editor.project(), "stroll"), kNoId);
    EXPECT_TRUE(editor.window().isWindowModified());
}

TEST_F(Saving, AFailureIsToldAndTheWindowStaysOpenAndUnsaved) {
    openWalk();
    QDir().mkpath(path("drive"));
    editor.press("Ctrl+Shift+S");
    editor.chooseFile(path("drive/game.kinesprite"));
    makeEdit();
    ASSERT_TRUE(QDir().rename(path("drive"), path("unplugged")));
    writeFile(path("drive"), "A file where the folder was.");

    close(editor);
    editor.click("save");
    EXPECT_THAT(editor.textOf("saveFailedBox"), Says("game.kinesprite"));
    EXPECT_TRUE(editor.window().isVisible());
    EXPECT_TRUE(editor.window().isWindowModified());

    editor.click("saveAs");
    editor.chooseFile(path("rescued"));
    EXPECT_TRUE(holds(path("rescued.kinesprite"), "stroll"));
    EXPECT_FALSE(editor.window().isVisible());
}

TEST_F(Saving, AnUnmodifiedProjectFollowsItsFile) {
    changeOnDisk(openWalk());
    waitUntil("the reload", [this] { return findPlayable(editor.project(), "theirs") != kNoId; });
    EXPECT_FALSE(editor.shows("changedOnDiskBox"));
    EXPECT_FALSE(editor.window().isWindowModified());
}

TEST_F(Saving, AModifiedProjectAsksAndUndoBringsItBackFromAReload) {
    const QString file = openWalk();
    makeEdit();
    changeOnDisk(file);
    waitUntil("the question", [this] { return editor.shows("changedOnDiskBox"); });
    editor.click("reload");
    EXPECT_NE(findPlayable(editor.project(), "theirs"), kNoId);
    editor.press("Ctrl+Z");
    EXPECT_NE(findPlayable(editor.project(), "stroll"), kNoId);
}

TEST_F(Saving, KeepingMineLeavesTheirsAsTheBackup) {
    const QString file = openWalk();
    makeEdit();
    changeOnDisk(file);
    waitUntil("the question", [this] { return editor.shows("changedOnDiskBox"); });
    editor.click("keep");
    editor.press("Ctrl+S");
    EXPECT_TRUE(holds(file, "stroll"));
    EXPECT_TRUE(holds(backupPath(file), "theirs"));
}

TEST_F(Saving, AFileOfANewerVersionIsNeitherOpenedNorOverwritten) {
    const QString file = openWalk();
    const QByteArray newer = readFile(file).replace(R"("version": 1)", R"("version": 99)");
    writeFile(path("newer.kinesprite"), newer);
    editor.dropFiles({path("newer.kinesprite")});
    EXPECT_THAT(editor.textOf("errorBox"),
                testing::AllOf(Says("newer.kinesprite"), Says("newer Kinesprite")));
    editor.click("ok");

    makeEdit();
    writeFile(file, newer);
    waitUntil("the question", [this] { return editor.shows("changedOnDiskBox"); });
    editor.click("keep");
    editor.press("Ctrl+S");
    EXPECT_THAT(editor.textOf("saveFailedBox"), Says("newer Kinesprite"));
    EXPECT_EQ(readFile(file), newer);
}

TEST_F(Saving, UntitledWorkIsOfferedAtTheNextStart) {
    crashAfterImporting(copyArt("quickfire/plane.png"));
    editor.window().offerRecovery();
    editor.click("recover");
    EXPECT_EQ(clip("plane").steps.size(), 4U);
    EXPECT_TRUE(editor.window().isWindowModified());
    EXPECT_EQ(recoveryCopies().size(), 1) << "The work is protected again, once.";
}

TEST_F(Saving, DeclinedWorkIsNotOfferedAgainButStaysInTheFileMenu) {
    crashAfterImporting(copyArt("quickfire/plane.png"));
    editor.window().offerRecovery();
    editor.click("decline");
    editor.window().offerRecovery();
    EXPECT_FALSE(editor.shows("recoveryDialog"));
    editor.run("file.recover");
    editor.click("recover");
    EXPECT_EQ(clip("plane").steps.size(), 4U);
}

TEST_F(Saving, ARunningEditorsWorkIsNotOffered) {
    openWalk();
    makeEdit();
    waitUntil("a recovery copy", [] { return !recoveryCopies().isEmpty(); });
    EditorDriver second;
    second.window().offerRecovery();
    EXPECT_FALSE(second.shows("recoveryDialog"));
    close(second);
    EXPECT_EQ(recoveryCopies().size(), 1);
}

} // namespace
} // namespace ks::test
