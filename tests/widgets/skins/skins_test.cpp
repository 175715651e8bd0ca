#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "tests/support/art_files/aseprite_file.h"
#include "tests/support/common/cast_art.h"
#include "tests/support/common/doll_art.h"
#include "tests/support/driver/editor_test.h"
#include "tests/support/driver/skin_places.h"
#include "widgets/library/library_outline.h"

#include <QFile>
#include <QListWidget>
#include <QTabBar>
#include <QTabWidget>

namespace ks::test {
namespace {

class Skins : public EditorTest {
protected:
    Skins() { editor.dropFiles({writeHero(path("Knight"), kRedShades)}); }

    QString monk() const { return writeHero(path("Monk"), kBlueShades); }
    void dropOnKnight(const QString& folder) {
        dropFilesOn(editor, {folder}, editor.libraryRow("Knight/Idle"));
    }
    QRgb shown() const { return previewColor(editor, {0, 0}); }

    bool showsTab() const {
        const auto& area = editor.find<QTabWidget>("rightArea");
        return area.isTabVisible(area.indexOf(area.findChild<QWidget*>("skinsPanel")));
    }

    void chooseForSkin(const QString& skin, const QString& item) {
        rightClick(onSkin(editor, skin));
        editor.chooseInMenu(item);
    }
};

TEST_F(Skins, ThePanelStaysOutOfSightUntilItIsWanted) {
    EXPECT_FALSE(showsTab());
    dropOnKnight(monk());
    EXPECT_TRUE(showsTab());
    EXPECT_FALSE(editor.shows("facingDial"));
    editor.press("Ctrl+Z");
    EXPECT_FALSE(showsTab());
    EXPECT_EQ(shown(), kRedShades[1]);
    editor.run("view.skins");
    EXPECT_TRUE(editor.shows("skinsPanel"));
}

TEST_F(Skins, DeletingASheetNamesTheSkinsThatLoseArt) {
    dropOnKnight(monk());
    editor.document().setSelection(Selection().pickSheet(editor.project().sheets[0]->id));
    rightClick(editor.libraryRow(editor.project().sheets[0]->id));
    editor.chooseInMenu("edit.delete");
    EXPECT_TRUE(editor.textOf("deleteBox").contains("Monk"));
    editor.click("delete");
    EXPECT_EQ(editor.project().skins.at(0)->art.size(), 2U);
}

TEST_F(Skins, AWarningDoesNotPushTheProblemsTabOutOfSight) {
    const QString folder = monk();
    ASSERT_TRUE(QFile::remove(folder + "/Run (32x32).png"));
    dropOnKnight(folder);
    const QTabBar& tabs = *editor.find<QTabWidget>("bottomArea").tabBar();
    waitUntil("the warning", [&] { return tabs.tabText(tabs.count() - 1).contains('1'); });
    flushEvents();
    EXPECT_LE(tabs.sizeHint().width(), tabs.width());
}

TEST_F(Skins, ADropElsewhereAsksAndArtThatDoesNotMatchIsImported) {
    editor.dropFiles({monk()});
    editor.click("importAsSheets");
    EXPECT_EQ(editor.project().sheets.size(), 6U);
    savePicture(heroStrip(3, kBlueShades), path("Bat/Idle (32x32).png"));
    dropOnKnight(path("Bat"));
    EXPECT_EQ(editor.project().sheets.size(), 7U);
    EXPECT_TRUE(editor.project().skins.empty());

    dropOnKnight(writeHero(path("Mage"), kBlueShades));
    EXPECT_EQ(editor.selection().subject, editor.idOf("Knight/Idle"));

    editor.open("Monk/Run");
    editor.dropFiles({writeHero(path("Thief"), kRedShades)});
    editor.click("addAsSkin");
    EXPECT_EQ(nameOf(editor.project(), findSkin(editor.project(), "Thief")->art.at(0).sheet),
              "Monk/Idle");
}

TEST_F(Skins, AHeroOfTheLibraryCanBeDraggedOntoAnother) {
    editor.dropFiles({monk()});
    editor.click("importAsSheets");
    const auto dragMonk = [this] {
        dragAndDrop(editor.libraryRow(LibraryPlace{LibraryGroup::Sheets, kNoId, "Monk"}),
                    editor.libraryRow(LibraryPlace{LibraryGroup::Sheets, kNoId, "Knight"}));
    };
    dragMonk();
    editor.click("moveFolder");
    EXPECT_NE(findPlayable(editor.project(), "Knight/Monk/Run"), kNoId);
    editor.press("Ctrl+Z");
    dragMonk();
    editor.click("addAsSkin");
    EXPECT_EQ(editor.project().sheets.size(), 3U);
    EXPECT_EQ(findSkin(editor.project(), "Monk")->art.size(), 3U);
    EXPECT_EQ(shown(), kBlueShades[1]);
    EXPECT_EQ(editor.history().last(), "Add Skin Monk");
}

TEST_F(Skins, TheTableNamesArtThatDoesNotFitAndMendsIt) {
    const QString folder = monk();
    savePicture(heroStrip(5, kBlueShades), folder + "/Idle (32x32).png");
    QFile::remove(folder + "/Jump (32x32).png");
    editor.run("skin.addFolder");
    editor.chooseFile(folder);
    EXPECT_EQ(tableRows(editor),
              (QStringList{"Idle: Does not fit", "Jump: Missing", "Run: Run (32x32).png"}));
    EXPECT_TRUE(editor.textOf("skinSummary").contains("160x32"));
    EXPECT_EQ(shown(), kRedShades[1]);

    editor.click("skinClose");
    editor.run("view.problems");
    waitUntil("the problems", [this] { return editor.shows("problemList"); });
    auto& list = editor.find<QListWidget>("problemList");
    editor.click(Place{list.viewport(), list.visualItemRect(list.item(0)).center()});
    editor.click(onTableRow(editor, "Idle"));
    editor.chooseInMenu("Choose a File…");
    editor.chooseFile(savePicture(heroStrip(4, kBlueShades), path("rest.png")));
    editor.click(onTableRow(editor, "Jump"));
    editor.chooseInMenu("Meant to Be Missing");
    EXPECT_EQ(tableRows(editor).first(2), (QStringList{"Idle: rest.png", "Jump: The sheet's own"}));
    EXPECT_EQ(shown(), kBlueShades[1]);
    waitUntil("the problems to go", [this] { return !editor.shows("problemList"); });
}

TEST_F(Skins, ASkinThatLacksTheSheetDoesNotShowTheOneBefore) {
    dropOnKnight(monk());
    QFile::remove(writeHero(path("Thief"), kBlueShades) + "/Idle (32x32).png");
    dropOnKnight(path("Thief"));
    EXPECT_EQ(shown(), kRedShades[1]);
}

TEST_F(Skins, FilesOfOtherNamesCanBeMatchedOneByOne) {
    savePicture(heroStrip(4, kBlueShades), path("Monk/rest.png"));
    savePicture(heroStrip(6, kBlueShades), path("Monk/dash.png"));
    editor.run("view.skins");
    dropFilesOn(editor, {path("Monk")}, centreOf(editor.find("skinsPanel")));
    editor.click(onTableRow(editor, "Idle"));
    editor.chooseInMenu("Use rest.png");
    EXPECT_EQ(shown(), kBlueShades[1]);
    editor.click(onTableRow(editor, "No sheet"));
    editor.chooseInMenu("Use It for Knight/Run");
    EXPECT_EQ(tableRows(editor).last(), "Run: dash.png");
}

TEST_F(Skins, AColourVersionOfTheOwnArtLeavesOthersAlone) {
    dropOnKnight(monk());
    editor.dropFiles({writeHero(path("Twin"), kRedShades)});
    editor.click("importAsSheets");
    editor.run("skin.addColors");
    editor.click("rampArt");
    typeText("#3040c0");
    editor.press("Esc");
    EXPECT_EQ(shown(), kRedShades[1]);
    editor.click("rampArt");
    typeText("#3040c0");
    editor.press("Return");
    EXPECT_EQ(shown(), 0xff3040c0);

    editor.click("swatch#802020");
    typeText("#000000");
    editor.press("Return");
    EXPECT_EQ(previewColor(editor, {0, 4}), 0xff000000);
    rightClick(centreOf(editor.find("swatch#802020")));
    EXPECT_EQ(previewColor(editor, {0, 4}), kRedShades[0]);
    editor.open("Knight/Idle");
    EXPECT_EQ(shown(), kRedShades[1]);
    editor.click("ramp0.reset");
    EXPECT_TRUE(editor.project().skins.at(1)->colors.empty());
}

TEST_F(Skins, AreDuplicatedMovedRenamedAndDeleted) {
    dropOnKnight(monk());
    editor.click(onSkin(editor, "Monk"));
    EXPECT_EQ(shown(), kRedShades[1]);
    chooseForSkin("Monk", "Duplicate");
    EXPECT_EQ(shown(), kBlueShades[1]);
    editor.type("skinName", "Monk");
    EXPECT_EQ(editor.textOf("skinName"), "Monk_2");
    editor.type("skinName", "Ghost");

    chooseForSkin("Ghost", "Move to Slot");
    editor.chooseInMenu("New Slot…");
    typeText("aura");
    editor.press("Return");
    EXPECT_EQ(slotsOf(editor.project()), (QStringList{"body", "aura"}));
    editor.click(onSkin(editor, "Ghost"));
    editor.press("Delete");
    EXPECT_EQ(slotsOf(editor.project()), QStringList{"body"});
    EXPECT_EQ(editor.project().skins.size(), 1U);
    EXPECT_EQ(editor.project().clips.size(), 3U);
}

TEST_F(Skins, AProjectOpensInTheOutfitThatItWasLeftIn) {
    dropOnKnight(monk());
    editor.document().saveAs(path("cast.kinesprite"));
    editor.settle();
    editor.run("file.new");
    EXPECT_TRUE(editor.playback().appearance().outfit.empty());
    editor.dropFiles({path("cast.kinesprite")});
    EXPECT_EQ(shown(), kBlueShades[1]);
    EXPECT_TRUE(showsTab());
}

TEST_F(Skins, CanBeOtherLayersOfAnAsepriteFile) {
    AsepriteFile file({32, 32});
    file.frame().layer({.name = "red"}).layer({.name = "blue", .flags = 0});
    file.cel({.layer = 0}, heroStrip(1, kRedShades)).cel({.layer = 1}, heroStrip(1, kBlueShades));
    QFile out(path("mage.aseprite"));
    ASSERT_TRUE(out.open(QFile::WriteOnly));
    out.write(file.bytes());
    out.close();
    editor.dropFiles({out.fileName()});
    editor.open("mage");
    editor.run("skin.addLayers");
    editor.settle();
    editor.find<QListWidget>("skinLayers").item(0)->setCheckState(Qt::Checked);
    editor.click("useLayers");
    EXPECT_EQ(shown(), kBlueShades[1]);

    editor.click(onTableRow(editor, "mage"));
    editor.chooseInMenu("Choose Layers…");
    editor.find<QListWidget>("skinLayers").item(0)->setCheckState(Qt::Unchecked);
    editor.click("useLayers");
    EXPECT_EQ(tableRows(editor), QStringList{"mage: red"});
    EXPECT_EQ(shown(), kRedShades[1]);
}

} // namespace
} // namespace ks::test
