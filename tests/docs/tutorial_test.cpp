#include "project/files/files.h"
#include "project/queries/lookup.h"
#include "tests/docs/photo_test.h"
#include "tests/support/common/outline.h"
#include "tests/support/driver/preset_places.h"
#include "widgets/presets/preset_gallery.h"

#include <QImageReader>

namespace ks::test {
namespace {

/// Does what docs/artists/tutorial.md says, a function to each of its steps.
class Tutorial : public PhotoTest {
protected:
    QRect timelineArea() const {
        return areaOf("timelinePanel") | areaOf("playheadTime").adjusted(0, -3, 0, 0);
    }

    void bringInTheArt() {
        editor.run("help.tutorialArt");
        editor.settle();
        ASSERT_EQ(editor.project().clips.size(), 2U);
        editor.press("Return");
        editor.type("playheadTime", "0.3s");
        photograph("tutorial-sheet.png");
    }

    void timeTheExplosion() {
        editor.open("explosion");
        editor.type("clip.duration", "50ms");
        editor.choose("clip.looping", "Once");
        editor.click(editor.onRuler(milliseconds(175)));
        photograph("tutorial-clip.png");
    }

    void flyThePlane() {
        editor.open("plane");
        editor.click("add.library.newAnimation");
        typeText("hit");
        editor.press("Return");
        editor.click("tool.path");
        turnWheel(editor.onCanvas({}), -1);
        for (const QPointF waypoint : {QPointF(56, -24), QPointF(112, 12), QPointF(168, -12)}) {
            editor.click(editor.onCanvas(waypoint));
        }
        editor.click("path.curved");
        editor.click("path.faces");
        editor.click(editor.onRuler(milliseconds(200)));
        photograph("tutorial-path.png");
        editor.click("tool.select");
    }

    void makeItBlink() {
        editor.press("Home");
        editor.click("palette.blink");
        const Id blink = editor.selection().node();
        const Place end = editor.onRow(blink, 0);
        drag({end.widget, {end.widget->width() - 8, end.point.y()}},
             editor.onRow(blink, milliseconds(600)));
        ASSERT_EQ(outline(editor.project(), editor.idOf("hit")),
                  "Composite(Clip:plane Path Timed:600ms(Blink))");
        photograph("tutorial-blink.png", timelineArea());
    }

    void attachTheExplosion() {
        editor.click(editor.onRuler(milliseconds(1000)));
        const QTransform plane = editor.playback().stage()->actors().front().spriteToWorld;
        dragAndDrop(editor.libraryRow("explosion"), editor.onCanvas(plane.map(QPointF(10, 0))));
        editor.type("attach.x", "16");
        editor.type("attach.y", "-4");
        editor.choose("attach.release", "At frame");
        editor.type("attach.releaseFrame", "4");
        editor.choose("attach.removeParent", "At frame");
        editor.type("attach.removeParentFrame", "5");
        ASSERT_EQ(outline(editor.project(), editor.idOf("hit")),
                  "Composite(Clip:plane Path Timed:600ms(Blink) Delayed:1s(Attach:explosion))");
        editor.click(editor.onRuler(milliseconds(1100)));
        EXPECT_EQ(editor.playback().stage()->actors().size(), 2U);
        photograph("tutorial-attach.png");
        editor.click(editor.onRuler(milliseconds(1400)));
        EXPECT_EQ(editor.playback().stage()->actors().size(), 1U);
    }

    void addEffects() {
        editor.click(editor.onRuler(milliseconds(500)));
        editor.click(showPreset(editor, "Hit"));
        editor.click(showPreset(editor, "Smoke trail"));
        editor.click(editor.onRuler(milliseconds(1000)));
        const QTransform plane = editor.playback().stage()->actors().front().spriteToWorld;
        dragAndDrop(showPreset(editor, "Sparks"), editor.onCanvas(plane.map(QPointF(16, -4))));
        editor.click(showPreset(editor, "Debris"));
        ASSERT_EQ(editor.history().back(), "Add Debris");
        editor.click(editor.onRuler(milliseconds(1200)));
        EXPECT_GT(editor.playback().stage()->pieces().size(), 30U);
        showPreset(editor, "Hit");
        // Early on, every thumbnail has something to show.
        editor.find<PresetGallery>("presetGallery").holdAt(milliseconds(430));
        photograph("tutorial-effects.png");
    }

    void exportAndShare() {
        editor.press("Ctrl+S");
        editor.chooseFile(path("plane.kinesprite"));
        editor.run("file.export");
        waitUntil("the atlas", [this] { return editor.textOf("exportFigures").contains('%'); });
        // Below the figures, the dialog names this run's folder.
        QRect dialog = areaOf("exportDialog");
        dialog.setBottom(areaOf("exportFigures").bottom() + 4);
        photograph("tutorial-export.png", dialog);
        exportAndClose("plane.kspack");

        editor.run("file.share");
        editor.type("exportScale", "2");
        exportAndClose("hit.gif");
        EXPECT_GT(QImageReader(path("hit.gif")).imageCount(), 30);
        writeFile(picturePath("tutorial-hit.gif"), readFile(path("hit.gif")));
    }

    void exportAndClose(const QString& file) {
        editor.click("exportAll");
        waitUntil(file, [&] { return QFile::exists(path(file)); });
        editor.click("exportClose");
    }
};

TEST_F(Tutorial, EndsWithTheExplodingPlane) {
    ASSERT_NO_FATAL_FAILURE(bringInTheArt());
    timeTheExplosion();
    flyThePlane();
    ASSERT_NO_FATAL_FAILURE(makeItBlink());
    ASSERT_NO_FATAL_FAILURE(attachTheExplosion());
    ASSERT_NO_FATAL_FAILURE(addEffects());
    exportAndShare();
}

} // namespace
} // namespace ks::test
