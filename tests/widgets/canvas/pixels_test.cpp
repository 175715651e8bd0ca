#include "project/queries/lookup.h"
#include "render/raster.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/input.h"
#include "widgets/canvas/canvas_panel.h"
#include "widgets/canvas/canvas_view.h"

#include <QLabel>
#include <QOpenGLWidget>
#include <QScreen>
#include <QSettings>
#include <QTest>

#include <gtest/gtest.h>

namespace ks::test {
namespace {

constexpr QColor kGround(40, 90, 140);

/// How many pixels differ by more than `slack` in some channel.
int countDifferences(const QImage& a, const QImage& b, int slack = 0) {
    EXPECT_EQ(a.size(), b.size());
    int count = 0;
    for (int y = 0; y < std::min(a.height(), b.height()); ++y) {
        const std::span left(a.constScanLine(y), a.bytesPerLine());
        const std::span right(b.constScanLine(y), b.bytesPerLine());
        if (std::ranges::equal(left, right)) {
            continue;
        }
        for (int x = 0; x < std::min(a.width(), b.width()); ++x) {
            const auto differs = [&](int channel) {
                return std::abs(left[4 * x + channel] - right[4 * x + channel]) > slack;
            };
            count += differs(0) || differs(1) || differs(2) ? 1 : 0;
        }
    }
    return count;
}

/// The canvas alone, in a window of an odd size. The parameter says whether it may use OpenGL.
class CanvasPixels : public testing::TestWithParam<bool> {
protected:
    CanvasPixels() {
        QSettings().clear();
        qputenv("KINESPRITE_NO_OPENGL", GetParam() ? "" : "1");
        panel = std::make_unique<CanvasPanel>(context);
        qunsetenv("KINESPRITE_NO_OPENGL");
        panel->setGeometry(0, 0, 621, 303);
        panel->show();
        EXPECT_TRUE(QTest::qWaitForWindowExposed(panel.get()));
    }

    CanvasView& view() const { return panel->view(); }
    static bool usesOpenGl() {
        return GetParam() && QGuiApplication::platformName() != "offscreen";
    }

    void open(OpenedFile file, const QString& name) {
        context.document().open(std::move(file));
        context.document().setSelection(
            Selection().open(findPlayable(context.document().project(), name)));
        flushEvents();
    }

    void open(const Project& project, const QString& name) {
        open({.project = project, .art = paintArt(project)}, name);
    }

    /// What core/render makes of the same moment.
    QImage reference() {
        QImage pixels(view().size() * view().devicePixelRatioF(), QImage::Format_RGB32);
        pixels.fill(kGround);
        Stage& stage = *context.playback().stage();
        drawQuads(pixels, stage.draw(), stage.pack().pages, view().worldToDevice());
        return pixels;
    }

