#include "editing/history.h"
#include "project/files/files.h"
#include "project/queries/lookup.h"
#include "render/raster.h"
#include "tests/support/common/outline.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/canvas/canvas_view.h"

#include <gmock/gmock.h>

namespace ks::test {
namespace {

constexpr QSize kPlaneCell(56, 28);
constexpr int kPlaneFrames = 4;
constexpr QRgb kSkyBlue = 0xff4878b0;

/// From two sheets to an exported pack of a plane that explodes in flight.
class MainJob : public EditorTest {
protected:
    /// The sample's plane as sheets often come: on magenta, with a margin of 3 and a spacing of 2.
    QString writeKeyedPlane() const {
        const QImage plane(sourcePath("resources/samples/quickfire/plane.png"));
        QImage sheet(3 + kPlaneFrames * (kPlaneCell.width() + 2) + 1, plane.height() + 6,
                     QImage::Format_ARGB32);
        sheet.fill(Qt::magenta);
        for (int y = 0; y < plane.height(); ++y) {
            for (int x = 0; x < plane.width(); ++x) {
                if (qAlpha(plane.pixel(x, y)) > 0) {
                    sheet.setPixel(3 + x + x / kPlaneCell.width() * 2, 3 + y, plane.pixel(x, y));
                }
            }
        }
        sheet.save(path("plane.png"));
        return path("plane.png");
    }

    const Sheet& sheet(int index) const { return *editor.project().sheets.at(index); }
    const Clip& clip(const QString& name) const {
        return *findClip(editor.project(), editor.idOf(name));
    }
    template <class Data>
    const Data& pickedNode() const {
        return std::get<Data>(findNode(editor.project(), editor.selection().node())->data);
    }

    void rename(const QString& name) {
        typeText(name);
        editor.press("Return");
    }

    void scrubTo(Ticks time) {
        drag(editor.onRuler(editor.playback().time()), editor.onRuler(time));
        ASSERT_EQ(editor.playback().time(), time);
    }

    QImage canvasPixels() {
        return editor.find<CanvasView>("canvasView").grabSprites(QColor(kSkyBlue));
    }

    std::vector<QPointF> spritePositions() {
        std::vector<QPointF> positions;
        for (const StageActor& actor : editor.playback().stage()->actors()) {
            positions.push_back(actor.spriteToWorld.map(QPointF()));
        }
        return positions;
    }

    void sliceSheets() {
        editor.dropFiles({writeKeyedPlane()});
        ASSERT_TRUE(editor.shows("sheetView"));
        EXPECT_TRUE(editor.playback().isPlaying());
        editor.press("Return");

        const QImage guessed = editor.find("sheetView").grab().toImage();
        editor.type("sheetCellWidth", "20");
        EXPECT_GT(sheet(0).frames.size(), kPlaneFrames);
        EXPECT_NE(editor.find("sheetView").grab().toImage(), guessed);
        editor.type("sheetKeyText", "");
        EXPECT_FALSE(sheet(0).key);

        editor.type("sheetKeyText", "#ff00ff");
        editor.type("sheetMarginX", "3");
        editor.type("sheetMarginY", "3");
        editor.type("sheetSpacingX", "2");
        editor.type("sheetCellHeight", "28");
        editor.type("sheetCellWidth", "56");
        ASSERT_EQ(sheet(0).frames.size(), kPlaneFrames);
        EXPECT_EQ(sheet(0).frames[3].rect, QRect({3 + 3 * 58, 3}, kPlaneCell));
        EXPECT_EQ(editor.document().art()[sheet(0).id].image.whole().pixelColor(0, 0).alpha(), 0);

        editor.dropFiles({copyArt("quickfire/explosion.png")});
        editor.press("Return");
        editor.type("sheetCellWidth", "72");
        editor.type("sheetCellHeight", "72");
        ASSERT_EQ(sheet(1).frames.size(), 11U);
    }

    void makeClips() {
        editor.click(editor.libraryRow(sheet(0).id));
        editor.click(editor.onSheet(sheet(0).frames[0].rect.center()));
        editor.click(editor.onSheet(sheet(0).frames[2].rect.center()), Qt::ShiftModifier);
        editor.click("sheet.makeClip");
        editor.press("Return");
        editor.press("F2");
        rename("fly");
        editor.type("clip.duration", "4f");
        editor.choose("clip.direction", "Ping-pong");
        ASSERT_EQ(clip("fly").steps.size(), 3U);
        EXPECT_EQ(clip("fly").steps[2].duration, kTicksPerSecond / 15);
        EXPECT_EQ(clip("fly").direction, Direction::PingPong);

        editor.open("explosion");
        editor.type("clip.duration", "50ms");
        editor.choose("clip.looping", "Once");
        EXPECT_EQ(clip("explosion").passes, 1);
        EXPECT_EQ(clip("explosion").steps[10].duration, milliseconds(50));
    }

    void setOffsets() {
        editor.open("fly");
        editor.click("anchor.bottomCentre");
        EXPECT_EQ(sheet(0).frames[1].offset, QPoint(-28, -28));
        editor.type("frame.yoffset", "-20");
        EXPECT_EQ(sheet(0).frames[2].offset, QPoint(-28, -20));

        editor.click(editor.onStep(0));
        editor.click(editor.onStep(2), Qt::ShiftModifier);
        editor.press("O");
        drag(editor.onCanvas({0, -6}), editor.onCanvas({2, 0}));
        for (int frame = 0; frame < 3; ++frame) {
            EXPECT_EQ(sheet(0).frames[frame].offset, QPoint(-26, -14));
        }
        EXPECT_EQ(sheet(0).frames[3].offset, QPoint(-28, -14)) << "It is not in the clip.";
    }

