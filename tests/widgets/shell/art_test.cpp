#include "project/files/files.h"
#include "tests/widgets/shell/shell_test.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/jobs.h"
#include "widgets/shell/main_window.h"

#include <QBuffer>
#include <QListWidget>
#include <QPainter>
#include <QThread>
#include <QUrl>

namespace ks::test {
namespace {

class Art : public ShellTest {
protected:
    /// Squares of 12 pixels in cells of 16.
    static QByteArray stripOf(const QList<QColor>& colors) {
        QImage strip(16 * static_cast<int>(colors.size()), 16, QImage::Format_ARGB32);
        strip.fill(Qt::transparent);
        QPainter painter(&strip);
        for (int cell = 0; cell < colors.size(); ++cell) {
            painter.fillRect(16 * cell + 2, 2, 12, 12, colors[cell]);
        }
        QBuffer png;
        strip.save(&png, "PNG");
        return png.data();
    }

    /// Imports a red, a green and a blue frame, and shows the first on the canvas.
    QString importGems() {
        writeFile(path("gems_16x16.png"), stripOf({Qt::red, Qt::green, Qt::blue}));
        editor.dropFiles({path("gems_16x16.png")});
        editor.press("Home");
        editor.click(editor.libraryRow(editor.project().clips.at(0)->id));
        return path("gems_16x16.png");
    }

    QColor colorAtOrigin() {
        auto& view = editor.find<CanvasView>("canvasView");
        return view.grabSprites(Qt::black).pixelColor(view.worldToDevice().map(QPoint()));
    }

    void waitForColor(const QColor& color) {
        waitUntil("the canvas to show " + color.name(), [&] { return colorAtOrigin() == color; });
    }
};

TEST_F(Art, FramesThatTheArtLosesStayUntilOneClickRemovesThem) {
    const QString file = importGems();
    writeFile(file, stripOf({Qt::green}));
    waitUntil("two frames to be missing", [&] { return missingFrameIds(sheet(0)).size() == 2; });
    EXPECT_EQ(editor.project().clips.at(0)->steps.size(), 3U);
    editor.run("view.problems");
    waitUntil("the problems to be listed", [&] { return editor.shows("removeMissingFrame"); });
    editor.click("removeMissingFrame");
    EXPECT_EQ(missingFrameIds(sheet(0)).size(), 1U);
    editor.press("F6");
    EXPECT_THAT(editor.textOf("sheetArtError"), Says("no longer has the frame"));
    editor.click("sheetRemoveMissing");
    EXPECT_EQ(editor.project().clips.at(0)->steps.size(), 1U);
    EXPECT_EQ(sheet(0).slicing.mode, Slicing::Mode::Grid);
    EXPECT_FALSE(editor.shows("sheetArtError"));
}

TEST_F(Art, ADroppedSheetIsSlicedAndPlaysAsOneUndoStep) {
    ASSERT_TRUE(editor.shows("welcomePage"));
    editor.dropFiles({copyArt("quickfire/explosion.png")});
    EXPECT_EQ(clip("explosion").steps.size(), 11U);
    EXPECT_EQ(editor.selection().subject, editor.idOf("explosion"));
    EXPECT_TRUE(editor.playback().isPlaying());
    EXPECT_TRUE(editor.shows("sheetView"));
    EXPECT_EQ(editor.history(), QStringList{"Import explosion"});
}

TEST_F(Art, ADroppedFolderOfNumberedPicturesPlaysOnTheCanvas) {
    writeFile(path("run/run_1.png"), stripOf({Qt::red}));
    writeFile(path("run/run_2.png"), stripOf({Qt::green}));
    writeFile(path("run/run_10.png"), stripOf({Qt::blue}));
    editor.dropFiles({path("run")});
    EXPECT_TRUE(editor.playback().isPlaying());
    editor.press("Home");
    editor.press(",");
    EXPECT_EQ(colorAtOrigin(), QColor(Qt::blue));
}

TEST_F(Art, EveryPanelTakesDroppedFiles) {
    openWalk();
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(copyArt("quickfire/spark.png"))});
    std::size_t sheets = editor.project().sheets.size();
    for (const char* name : {"canvasView", "sheetView", "libraryTree", "libraryFilter", "clipView",
                             "inspectorPanel", "item.name", "frame.xoffset"}) {
        drop(data, centreOf(editor.find(name)));
        editor.settle();
        editor.playback().pause();
        EXPECT_EQ(editor.project().sheets.size(), ++sheets) << name;
    }
}

TEST_F(Art, CtrlIImports) {
    editor.press("Ctrl+I");
    editor.chooseFile(copyArt("quickfire/plane.png"));
    EXPECT_EQ(clip("plane").steps.size(), 4U);
}

