#include "editing/opened_file.h"
#include "project/files/project_file.h"
#include "tests/support/common/godot_folders.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/export/picture_view.h"

#include <QPlainTextEdit>
#include <QTabBar>

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::HasSubstr;

/// The quickfire sample, beside a new Godot project.
class GodotJob : public EditorTest {
protected:
    GodotJob() : file(openSample("quickfire")) { makeGodotProject(game); }

    void exportTo(const QString& folder) {
        ASSERT_TRUE(QDir().mkpath(folder));
        editor.run("file.exportToGodot");
        editor.chooseFile(folder);
    }

    /// Reads a message box, and answers it with that button.
    std::string answer(const QString& box, const QString& button) {
        waitUntil(box, [&] { return editor.shows(box); });
        std::string text = editor.textOf(box).toStdString();
        editor.click(button);
        return text;
    }

    std::string whatIsNext() { return answer("godotExported", "godotDone"); }
    const std::vector<ExportTarget>& targets() const { return editor.project().exportTargets; }

    const QString file;
    const QString game = path("my game");
    const QString pack = game + "/quickfire.kspack";
    const QString addon = game + "/addons/kinesprite";
    const OurGodotAddon ours{path("ours"), "1.2.0"};
};

TEST_F(GodotJob, OneStepInstallsTheAddonAndExportsAndCtrlEDoesItAgain) {
    exportTo(game + "/art");
    EXPECT_THAT(answer("godotAddonQuestion", "installAddon"), HasSubstr("Install the Kinesprite"));
    EXPECT_THAT(whatIsNext(), HasSubstr("add a KinespriteSprite node"));
    EXPECT_EQ(readFile(addon + "/bin/library.so"), "1.2.0");
    EXPECT_EQ(readFile(game + "/art/quickfire-sounds/shot.wav"),
              readFile(QFileInfo(file).path() + "/sounds/shot.wav"));

    ASSERT_TRUE(QDir(game + "/art").removeRecursively());
    editor.click(editor.libraryRow("hit"));
    editor.press("Ctrl+E");
    EXPECT_FALSE(editor.shows("godotExported"));
    EXPECT_EQ(openFile(game + "/art/quickfire.kspack").project.animations.size(),
              editor.project().animations.size());
    EXPECT_TRUE(QFile::exists(game + "/art/quickfire-sounds/shot.wav"));

    const QStringList steps = editor.history();
    exportTo(game + "/art");
    EXPECT_THAT(whatIsNext(), testing::Not(HasSubstr("add-on")));
    EXPECT_EQ(editor.history(), steps);
    editor.run("file.save");
    EXPECT_EQ(loadProject(file).exportTargets.back(),
              (ExportTarget{"godot", game + "/art/quickfire.kspack"}));
}

TEST_F(GodotJob, ANoStillExportsAndCtrlEDoesNotAskAgain) {
    makeGodotAddon(addon, "1.1.0");
    exportTo(game);
    EXPECT_THAT(answer("godotAddonQuestion", "skipAddon"), HasSubstr("has version 1.1.0"));
    EXPECT_THAT(whatIsNext(), HasSubstr("may refuse the pack"));
    ASSERT_TRUE(QFile::remove(pack));
    editor.click(editor.libraryRow("hit"));
    editor.press("Ctrl+E");
    EXPECT_FALSE(editor.shows("godotAddonQuestion"));
    EXPECT_TRUE(QFile::exists(pack));
    EXPECT_EQ(readFile(addon + "/bin/library.so"), "1.1.0");
}

TEST_F(GodotJob, ACancelOrAWrongFolderChangesNothing) {
    exportTo(game);
    answer("godotAddonQuestion", "cancel");
    exportTo(path("elsewhere"));
    EXPECT_THAT(editor.textOf("errorBox").toStdString(), HasSubstr("not in a Godot project"));
    editor.press("Esc");
    makeGodotProject(game, 4);
    exportTo(game);
    EXPECT_THAT(editor.textOf("errorBox").toStdString(), HasSubstr("Godot 3 flipbooks"));
    EXPECT_FALSE(editor.document().isModified());
    EXPECT_FALSE(QFile::exists(pack) || QFile::exists(addon));
}

TEST_F(GodotJob, WithoutAnAddonOfItsOwnItExportsAndSaysSo) {
    ASSERT_TRUE(QDir(path("ours")).removeRecursively());
    exportTo(game);
    EXPECT_THAT(whatIsNext(), HasSubstr("built without it"));
    EXPECT_TRUE(QFile::exists(pack));
}

TEST_F(GodotJob, APackThatGoesThereAlreadyBecomesTheTargetAndShowsInTheDialog) {
    editor.document().edit("Target", [&](Project& project) {
        project.exportTargets = {{"pack", game + "/planes.kspack"}};
    });
    exportTo(game);
    answer("godotAddonQuestion", "skipAddon");
    EXPECT_THAT(whatIsNext(), HasSubstr("planes.kspack"));
    EXPECT_EQ(targets().size(), 1);

    editor.run("file.export");
    waitUntil("the preview", [&] { return editor.shows("exportNotes"); });
    EXPECT_EQ(editor.textOf("exportFormat"), "Godot 4 live pack");
    const std::string notes =
        editor.find<QPlainTextEdit>("exportNotes").toPlainText().toStdString();
    EXPECT_THAT(notes, HasSubstr("planes-sounds"));
    EXPECT_THAT(notes, HasSubstr("lacks the add-on"));
    EXPECT_TRUE(editor.shows("exportSmallest"));
    auto& tabs = editor.find<QTabBar>("exportTabs");
    editor.click(Place{&tabs, tabs.tabRect(1).center()});
    EXPECT_EQ(editor.find<PictureView>("exportView").message(), "");

    ASSERT_TRUE(QDir(game + "/planes-sounds").removeRecursively());
    editor.click("exportAll");
    EXPECT_TRUE(QFile::exists(game + "/planes-sounds/shot.wav"));
}

} // namespace
} // namespace ks::test
