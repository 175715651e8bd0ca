#include "tests/support/common/outline.h"
#include "tests/widgets/canvas/canvas_test.h"

namespace ks::test {
namespace {

/// The hero flies to the right, and after 250 ms carries a "boom" of 400 ms at +30,0.
class Children : public CanvasTest {
protected:
    Children() {
        const Id boom = addFlipbook(project, "boom", 4, milliseconds(100), 1);
        addTree(
            project, "hit",
            node(CompositeNode{}, {node(ClipNode{project.clips[0]->id}),
                                   node(PathNode{.waypoints = {{{0, 0}}, {{240, 0}}}}),
                                   node(DelayedNode{milliseconds(250)},
                                        {node(AttachNode{.plays = boom, .offset = {30, 0}})})}));
        start("hit", 2);
        editor.playback().pause();
        editor.playback().seek(milliseconds(500));
    }

    Id attach() const { return nodeNamed(editor.project(), editor.idOf("hit"), "Attach"); }
    /// Which pixels the canvas draws on in a frame-sized square of the world.
    QImage coverage(QPointF centre) const {
        const QRect area =
            view().worldToDevice().mapRect(QRectF(centre - QPointF(8, 8), QSizeF(16, 16))).toRect();
        return view().grabSprites(Qt::magenta).copy(area).createMaskFromColor(qRgb(255, 0, 255));
    }
};

TEST_F(Children, HandlesScaleAndTurnAChild) {
    editor.click(at(94, 4));
    dragHandle("Scale", {8, 8});
    EXPECT_EQ(first<AttachNode>().scale, (Pair{2, 2}));
    dragHandle("Scale", {-8, 0}, Qt::ShiftModifier);
    EXPECT_EQ(first<AttachNode>().scale, (Pair{1, 2}));
    const QPointF arm = handle("Rotation") - QPointF(90, 0);
    dragHandle("Rotation", QPointF(-arm.y(), arm.x()) - arm, Qt::ShiftModifier);
    EXPECT_EQ(first<AttachNode>().rotation, 90);
    EXPECT_EQ(editor.history(), (QStringList{"Scale Child", "Scale Child", "Turn Child"}));
}

TEST_F(Children, AMirroredChildTurnsWithTheMouse) {
    editor.playback().setFlipped(true);
    editor.click(at(-94, 4));
    const QPointF arm = handle("Rotation") - QPointF(-90, 0);
    const QPointF turned(-arm.y(), arm.x());
    dragHandle("Rotation", turned - arm, Qt::ShiftModifier);
    EXPECT_LT(QLineF(handle("Rotation"), QPointF(-90, 0) + turned).length(), 0.1);
}

TEST_F(Children, ADoubleClickEditsAChildWithItsParentShowing) {
    const QImage parent = coverage({60, 0});
    const QImage nothing = coverage({0, -40});
    ASSERT_NE(parent, nothing);
    doubleClick(at(90, 0));
    EXPECT_EQ(editor.selection().subject, editor.idOf("boom"));
    EXPECT_EQ(editor.playback().time(), milliseconds(250));
    EXPECT_TRUE(editor.shows("clipView"));
    view().stopFitting();
    view().panZoom().setDeviceZoom(2);
    view().panZoom().centreOn({});
    EXPECT_EQ(coverage({-30, 0}), parent);

    drag(at(2, 2), at(5, 2));
    EXPECT_EQ(editor.project().sheets[2]->frames[2].offset, QPoint(-5, -8));
    EXPECT_EQ(coverage({-30, 0}), parent);
    EXPECT_EQ(editor.textOf("canvasBack"), "Back to hit");
    editor.click("canvasBack");
    EXPECT_EQ(editor.selection().subject, editor.idOf("hit"));
    EXPECT_EQ(editor.selection().node(), attach());
    EXPECT_EQ(editor.playback().time(), milliseconds(500));
    EXPECT_FALSE(editor.shows("canvasBack"));
}

TEST_F(Children, TheInspectorAndTheTimelineLeadInAndEscapeLeadsOut) {
    editor.click(at(94, 4));
    editor.click("inspector.node.editInPlace");
    EXPECT_TRUE(editor.shows("canvasBack"));
    editor.click(at(2, 2));
    editor.press("Esc");
    EXPECT_EQ(editor.selection().subject, editor.idOf("boom"));
    editor.press("Esc");
    EXPECT_EQ(editor.selection().subject, editor.idOf("hit"));

    rightClick(editor.onRow(attach(), milliseconds(400)));
    editor.chooseInMenu("node.editInPlace");
    EXPECT_TRUE(editor.shows("canvasBack"));
    editor.open("gun");
    EXPECT_FALSE(editor.shows("canvasBack"));
}

TEST_F(Children, WhatIsAttachedInPlaceGoesOnTheChild) {
    doubleClick(at(90, 0));
    dragAndDrop(editor.libraryRow("gun"), at(2, 2));
    EXPECT_EQ(editor.selection().subject, editor.idOf("boom_gun"));
    editor.click("canvasBack");
    EXPECT_EQ(first<AttachNode>().plays, editor.idOf("boom_gun"));
}

TEST_F(Children, AChildWhoseParentIsDeletedStandsAlone) {
    doubleClick(at(90, 0));
    editor.document().edit("Delete", [](Project& edited) { edited.animations.clear(); });
    flushEvents();
    EXPECT_EQ(editor.selection().subject, editor.idOf("boom"));
    EXPECT_FALSE(editor.shows("canvasBack"));
}

TEST_F(Children, TheParentOfAChildInPlaceFacesAsThePreviewDoes) {
    editor.document().edit("Mirror",
                           [](Project& edited) { edited.clips[0].edit().mirrors = true; });
    doubleClick(at(90, 0));
    view().stopFitting();
    view().panZoom().setDeviceZoom(2);
    view().panZoom().centreOn({});
    const QImage facingRight = view().grabSprites(Qt::magenta);
    editor.playback().setAppearance({.facing = 180});
    EXPECT_NE(view().grabSprites(Qt::magenta), facingRight);
}

} // namespace
} // namespace ks::test
