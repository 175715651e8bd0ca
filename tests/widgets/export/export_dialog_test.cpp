#include "project/files/files.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "tests/support/common/programs.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/export/picture_view.h"

#include <QImageReader>
#include <QPlainTextEdit>
#include <QTabBar>

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::HasSubstr;

class ExportDialogTest : public EditorTest {
protected:
    QString openFlipbook(int frames = 8) {
        Project project;
        const Id run = addFlipbook(project, "run", frames);
        addTree(project, "dash", node(ClipNode{run}));
        return openProject(project);
    }

    void waitForPreview() {
        waitUntil("the preview",
                  [&] { return !editor.textOf("exportFigures").startsWith("Work"); });
        editor.settle();
    }

    void openDialog(const QString& command = "file.export") {
        editor.run(command);
        waitForPreview();
    }

    void addTarget(const QString& format) {
        // The button's menu runs an event loop of its own.
        editor.find("exportAdd").findChild<QAction*>("exportAdd." + format)->trigger();
        waitForPreview();
    }

    std::string text(const QString& name) const { return editor.textOf(name).toStdString(); }
    std::string notes() const {
        return editor.find<QPlainTextEdit>("exportNotes").toPlainText().toStdString();
    }
    PictureView& view() const { return editor.find<PictureView>("exportView"); }
    const std::vector<ExportTarget>& targets() const { return editor.project().exportTargets; }
};

TEST_F(ExportDialogTest, LookingChangesNothing) {
    openFlipbook();
    openDialog();
    EXPECT_THAT(text("exportFigures"), HasSubstr("% occupied"));
    EXPECT_THAT(text("exportFigures"), HasSubstr("8 frames"));
    EXPECT_FALSE(view().picture().isNull());
    editor.click("exportClose");
    EXPECT_FALSE(editor.shows("exportDialog"));
    EXPECT_FALSE(editor.document().isModified());
}

TEST_F(ExportDialogTest, ABackgroundIsPickedLiveAsOneStep) {
    openFlipbook();
    openDialog();
    addTarget("gif");
    const QStringList before = editor.history();
    for (const char* key : {"Esc", "Return"}) {
        EXPECT_EQ(targets().back().render->background, 0);
        EXPECT_EQ(editor.history(), before);
        editor.choose("exportBackground", "Other colour…");
        editor.click("colorShade");
        editor.click("colorHue");
        EXPECT_GT(qGreen(targets().back().render->background),
                  qRed(targets().back().render->background));
        editor.press(key);
    }
    EXPECT_NE(targets().back().render->background, 0);
    EXPECT_EQ(editor.history().size(), before.size() + 1);
}

TEST_F(ExportDialogTest, SavedTargetsGiveTheSameBytesFromTheCommandLine) {
    const QString file = openSample("turrets");
    openDialog();
    editor.type("exportPadding", "3");
    for (const char* format : {"json", "webp", "gif"}) {
        addTarget(format);
    }
    editor.click("exportAll");
    EXPECT_THAT(text("exportOutcome"), HasSubstr("Exported 4 targets"));
    editor.click("exportClose");
    editor.run("file.save");
    ASSERT_EQ(loadProject(file).atlas.padding, 3);

    std::vector<QByteArray> written;
    for (const ExportTarget& target : targets()) {
        written.push_back(readFile(target.path));
        QFile::remove(target.path);
    }
    ASSERT_EQ(runCli({"export", file}).exitCode, 0);
    for (std::size_t index = 0; index < written.size(); ++index) {
        EXPECT_EQ(readFile(targets()[index].path), written[index]) << index;
    }
}

TEST_F(ExportDialogTest, CtrlEAsksTheFirstTimeAndThenJustWrites) {
    openFlipbook();
    editor.press("Ctrl+E");
    waitForPreview();
    editor.type("exportPath", "out/hero");
    editor.settle();
    const QString pack = targets().at(0).path;
    EXPECT_THAT(pack.toStdString(), testing::EndsWith("/out/hero.kspack"));
    ASSERT_TRUE(QFile::remove(pack));
    editor.click("exportClose");
    editor.click(editor.libraryRow("run"));
    editor.press("Ctrl+E");
    EXPECT_FALSE(editor.shows("exportDialog"));
    EXPECT_TRUE(QFile::exists(pack));
}