    EditorContext context;
    std::unique_ptr<CanvasPanel> panel;
};

TEST_P(CanvasPixels, SaysWhenItDrawsWithoutOpenGl) {
    flushEvents();
    EXPECT_EQ(panel->findChild<QOpenGLWidget*>() != nullptr, usesOpenGl());
    EXPECT_EQ(panel->findChild<QLabel*>("canvasNotice")->isVisible(), !usesOpenGl());
}

TEST_P(CanvasPixels, EachPixelOfTheArtIsAWholeSquareOnTheScreen) {
    Project project;
    addFlipbook(project, "tile", 1);
    open(project, "tile");
    context.commands().find("view.origin")->setChecked(false);
    const QImage art = context.document().art().cbegin()->image.whole().copy(1, 1, 14, 14);
    for (const int zoom : {1, 3, 5}) {
        view().stopFitting();
        view().panZoom().setDeviceZoom(zoom);
        view().panZoom().centreOn({0.37, -0.81});
        const QImage expected = art.scaled(art.size() * zoom).convertToFormat(QImage::Format_RGB32);
        const QRect place = view().worldToDevice().mapRect(QRect(-7, -7, 14, 14));
        EXPECT_EQ(countDifferences(view().grabSprites(kGround).copy(place), expected), 0);

        // The window may lay the surface on any device pixel, but must not resample it.
        const QPoint corner = view().mapTo(panel.get(), QPoint()) * view().devicePixelRatioF();
        waitUntil("crisp pixels on the screen", [&] {
            const QImage screen = panel->screen()->grabWindow(panel->winId()).toImage();
            return std::ranges::any_of(std::array{0, -1, 1}, [&](int shift) {
                const QImage shown = screen.copy(place.translated(corner + QPoint(0, shift)));
                return countDifferences(shown.convertToFormat(QImage::Format_RGB32), expected) == 0;
            });
        });
    }
}

TEST_P(CanvasPixels, EqualsTheRasteriserOnTheSamples) {
    for (const auto& [sample, name] : {std::pair{"quickfire", "hit"},
                                       {"quickfire", "dogfight"},
                                       {"soldier", "drill"},
                                       {"title-screen", "title-screen"}}) {
        open(openFile(samplePath(sample)), name);
        for (const int time : {0, 1130, 1420, 4300}) {
            context.playback().seek(milliseconds(time));
            context.playback().setFlipped(time == 1420);
            // Each translucent layer may be rounded the other way, and so may a pixel whose
            // centre lies between two texels of a tumbling piece.
            const int ties = std::string_view(name) == "dogfight" ? 1 : 0;
            EXPECT_LE(countDifferences(view().grabSprites(kGround), reference(), 2), ties)
                << name << " at " << time << " ms";
        }
    }
}

TEST_P(CanvasPixels, EqualsTheRasteriserInEveryBlendModeAndDuringAFlash) {
    using enum BlendMode;
    QImage last;
    for (const BlendMode mode : {Normal, Add, Multiply, Screen}) {
        Project project;
        EmitNode emitter;
        emitter.plays = {addFlipbook(project, "tile", 1)};
        emitter.count = 3;
        emitter.area = {30, 30};
        emitter.life = Range<Ticks>{kTicksPerSecond, kTicksPerSecond};
        emitter.tint = 0xA0FFC080;
        emitter.blend = mode;
        addTree(project, "glow",
                node(CompositeNode{}, {node(ClipNode{emitter.plays[0]}), node(BlendNode{mode}),
                                       node(FlashNode{.color = 0xFFFF8040}), node(emitter)}));
        open(project, "glow");
        for (const int time : {0, 40, 200}) {
            context.playback().seek(milliseconds(time));
            const QImage shown = view().grabSprites(kGround);
            EXPECT_EQ(countDifferences(shown, reference(), 3), 0) << int(mode) << " at " << time;
            EXPECT_NE(shown, std::exchange(last, shown)) << int(mode) << " at " << time;
        }
    }
}

TEST_P(CanvasPixels, DrawsEachRunOfOneSheetInOneCall) {
    Project project;
    Node crowd;
    for (const char* name : {"ant", "bee"}) {
        const Id clip = addFlipbook(project, name, 4);
        for (int index = 0; index < 200; ++index) {
            crowd.children.push_back(
                node(AttachNode{.plays = clip, .offset = QPoint(index % 20, index / 20) * 9}));
        }
    }
    addTree(project, "crowd", crowd);
    open(project, "crowd");
    ASSERT_EQ(context.playback().stage()->draw().quad_count, 400U);
    EXPECT_EQ(countDifferences(view().grabSprites(kGround), reference()), 0);
    EXPECT_EQ(view().drawCalls(), usesOpenGl() ? 3 : 0) << "the backdrop and two sheets";
}

INSTANTIATE_TEST_SUITE_P(Surfaces, CanvasPixels, testing::Bool(),
                         [](const auto& each) { return each.param ? "OpenGl" : "Software"; });

} // namespace
} // namespace ks::test
