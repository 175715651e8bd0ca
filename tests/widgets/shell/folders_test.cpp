#include "tests/widgets/shell/cast_test.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/thumbnails.h"
#include "widgets/review/review_grid.h"

#include <QListView>
#include <QPainter>

namespace ks::test {
namespace {

using LibraryFolders = CastTest;

TEST_F(LibraryFolders, OpenForTheFilterWhichMatchesWholePaths) {
    EXPECT_FALSE(showsClip("cast/Enemies/Bat/Idle"));
    editor.type("libraryFilter", "idle bat");
    EXPECT_TRUE(showsClip("cast/Enemies/Bat/Idle"));
    EXPECT_FALSE(showsClip("cast/Enemies/Bat/Hit"));
    EXPECT_FALSE(editor.libraryShows(folder("cast/Heroes")));
    editor.type("libraryFilter", "");
    EXPECT_FALSE(showsClip("cast/Enemies/Bat/Idle"));
}

TEST_F(LibraryFolders, StayFoldedOverTheSelection) {
    editor.open("cast/Enemies/Bat/Idle");
    Place arrow = editor.libraryRow(folder("cast"));
    arrow.point.setX(10);
    editor.click(arrow);
    editor.type("clip.rate", "12");
    EXPECT_FALSE(editor.libraryShows(folder("cast/Enemies")));
    editor.click(editor.libraryRow(LibraryPlace{LibraryGroup::Clips}));
    editor.press("Ctrl+Z");
    EXPECT_FALSE(editor.libraryShows(folder("cast")));
    EXPECT_EQ(editor.selection().subject, editor.idOf("cast/Enemies/Bat/Idle"));
}

TEST_F(LibraryFolders, AreMadeFilledRenamedMovedAndDeleted) {
    const Id idle = editor.idOf("cast/Enemies/Bat/Idle");
    clickFolder("cast/Enemies");
    editor.run("library.newFolder");
    typeText("Bosses");
    editor.press("Return");
    editor.libraryRow(idle);
    dragAndDrop(editor.libraryRow(idle), editor.libraryRow(folder("cast/Enemies/Bosses")));
    EXPECT_EQ(nameOf(editor.project(), idle), "cast/Enemies/Bosses/Idle");

    doubleClick(editor.libraryRow(folder("cast/Enemies")));
    typeText("Foes");
    editor.press("Return");
    EXPECT_TRUE(showsClip("cast/Foes/Bosses/Idle"));

    dragAndDrop(editor.libraryRow(folder("cast/Foes/Slime")),
                editor.libraryRow(folder("cast/Heroes")));
    EXPECT_TRUE(has("cast/Heroes/Slime/Hit"));

    clickFolder("cast/Heroes");
    editor.press("Del");
    editor.click("delete");
    EXPECT_EQ(editor.project().sheets.size(), 3U);
    EXPECT_EQ(editor.history().mid(1),
              (QStringList{"Move Idle", "Rename Enemies", "Move Slime", "Delete Heroes"}));
}

TEST_F(LibraryFolders, LoseOnlyWhatTheFilterShows) {
    editor.type("libraryFilter", "jump");
    clickFolder("cast/Heroes");
    editor.press("Del");
    EXPECT_EQ(editor.project().clips.size(), 14U);
}

TEST_F(LibraryFolders, AreNarrowedToTheMatchesWhileTheFilterHoldsText) {
    clickFolder("cast/Heroes");
    editor.type("libraryFilter", "hit");
    editor.choose("clip.looping", "Once");
    for (const auto& each : editor.project().clips) {
        EXPECT_EQ(each->passes == 1,
                  each->name.startsWith("cast/Heroes/") && each->name.endsWith("/Hit"));
    }
    editor.type("libraryFilter", "");
    EXPECT_EQ(editor.selection().folder, "cast/Heroes");
    EXPECT_EQ(editor.textOf("inspectorTitle"), "12 clips");
}

TEST_F(LibraryFolders, HaveThumbnailsThatPlay) {
    const Id run = editor.idOf("cast/Heroes/Monk/Run");
    const auto shown = [&] {
        return editor.context().thumbnails().playingPixmap(run, 24).toImage();
    };
    const QImage first = shown();
    waitUntil("another step", [&] { return shown() != first; });
    EXPECT_EQ(first.size(), QSize(24, 24));
}

TEST_F(LibraryFolders, AreSearchedWhereverAClipIsPicked) {
    editor.run("view.events");
    editor.click("fireChoice");
    waitUntil("the search", [this] { return editor.find("pickerSearch").hasFocus(); });
    typeText("monk ju");
    const QAbstractItemModel& found = *editor.find<QListView>("pickerList").model();
    ASSERT_EQ(found.rowCount(), 1);
    EXPECT_FALSE(found.index(0, 0).data(Qt::DecorationRole).value<QIcon>().isNull());
    editor.press("Return");
    EXPECT_EQ(editor.textOf("fireChoice"), "cast/Heroes/Monk/Jump");
}

TEST_F(LibraryFolders, OfferTheirNewFiles) {
    savePicture(walkerStrip(5), path("cast/Heroes/Monk/Dash.png"));
    waitUntil("the offer", [this] { return editor.shows("newArtBar"); });
    EXPECT_THAT(editor.textOf("newArtText"), Says("Dash.png"));
    editor.click("newArtImport");
    EXPECT_EQ(clip("cast/Heroes/Monk/Dash").steps.size(), 5U);

    savePicture(walkerStrip(5), path("cast/sketch.png"));
    waitUntil("the offer", [this] { return editor.shows("newArtBar"); });
    editor.click("newArtSkip");
    EXPECT_FALSE(editor.shows("newArtBar"));
    EXPECT_EQ(editor.project().linkedFolders.at(0).skipped, QStringList{path("cast/sketch.png")});
}

TEST_F(LibraryFolders, TakeNewFilesByThemselvesIfAskedButNotAgainAfterUndo) {
    clickFolder("cast");
    editor.click("folder.automatic");
    writeNumberedRuns(path("cast/Wolf"), 6);
    waitUntil("the new clip", [this] { return has("cast/Wolf/a_walk"); });
    EXPECT_EQ(clip("cast/Wolf/a_walk").steps.size(), 6U);
    EXPECT_EQ(editor.selection().folder, "cast");
    editor.press("Ctrl+Z");
    waitUntil("the offer", [this] { return editor.shows("newArtBar"); });
    EXPECT_FALSE(has("cast/Wolf/a_walk"));
}

using ImportReview = ShellTest;

TEST_F(ImportReview, ShowsDoubtfulSheetsFirstWithTheirOtherGuessesAClickAway) {
    QImage portrait(32, 32, QImage::Format_RGBA8888);
    portrait.fill(Qt::white);
    QPainter(&portrait).drawImage(0, 0, walkerStrip(1));
    savePicture(portrait, path("cast/zombie.png"));
    editor.dropFiles({writeCast(path("cast"))});
    auto& grid = editor.find<ReviewGrid>("reviewGrid");
    ASSERT_EQ(grid.count(), 18);
    EXPECT_EQ(grid.item(0)->text(), "cast/Background/Sky");
    ASSERT_EQ(grid.item(1)->text(), "cast/zombie");
    const Id zombie = grid.sheets()[1].sheet;
    EXPECT_FALSE(findSheet(editor.project(), zombie)->key);
    editor.click({grid.viewport(), grid.guessRect(1, 1).center()});
    EXPECT_EQ(findSheet(editor.project(), zombie)->key, qRgb(255, 255, 255));

    editor.click({grid.viewport(), grid.guessRect(2, 1).center()});
    EXPECT_EQ(clip(grid.item(2)->text()).steps.size(), 1U);
    editor.click("reviewDone");
    EXPECT_TRUE(editor.shows("canvasView"));
}

} // namespace
} // namespace ks::test
