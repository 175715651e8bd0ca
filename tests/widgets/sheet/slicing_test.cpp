#include "project/edits/socket_edits.h"
#include "tests/support/art_files/aseprite_file.h"
#include "tests/widgets/sheet/sheet_test.h"
#include "widgets/sheet/flip_preview.h"
#include "widgets/sheet/shown_sheet.h"

#include <QFile>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>

namespace ks::test {
namespace {

using testing::ElementsAre;

class SheetSlicing : public SheetTest {
protected:
    void clickGuess(const QString& start) {
        const auto& list = editor.find<QListWidget>("sheetGuesses");
        const QList<QListWidgetItem*> items = list.findItems(start, Qt::MatchStartsWith);
        ASSERT_FALSE(items.isEmpty());
        editor.click({list.viewport(), list.visualItemRect(items.front()).center()});
    }

    QRgb shownPixel(int x, int y) const {
        return editor.document().art()[sheet().id].image.whole().pixel(x, y);
    }
};

TEST_F(SheetSlicing, EmptyCellsCanBeKept) {
    importWalkers();
    editor.click("sheetKeepEmpty");
    EXPECT_EQ(editor.project().clips.at(0)->steps.size(), 12U);
    editor.click("sheetKeepEmpty");
    EXPECT_EQ(rects(), walkers.frames);
}

TEST_F(SheetSlicing, PlaysTheBestGuessAtOnce) {
    importWalkers({4, 1, 1, 0xffff00ff, 0xff00ff00});
    EXPECT_EQ(rects(), walkers.frames);
    EXPECT_EQ(editor.textOf("sheetKeyText"), "#ff00ff");
    editor.dropFiles({copyArt("quickfire/explosion.png")});
    EXPECT_TRUE(editor.playback().isPlaying());
    const auto& preview = editor.find<FlipPreview>("sheetPreview");
    const Id first = preview.shownFrame();
    waitUntil("the preview to move on", [&] { return preview.shownFrame() != first; });
}

TEST_F(SheetSlicing, FitsASmallScreen) {
    importWalkers();
    EXPECT_EQ(editor.find<QScrollArea>("sheetColumn").verticalScrollBar()->maximum(), 0);
}

TEST_F(SheetSlicing, TryingRunnersUpLosesNothing) {
    importWalkers();
    doubleClick(onFrame(5));
    editor.click("sheet.makeClip");
    editor.playback().pause();
    editor.document().edit("Mark", [&](Project& project) {
        setSocket(project, frameIds(sheet()), {"hand", {20, 22}});
        setHitbox(project, frameIds(sheet()), {"body", {10, 8, 12, 30}});
        editFrame(project, sheet().frames[5].id).offset = {-3, -7};
    });
    const Project before = editor.project();

    clickGuess("Islands");
    ASSERT_EQ(sheet().frames.size(), 10U);
    const QRect tight = paintedBounds(walkers.picture, walkers.frames[5]);
    const Frame* frame = findFrame(editor.project(), before.sheets[0]->frames[5].id);
    ASSERT_NE(frame, nullptr);
    EXPECT_EQ(frame->rect, tight);
    EXPECT_EQ(frame->sockets.at(0).point + frame->offset, QPointF(17, 15));
    EXPECT_EQ(frame->sockets.at(0).point + tight.topLeft(), QPointF(52, 62));

    clickGuess("Whole");
    EXPECT_EQ(sheet().frames.size(), 1U);
    clickGuess("32 × 40");
    EXPECT_EQ(sheet().frames, before.sheets[0]->frames);
    EXPECT_EQ(editor.project().clips, before.clips);
}

TEST_F(SheetSlicing, DrawsCellsWhileANumberIsDragged) {
    importWalkers();
    const QStringList history = editor.history();
    const Place field = centreOf(editor.find("sheetCellWidth"));
    beginDrag(field, field.movedBy(40, 0));
    EXPECT_GT(rects()[0].width(), 32);
    EXPECT_THAT(editor.textOf("sheetNote").toStdString(), testing::HasSubstr("Left over"));
    editor.press("Esc");
    releaseMouse(field);
    EXPECT_EQ(rects(), walkers.frames);
    EXPECT_EQ(editor.history(), history);

    drag(field, field.movedBy(40, 0));
    EXPECT_EQ(editor.history().size(), history.size() + 1);
}

TEST_F(SheetSlicing, ComesBackFromACellThatDoesNotFit) {
    importWalkers();
    const Project before = editor.project();
    editor.type("sheetCellHeight", "999");
    EXPECT_TRUE(sheet().frames.empty());
    EXPECT_EQ(editor.textOf("sheetNote"), "No cell fits in 128 × 120.");
    editor.type("sheetCellHeight", "40");
    EXPECT_EQ(sheet().frames, before.sheets[0]->frames);
    EXPECT_EQ(editor.project().clips, before.clips);
}

TEST_F(SheetSlicing, TakesAKeyFromTheEyedropper) {
    importWalkers({.columns = 4, .background = 0xff336699});
    editor.type("sheetKeyText", "");
    EXPECT_EQ(sheet().frames.size(), 12U);
    clickGuess("Whole");
    editor.click("sheetEyedropper");
    editor.click(editor.onSheet({120, 110}));
    EXPECT_EQ(sheet().key, 0xff336699);
    EXPECT_EQ(shownPixel(0, 0), 0U);
    EXPECT_EQ(rects(), walkers.frames);

    editor.type("sheetKeyText", "no colour");
    EXPECT_EQ(editor.textOf("sheetKeyText"), "#336699");
}

TEST_F(SheetSlicing, MakesOneClipPerRowOnce) {
    importWalkers();
    editor.click("sheet.clipPerRow");
    editor.click("sheet.clipPerRow");
    ASSERT_EQ(editor.project().clips.size(), 4U);
    const Clip& last = *findClip(editor.project(), editor.idOf("walk_row3"));
    EXPECT_THAT(placesOf(frameIds(last)), ElementsAre(8, 9));
    editor.press("F2");
    typeText("idle");
    editor.press("Return");
    EXPECT_EQ(editor.project().clips[1]->name, "idle");
}

TEST_F(SheetSlicing, ShowsTheTickedLayersOfAnAsepriteFile) {
    QImage paint(8, 8, QImage::Format_RGBA8888);
    AsepriteFile file(paint.size());
    file.frame().layer({"body"}).layer({"cloak"});
    paint.fill(Qt::red);
    file.cel({0}, paint);
    paint.fill(Qt::blue);
    file.cel({1}, paint);
    QFile out(path("hero.aseprite"));
    ASSERT_TRUE(out.open(QIODevice::WriteOnly));
    out.write(file.bytes());
    out.close();
    editor.dropFiles({out.fileName()});
    editor.press("F6");
    const QPoint middle = sheet().frames[0].rect.center();
    EXPECT_EQ(shownPixel(middle.x(), middle.y()), 0xff0000ff);

    const auto& layers = editor.find<QListWidget>("sheetLayers");
    ASSERT_EQ(layers.item(0)->text(), "cloak");
    editor.click({layers.viewport(), layers.visualItemRect(layers.item(0)).center()});
    EXPECT_EQ(sheet().layers, QStringList{"body"});
    EXPECT_EQ(shownPixel(middle.x(), middle.y()), 0xffff0000);
    editor.press("Ctrl+Z");
    EXPECT_EQ(layers.item(0)->checkState(), Qt::Checked);
    EXPECT_EQ(shownPixel(middle.x(), middle.y()), 0xff0000ff);
}

TEST_F(SheetSlicing, RelinksMissingArt) {
    importWalkers();
    QFile::rename(path("walk.png"), path("moved.png"));
    waitUntil("the art to be missed", [&] { return editor.shows("sheetArtError"); });
    editor.click("sheetRelink");
    editor.chooseFile(path("moved.png"));
    editor.settle();
    EXPECT_FALSE(editor.shows("sheetArtError"));
    EXPECT_EQ(rects(), walkers.frames);
}

TEST_F(SheetSlicing, TabbingIntoTheGuessesTakesNone) {
    importWalkers();
    editor.type("sheetCellWidth", "21");
    const std::vector<QRect> typed = rects();
    editor.find("sheetGuesses").setFocus(Qt::TabFocusReason);
    editor.settle();
    EXPECT_EQ(rects(), typed);
}

TEST_F(SheetSlicing, AMissingFrameIsInNoRow) {
    importWalkers();
    std::vector<Frame> frames = sheet().frames;
    frames[1].missing = true;
    EXPECT_THAT(placesOf(rowsOfFrames(frames).at(0)), testing::ElementsAre(0, 2, 3));
}

} // namespace
} // namespace ks::test
