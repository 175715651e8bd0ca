#include "project/edits/socket_edits.h"
#include "tests/support/common/outline.h"
#include "tests/widgets/canvas/canvas_test.h"
#include "widgets/canvas/tools/emit_flight.h"

namespace ks::test {
namespace {

class EmitHandles : public CanvasTest {
protected:
    EmitHandles() {
        sparks.plays = {addFlipbook(project, "spark", 1)};
        sparks.size = {0.25, 0.25};
        sparks.speed = {50, 100};
        sparks.life = {kTicksPerSecond, kTicksPerSecond};
    }

    /// Opens the hero with these nodes beside it, and picks the Emit.
    void show(std::vector<Node> nodes) {
        nodes.insert(nodes.begin(), node(ClipNode{project.clips[0]->id}));
        addTree(project, "scene", node(CompositeNode{}, std::move(nodes)));
        start("scene", 2);
        editor.playback().goToStart();
        editor.document().setSelection(Selection(editor.selection()).pickNodes({emitId()}));
    }

    Id emitId() const { return nodeNamed(editor.project(), editor.idOf("scene"), "Emit"); }
    const EmitNode& emitter() const { return first<EmitNode>(); }
    StagePiece firstPieceAt(Ticks time) const {
        editor.playback().seek(time);
        return editor.playback().stage()->pieces().at(0);
    }
    void dragTo(const QString& name, QPointF to, Qt::KeyboardModifiers keys = {}) const {
        dragHandle(name, to - handle(name), keys);
    }

    const QString aim = "Direction and most speed";
    EmitNode sparks;
};

TEST_F(EmitHandles, EachHandleSetsItsValueInOneStep) {
    show({node(sparks)});
    dragHandle(aim, {15, 0});
    dragHandle("Least speed", {-6, 0});
    EXPECT_EQ(emitter().speed, (Range<double>{30, 150}));
    EXPECT_EQ(emitter().angle, 0);
    dragTo("Spread", {50, 50});
    EXPECT_EQ(emitter().spread, 90);
    dragHandle("Area", {5, 3});
    EXPECT_EQ(emitter().area, (Pair{10, 6}));
    dragHandle("Gravity", {1, 20});
    EXPECT_EQ(emitter().gravity, (Pair{0, 200}));
    dragHandle("Origin", {16, -4});
    editor.press("Down");
    EXPECT_EQ(emitter().offset, (Pair{16, -3}));
    EXPECT_EQ(editor.history(), (QStringList{"Aim Pieces", "Set Speed", "Set Spread", "Set Area",
                                             "Set Gravity", "Move Emit", "Move Emit"}));
}

TEST_F(EmitHandles, AllCanBeGrabbedWhileTheirValuesAreZero) {
    sparks.speed = {};
    show({node(sparks)});
    dragHandle("Least speed", {6, 0});
    EXPECT_EQ(emitter().speed, (Range<double>{20, 20}));
    dragTo("Spread", {-40, 0});
    EXPECT_EQ(emitter().spread, 360);
}

TEST_F(EmitHandles, ThoseOfGreatValuesStayInView) {
    sparks.speed = {50, 5000};
    sparks.gravity = {0, 9000};
    show({node(sparks)});
    dragHandle(aim, {-10, 0});
    dragHandle("Gravity", {0, -10});
    EXPECT_LT(emitter().speed.most, 5000);
    EXPECT_LT(emitter().gravity.y, 9000);
}

TEST_F(EmitHandles, EscapeTakesADragBack) {
    show({node(sparks)});
    beginDrag(editor.onCanvas(handle(aim)), at(0, -70));
    EXPECT_EQ(emitter().angle, -90);
    editor.press("Esc");
    releaseMouse(at(0, -70));
    EXPECT_EQ(emitter().angle, 0);
    EXPECT_TRUE(editor.history().isEmpty());
}

TEST_F(EmitHandles, PiecesFlyWhereAFlippedSocketsHandlePoints) {
    setSocket(project, frameIds(*project.sheets[0]), {"muzzle", {16, 4}, 30});
    sparks.socket = "muzzle";
    show({node(sparks)});
    editor.playback().setFlipped(true);
    const QPointF muzzle(-8, -4);
    EXPECT_EQ(handle("Origin"), muzzle);
    dragTo(aim, muzzle + QPointF(40, -40), Qt::ShiftModifier);
    const StagePiece piece = firstPieceAt(milliseconds(500));
    EXPECT_NEAR(QLineF(muzzle, {piece.state.x, piece.state.y}).angle(), 45, 0.1);
}

TEST_F(EmitHandles, TheyHoldStillWhileAMovingSpritePlays) {
    sparks.duration = milliseconds(500);
    show({node(PathNode{.waypoints = {{{0, 0}}, {{240, 0}}}}), node(RepeatNode{}, {node(sparks)})});
    editor.playback().seek(milliseconds(750));
    EXPECT_EQ(handle("Origin"), QPointF(90, 0));
    editor.playback().play();
    EXPECT_EQ(handle("Origin"), QPointF(0, 0));
    dragHandle("Origin", {-10, 2});
    EXPECT_EQ(emitter().offset, (Pair{-10, 2}));
    EXPECT_TRUE(editor.playback().isPlaying());
}

TEST_F(EmitHandles, AFewTrailsFollowRealPiecesOfAHugeBurst) {
    sparks.count = 20'000;
    sparks.spread = 360;
    sparks.gravity = {0, 100};
    show({node(sparks)});
    EmitFlight flight(editor.context(), emitId());
    EXPECT_EQ(flight.trails().size(), 24U);
    editor.playback().seek(milliseconds(500));
    const std::vector<StagePiece> pieces = editor.playback().stage()->pieces();
    for (const QPolygonF& trail : flight.trails()) {
        EXPECT_TRUE(std::ranges::any_of(pieces, [&](const StagePiece& piece) {
            return trail.contains({piece.state.x, piece.state.y});
        }));
    }
}

TEST_F(EmitHandles, ClickingAPiecePicksItsEmit) {
    show({node(sparks)});
    editor.click(at(-80, -60));
    EXPECT_EQ(editor.selection().node(), kNoId);
    const StagePiece piece = firstPieceAt(milliseconds(500));
    editor.click(at(piece.state.x, piece.state.y));
    EXPECT_EQ(editor.selection().node(), emitId());
}

TEST_F(EmitHandles, TheyTurnWithThePreviewsFacing) {
    setSocket(project, frameIds(*project.sheets[0]), {"muzzle", {16, 4}});
    project.clips[0].edit().mirrors = true;
    sparks.socket = "muzzle";
    show({node(sparks)});
    EXPECT_EQ(handle("Origin"), QPointF(8, -4));
    editor.playback().setAppearance({.facing = 180});
    EXPECT_EQ(handle("Origin"), QPointF(-8, -4));
}

} // namespace
} // namespace ks::test