TEST_F(Art, BadArtIsRefusedByNameAndChangesNothing) {
    openWalk();
    const Project before = editor.project();
    writeFile(path("<b>cut.png"), stripOf({Qt::red}).left(60));
    editor.dropFiles({copyArt("quickfire/plane.png"), path("<b>cut.png")});
    EXPECT_THAT(editor.textOf("errorBox"), Says("<b>cut.png: "));
    editor.click("ok");
    editor.dropFiles({path("absent.png")});
    EXPECT_THAT(editor.textOf("errorBox"), Says("absent.png: "));
    EXPECT_EQ(editor.project(), before);
}

TEST_F(Art, LongWorkShowsProgressAndCanBeCancelled) {
    openWalk();
    bool finished = false;
    editor.context().jobs().run(
        "Endless work", &editor.window(),
        [](Progress& progress) {
            for (;; QThread::msleep(5)) {
                progress.report(0.5);
            }
        },
        [&finished] { finished = true; });
    waitUntil("the progress bar", [this] { return editor.shows("cancelJobs"); });
    press(".");
    EXPECT_EQ(editor.playback().currentStep(), 1) << "The window answers meanwhile.";
    editor.click("cancelJobs");
    EXPECT_FALSE(finished);
    EXPECT_FALSE(editor.shows("cancelJobs"));
}

TEST_F(Art, AReplacedFileShowsAndEditsStayWithTheirFrames) {
    const QString file = importGems();
    editor.click(editor.onStep(1));
    editor.type("frame.xoffset", "-5");
    editor.type("step.duration", "250");
    editor.press("Home");

    writeFile(file, stripOf({Qt::yellow, Qt::red, Qt::green, Qt::blue}));
    waitForColor(Qt::yellow);
    const Step& green = editor.project().clips.at(0)->steps.at(2);
    EXPECT_EQ(green.duration, milliseconds(250));
    EXPECT_EQ(findFrame(editor.project(), green.frame)->rect.x(), 32);
    EXPECT_EQ(findFrame(editor.project(), green.frame)->offset.x(), -5);
}

TEST_F(Art, AHalfWrittenFileCostsNothingAndShowsOnceItIsWhole) {
    QFile file(importGems());
    const QByteArray repainted = stripOf({Qt::cyan, Qt::green, Qt::blue});
    ASSERT_TRUE(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    file.write(repainted.left(repainted.size() / 2));
    waitUntil("the editor to read the file", [this] { return editor.document().isLoadingArt(); });
    EXPECT_EQ(colorAtOrigin(), QColor(Qt::red));

    file.write(repainted.mid(repainted.size() / 2));
    file.close();
    waitForColor(Qt::cyan);
    EXPECT_EQ(sheet(0).frames.size(), 3U);
    EXPECT_FALSE(editor.shows("errorBox"));
}

TEST_F(Art, MissingArtHasAPlaceholderSurvivesASaveAndCanBeRelinked) {
    const QString art = importGems();
    editor.press("Ctrl+S");
    editor.chooseFile(path("gems.kinesprite"));
    const QByteArray saved = readFile(path("gems.kinesprite"));
    editor.run("file.close");
    QDir().mkpath(path("moved"));
    ASSERT_TRUE(QFile::rename(art, path("moved/jewels.png")));

    editor.dropFiles({path("gems.kinesprite")});
    EXPECT_THAT(editor.textOf("warningText"), Says("gems_16x16.png"));
    EXPECT_NE(colorAtOrigin(), QColor(Qt::black));
    EXPECT_NE(colorAtOrigin(), QColor(Qt::red));
    editor.press("Ctrl+S");
    EXPECT_EQ(readFile(path("gems.kinesprite")), saved);

    editor.run("view.problems");
    waitUntil("the problem", [this] { return editor.shows("problemList"); });
    editor.click({editor.find<QListWidget>("problemList").viewport(), {40, 10}});
    editor.click("inspector.sheet.relink");
    editor.chooseFile(path("moved/jewels.png"));
    editor.press("F5");
    EXPECT_EQ(colorAtOrigin(), QColor(Qt::red));
    waitUntil("the problem to go", [this] { return !editor.shows("problemList"); });
    EXPECT_FALSE(editor.shows("warningBar"));
}

TEST_F(Art, APackOpensForViewingOnly) {
    importGems();
    editor.press("Ctrl+S");
    editor.chooseFile(path("gems.kinesprite"));
    editor.run("file.export");
    editor.click("exportAll");
    waitUntil("the pack", [this] { return QFile::exists(path("gems.kspack")); });
    editor.click("exportClose");
    editor.press("Ctrl+S");

    editor.dropFiles({path("gems.kspack")});
    EXPECT_THAT(editor.window().windowTitle(), Says("view only"));
    editor.press(".");
    EXPECT_EQ(colorAtOrigin(), QColor(Qt::green));
    editor.click("anchor.topLeft");
    EXPECT_THAT(editor.textOf("warningText"), Says("not changed"));
    EXPECT_EQ(editor.textOf("frame.xoffset"), "-8");
    EXPECT_THROW(editor.run("file.save"), InputError);
}

} // namespace
} // namespace ks::test