TEST_F(ExportDialogTest, AtlasSettingsRepackAndUndo) {
    openFlipbook();
    openDialog();
    editor.type("exportPageSize", "40");
    waitForPreview();
    EXPECT_THAT(text("exportFigures"), HasSubstr("2 pages"));
    const QImage first = view().picture();
    editor.choose("exportPage", "Page 2: 33 × 33");
    EXPECT_NE(view().picture(), first);

    editor.type("exportPageSize", "10");
    waitForPreview();
    EXPECT_THAT(view().message().toStdString(), HasSubstr("\"run_0\" is 14 x 14 pixels"));
    editor.click("exportAll");
    EXPECT_THAT(text("exportOutcome"), HasSubstr("Raise the largest page size"));
    while (editor.document().isModified()) {
        editor.document().undo();
    }
    EXPECT_EQ(editor.project().atlas, AtlasSettings{});
    EXPECT_THAT(text("exportPageSize"), HasSubstr("4096"));
}

TEST_F(ExportDialogTest, PlaysFromThePackedAtlas) {
    openFlipbook(2);
    const QImage sheet =
        editor.document().art().value(editor.project().sheets[0]->id).image.whole();
    openDialog();
    auto& tabs = editor.find<QTabBar>("exportTabs");
    editor.click(Place{&tabs, tabs.tabRect(1).center()});
    for (const char* format : {"Kinesprite pack", "libGDX atlas"}) {
        editor.choose("exportFormat", format);
        waitForPreview();
        for (const int x : {1, 17}) {
            waitUntil("a trimmed frame",
                      [&] { return view().picture() == sheet.copy(x, 1, 14, 14); });
        }
    }
}

TEST_F(ExportDialogTest, SaysWhatIsLostUntilItIsBaked) {
    openFlipbook();
    openDialog();
    editor.choose("exportFormat", "JSON atlas");
    waitForPreview();
    EXPECT_TRUE(targets().at(0).path.endsWith(".json"));
    EXPECT_THAT(notes(), HasSubstr("Cannot carry animations (dash)"));
    editor.click("exportBake");
    waitForPreview();
    EXPECT_THAT(notes(), testing::Not(HasSubstr("Cannot carry")));
}

TEST_F(ExportDialogTest, SharesTheOpenClipAsAGif) {
    openFlipbook();
    editor.open("run");
    openDialog("file.share");
    editor.type("exportScale", "3");
    editor.type("exportFrom", "0.2s");
    editor.type("exportTo", "0.5s");
    editor.choose("exportBackground", "Black");
    editor.click("exportAll");
    ASSERT_EQ(targets().size(), 1U);
    EXPECT_TRUE(targets()[0].path.endsWith("/run.gif"));
    QImageReader reader(targets()[0].path);
    EXPECT_EQ(reader.imageCount(), 3);
    const QImage first = reader.read();
    EXPECT_EQ(first.size(), QSize(48, 48));
    EXPECT_EQ(first.pixel(0, 0), qRgb(0, 0, 0));
}

TEST_F(ExportDialogTest, CancelLeavesTheOldFile) {
    Project project;
    const Id spin = addTree(project, "spin",
                            node(CompositeNode{}, {node(ClipNode{addFlipbook(project, "run", 2)}),
                                                   node(RotateNode{})}));
    // Far too long to end before the click.
    const RenderSettings endless{spin, 64, 50, 0, 1500 * kTicksPerSecond};
    project.exportTargets = {{"header", path("old.h")}, {"gif", path("long.gif"), false, endless}};
    writeFile(path("old.h"), "old");
    openProject(project);
    openDialog();
    click(centreOf(editor.find("exportAll")));
    EXPECT_TRUE(editor.shows("exportProgress"));
    editor.click("exportCancel");
    EXPECT_THAT(text("exportOutcome"), HasSubstr("cancelled"));
    EXPECT_EQ(readFile(path("old.h")), "old");
    EXPECT_FALSE(QFile::exists(path("long.gif")));
}

TEST_F(ExportDialogTest, AnOpenedPackExportsToOtherFormats) {
    ASSERT_EQ(runCli({"export", openFlipbook(), "-o", path("hero.kspack")}).exitCode, 0);
    editor.dropFiles({path("hero.kspack")});
    ASSERT_TRUE(editor.document().isReadOnly());
    openDialog();
    editor.type("exportPadding", "2");
    editor.click("exportAll");
    EXPECT_TRUE(QFile::exists(path("hero.json")));
    EXPECT_THAT(text("exportPadding"), HasSubstr("2"));
}

} // namespace
} // namespace ks::test