    void composeFlight() {
        editor.click("add.library.newAnimation");
        rename("hit");
        editor.press("Ctrl+1");
        editor.press("P");
        editor.click(editor.onCanvas({180, 0}));
        editor.click(editor.onCanvas({180, 60}));
        const std::vector<Waypoint> expected{{{0, 0}}, {{180, 0}}, {{180, 60}}};
        ASSERT_EQ(pickedNode<PathNode>().waypoints, expected);
        editor.press("V");

        editor.click("palette.blink");
        editor.click("palette.timed");
        editor.type("timed.duration", "0.4s");
        EXPECT_EQ(outline(editor.project(), editor.idOf("hit")),
                  "Composite(Clip:fly Path Timed:400ms(Blink))");
    }

    void attachExplosion() {
        scrubTo(milliseconds(500));
        dragAndDrop(editor.libraryRow("explosion"), editor.onCanvas({60 + 10, 2}));
        EXPECT_EQ(pickedNode<AttachNode>().offset, QPointF(10, 2));
        drag(editor.onCanvas({70, 2}), editor.onCanvas({76, -2}));
        EXPECT_EQ(pickedNode<AttachNode>().offset, QPointF(16, -2));
        editor.type("attach.y", "-4");
        editor.choose("attach.release", "At frame");
        editor.type("attach.releaseFrame", "4");
        editor.choose("attach.removeParent", "At frame");
        editor.type("attach.removeParentFrame", "5");
        EXPECT_EQ(outline(editor.project(), editor.idOf("hit")),
                  "Composite(Clip:fly Path Timed:400ms(Blink) Delayed:500ms(Attach:explosion))");
    }

    void playAndScrub() {
        using testing::ElementsAre;
        editor.press("Home");
        editor.press("Return");
        waitUntil("the playhead to move", [this] { return editor.playback().time() > 0; });
        editor.press("Return");
        EXPECT_FALSE(editor.playback().isPlaying());

        scrubTo(milliseconds(250));
        const QImage before = canvasPixels();
        scrubTo(milliseconds(600));
        EXPECT_THAT(spritePositions(), ElementsAre(QPointF(72, 0), QPointF(88, -4)));
        // Released at 0.7 s and x = 100, the smoke drifts at 60 px/s. The plane goes at 0.75 s.
        scrubTo(milliseconds(950));
        EXPECT_THAT(spritePositions(), ElementsAre(QPointF(115, -4)));
        EXPECT_NE(canvasPixels(), before);
        scrubTo(milliseconds(250));
        EXPECT_EQ(canvasPixels(), before);

        editor.press("End");
        editor.press(",");
        const Ticks nearEnd = editor.playback().time();
        bool looped = false;
        const QObject watcher;
        QObject::connect(&editor.playback(), &Playback::timeChanged, &watcher,
                         [&](Ticks time) { looped = looped || time < nearEnd; });
        editor.press("Space");
        waitUntil("the preview to loop", [&] { return looped; });
        editor.press("Space");
    }

    void undoAndRedoEverything() {
        const Project finished = editor.project();
        const qsizetype steps = editor.history().size();
        for (int step = 0; step < steps; ++step) {
            editor.press("Ctrl+Z");
        }
        EXPECT_TRUE(editor.project().sheets.empty());
        for (int step = 0; step < steps; ++step) {
            editor.press("Ctrl+Shift+Z");
        }
        EXPECT_PRED2(isSameWork, editor.project(), finished);
    }

    void saveReopenAndExport() {
        editor.press("Ctrl+S");
        editor.chooseFile(path("job.kinesprite"));
        const Project saved = editor.project();
        editor.run("file.close");
        ASSERT_TRUE(editor.shows("welcomePage"));
        editor.click("recentFile");
        EXPECT_PRED2(isSameWork, editor.project(), saved);
        EXPECT_EQ(editor.selection().subject, editor.idOf("hit"));

        editor.run("file.export");
        editor.click("exportAll");
        waitUntil("the pack", [this] { return QFile::exists(path("job.kspack")); });
        editor.click("exportClose");
    }

    void compareCanvasWithPack() {
        Stage game(loadPack(readFile(path("job.kspack")), "job.kspack"), "hit");
        const CanvasView& view = editor.find<CanvasView>("canvasView");
        for (const int time : {0, 100, 250, 500, 650, 700, 750, 900, 1000}) {
            editor.type("playheadTime", QString::number(time));
            const QImage shown = canvasPixels();
            QImage empty(shown.size(), QImage::Format_RGB32);
            empty.fill(kSkyBlue);
            QImage drawn = empty;
            game.advanceTo(milliseconds(time));
            drawQuads(drawn, game.draw(), game.pack().pages, view.worldToDevice());
            EXPECT_TRUE(shown == drawn) << "at " << time << " ms";
            const bool blinkedOut = time == 100;
            EXPECT_EQ(shown == empty, blinkedOut) << "at " << time << " ms";
        }
    }
};

TEST_F(MainJob, FromTwoSheetsToAPackThatShowsWhatTheCanvasDoes) {
    ASSERT_NO_FATAL_FAILURE(sliceSheets());
    ASSERT_NO_FATAL_FAILURE(makeClips());
    ASSERT_NO_FATAL_FAILURE(setOffsets());
    ASSERT_NO_FATAL_FAILURE(composeFlight());
    ASSERT_NO_FATAL_FAILURE(attachExplosion());
    ASSERT_NO_FATAL_FAILURE(playAndScrub());
    ASSERT_NO_FATAL_FAILURE(undoAndRedoEverything());
    ASSERT_NO_FATAL_FAILURE(saveReopenAndExport());
    compareCanvasWithPack();
}

} // namespace
} // namespace ks::test
