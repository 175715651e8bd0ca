#include "project/edits/frame_edits.h"
#include "project/edits/node_edits.h"
#include "tests/widgets/canvas/canvas_test.h"

#include <QTest>

namespace ks::test {
namespace {

class CanvasScenery : public CanvasTest {
protected:
    /// Of the screen, in the middle of that pixel of the world.
    QRgb colorAt(int x, int y) {
        const Place place = at(x + 0.5, y + 0.5);
        return editor.screenshot().pixel(place.widget->mapTo(place.widget->window(), place.point));
    }
};

TEST_F(CanvasScenery, TheWheelZoomsAtTheCursorAndTheMiddleButtonPans) {
    start("hero");
    const Place held = at(10, 5);
    turnWheel(held, 1);
    EXPECT_EQ(view().panZoom().deviceZoom(), 8);
    EXPECT_LE((at(10, 5).point - held.point).manhattanLength(), 1);

    const Place origin = at(0, 0);
    pressMouse(origin, {}, Qt::MiddleButton);
    moveMouse(origin.movedBy(30, -20));
    releaseMouse(origin.movedBy(30, -20), {}, Qt::MiddleButton);
    EXPECT_EQ(at(0, 0).point, origin.movedBy(30, -20).point);
    editor.press("Ctrl+0");
    EXPECT_LE((at(0, 0).point - view().rect().center()).manhattanLength(), 40);
    EXPECT_TRUE(editor.history().isEmpty());
}

TEST_F(CanvasScenery, BacksAwayFromAnAnimationThatGrowsUnlessTheArtistHasZoomed) {
    const Id walk =
        addTree(project, "walk", node(CompositeNode{}, {node(ClipNode{project.clips[0]->id})}));
    openProject(project);
    editor.open("walk");
    const auto addLeg = [&](QPointF way) {
        editor.document().edit("Add", [&](Project& edited) {
            addNode(edited, walk, node(PathNode{.waypoints = {{}, {way}}}));
        });
        flushEvents();
    };
    addLeg({400, 0});
    EXPECT_TRUE(view().panZoom().visibleRect().contains(QRectF(-8, -8, 416, 16)));
    turnWheel(at(0, 0), 1);
    const QRectF chosen = view().panZoom().visibleRect();
    addLeg({0, 900});
    EXPECT_EQ(view().panZoom().visibleRect(), chosen);
}

TEST_F(CanvasScenery, OnionSkinShowsTheNeighboursOnly) {
    nudgeFrameOffsets(project, {project.sheets[0]->frames[1].id}, {20, 0});
    start("hero");
    const QRgb beside = colorAt(22, 2);
    const QRgb on = colorAt(2, 2);
    editor.press("F3");
    waitUntil("the ghost", [&] { return colorAt(22, 2) != beside; });
    EXPECT_EQ(colorAt(2, 2), on);
}

TEST_F(CanvasScenery, APictureCanBeTheBackdropAndABadOneIsNamed) {
    start("hero");
    QImage level(64, 64, QImage::Format_RGB32);
    level.fill(qRgb(10, 200, 30));
    ASSERT_TRUE(level.save(path("level.png")));
    editor.run("view.backdropPicture");
    editor.chooseFile(path("level.png"));
    waitUntil("the backdrop", [&] { return colorAt(20, 4) == qRgb(10, 200, 30); });

    editor.run("view.backdropPicture");
    editor.chooseFile(path("project.kinesprite"));
    EXPECT_TRUE(editor.textOf("errorBox").contains("project.kinesprite"));
}

TEST_F(CanvasScenery, RestsWhilePaused) {
    start("hero");
    for (const char* tool : {"V", "O", "H", "K", "P"}) {
        editor.press(tool);
        moveMouse(at(1, 1));
        QTest::qWait(30);
        int refreshes = 0;
        const QObject listener;
        QObject::connect(&view(), &CanvasView::refreshed, &listener, [&] { ++refreshes; });
        QTest::qWait(60);
        EXPECT_EQ(refreshes, 0) << tool;
    }
}

} // namespace
} // namespace ks::test
