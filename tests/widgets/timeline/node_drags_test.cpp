#include "project/edits/node_defaults.h"
#include "tests/widgets/timeline/node_rows.h"
#include "widgets/timeline/easing_curve.h"

namespace ks::test {
namespace {

using testing::ElementsAre;

TEST_F(NodeRows, SlidingWaitsButtingFollowsAndANewRowRunsAlongside) {
    open({clip("a"), clip("b")});
    drag(on("b", 100), on("b", 700));
    EXPECT_EQ(tree(), "Composite(Clip:a Delayed:600ms(Clip:b))");
    drag(on("b", 700), on("b", 500).movedBy(4, 0));
    EXPECT_EQ(tree(), "Composite(Sequential(Clip:a Clip:b))");
    drag(on("b", 500), belowRows(100));
    EXPECT_EQ(tree(), "Composite(Clip:a Clip:b)");
    drag(on("b", 100), on("a", 50));
    EXPECT_EQ(tree(), "Composite(Sequential(Clip:b Clip:a))");
    EXPECT_THAT(editor.history(),
                ElementsAre("Slide Clip", "Put in Sequence", "Run Alongside", "Put in Sequence"));
}

TEST_F(NodeRows, TrimmingCutsOffAndPullingBackUndoesThat) {
    open({clip("a"), node(BlinkNode{})});
    EXPECT_TRUE(view().nodeGeometry().looksEndless(*view().nodeLayout().bar(id("Blink"))));
    drag(onEnd("Blink"), on("Blink", 1000));
    drag(onEnd("a"), on("a", 250));
    EXPECT_EQ(tree(), "Composite(Timed:250ms(Clip:a) Timed:1s(Blink))");
    drag(onEnd("a"), on("a", 400).movedBy(3, 0));
    drag(onEnd("Blink"),
         {view().viewport(), {view().viewport()->width() - 6, onEnd("Blink").point.y()}});
    EXPECT_EQ(tree(), "Composite(Clip:a Blink)");
    drag(onEnd("a"), on("a", 800), Qt::ShiftModifier);
    EXPECT_EQ(dataOf<ClipNode>("a").speed, 0.5);
}

TEST_F(NodeRows, BarsSnapToThePlayheadAndToFramesUnlessCtrlIsHeld) {
    open({clip("b")});
    const auto wait = [this] { return dataOf<DelayedNode>("Delayed").wait; };
    editor.type("playheadTime", "733ms");
    drag(on("b", 100), on("b", 833).movedBy(5, 0));
    EXPECT_EQ(wait(), milliseconds(733));
    drag(on("b", 833), on("b", 1207));
    EXPECT_EQ(wait(), 66 * kTicksPerSecond / 60);
    drag(on("b", 1200), on("b", 1425), Qt::ControlModifier);
    EXPECT_NEAR(toSeconds(wait()), 1.325, 0.004);
}

TEST_F(NodeRows, SeveralBarsAreBoxedAndSlideTogether) {
    open({clip("a"), clip("b")});
    drag(belowRows(900), on("a", 100));
    drag(on("a", 100), on("a", 600));
    EXPECT_EQ(tree(), "Composite(Delayed:500ms(Clip:a) Delayed:500ms(Clip:b))");
    EXPECT_THAT(editor.history(), ElementsAre("Slide Nodes"));
}

TEST_F(NodeRows, EscapeCancelsADragAndPlayingGoesOn) {
    open({clip("a"), clip("b")});
    editor.press("Return");
    beginDrag(on("b", 100), on("b", 800));
    EXPECT_EQ(tree(), "Composite(Clip:a Delayed:700ms(Clip:b))");
    editor.press("Escape");
    releaseMouse(on("b", 800));
    EXPECT_EQ(tree(), "Composite(Clip:a Clip:b)");
    drag(onEnd("a"), on("a", 300));
    EXPECT_THAT(editor.history(), ElementsAre("Trim Clip"));
    EXPECT_TRUE(editor.playback().isPlaying());
}

TEST_F(NodeRows, RowsAreReorderedByTheirNames) {
    open({node(SequentialNode{}, {clip("a"), clip("b")}), node(EventNode{"end"})});
    drag(onName("Event"), onName("b").movedBy(0, -6));
    EXPECT_EQ(tree(), "Composite(Sequential(Clip:a Event:end Clip:b))");
}

TEST_F(NodeRows, ThePaletteAndTheLibraryDropNodesWhereTheyAreLetGo) {
    open({clip("a")});
    dragAndDrop(editor.libraryRow("b"), on("a", 450));
    dragAndDrop(centreOf(editor.find("palette.attach")), belowRows(1000));
    editor.chooseInMenu("b");
    EXPECT_EQ(tree(), "Composite(Sequential(Clip:a Clip:b) Delayed:1s(Attach:b))");
}

TEST_F(NodeRows, KeysAreAddedMovedEasedAndDeleted) {
    open({clip("a"), node(startingTween(TweenProperty::Scale))});
    const auto keys = [this] { return dataOf<TweenNode>("Tween").keys; };
    drag(on("Tween", 500), on("Tween", 1000));
    doubleClick(on("Tween", 600));
    ASSERT_EQ(keys().size(), 3U);
    EXPECT_EQ(keys()[1].time, milliseconds(600));
    EXPECT_EQ(keys()[2].time, milliseconds(1000));

    rightClick(on("Tween", 600));
    editor.chooseInMenu("Bounce");
    EXPECT_EQ(keys()[1].easing.kind, Easing::Kind::Bounce);

    doubleClick(on("Tween", 1000));
    EasingCurve* curve = editor.find("easingPopup").findChild<EasingCurve*>();
    const Place handle{curve, curve->handlePosition(0).toPoint()};
    drag(handle, handle.movedBy(0, -40));
    EXPECT_GT(keys()[2].easing.y1, 0.2);
    editor.press("Escape");

    click(on("Tween", 600));
    editor.press("Delete");
    EXPECT_THAT(editor.history(),
                ElementsAre("Move Key", "Add Key", "Set Easing", "Edit Curve", "Delete Key"));
}

TEST_F(NodeRows, ClosingTheCurveEditorCancelsItsDrag) {
    open({clip("a"), node(startingTween(TweenProperty::Scale))});
    const Project before = editor.project();
    doubleClick(on("Tween", 500));
    QWidget& popup = editor.find("easingPopup");
    auto* curve = popup.findChild<EasingCurve*>();
    const Place handle{curve, curve->handlePosition(0).toPoint()};
    beginDrag(handle, handle.movedBy(0, -40));
    EXPECT_NE(editor.project(), before);
    popup.close();
    releaseMouse(on("Tween", 500));
    EXPECT_FALSE(editor.document().isInGesture());
    EXPECT_EQ(editor.project(), before);
}

TEST_F(NodeRows, MarkersLandOnAnyFrameOfAChildThatPlaysSeveralClips) {
    const Id child = addTree(start(), "child", node(SequentialNode{}, {clip("a"), clip("b")}));
    open({clip("a"), node(AttachNode{.plays = child})});
    const auto flag = [this](MarkerKind kind) {
        return inTracks(view().nodeGeometry().markerRect(row("Attach"), kind).center());
    };
    const int frameWidth = qRound(view().axis().widthOf(milliseconds(100)));
    click(flag(MarkerKind::Release));
    EXPECT_EQ(dataOf<AttachNode>("Attach").release, Marker{.at = 1});
    click(flag(MarkerKind::RemoveParent));
    EXPECT_EQ(dataOf<AttachNode>("Attach").removeParent, Marker{.at = 2});
    drag(flag(MarkerKind::Release), flag(MarkerKind::Release).movedBy(4 * frameWidth + 5, 0));
    EXPECT_EQ(dataOf<AttachNode>("Attach").release, Marker{.at = 5});
    EXPECT_EQ(editor.playback().time(), milliseconds(500));
    drag(flag(MarkerKind::Release), flag(MarkerKind::Release).movedBy(0, 45));
    EXPECT_FALSE(dataOf<AttachNode>("Attach").release);
}

TEST_F(NodeRows, ALoopingExplosionIsMadeToEndAndToOutliveItsParent) {
    const Id fire = addFlipbook(start(), "fire", 4);
    open({clip("a"), node(attachingNode(start(), fire))});
    rightClick(on("Attach", 210));
    editor.chooseInMenu("Remove Parent Here");
    EXPECT_EQ(dataOf<AttachNode>("Attach").orphan, OrphanRule::Release);
    EXPECT_EQ(view().nodeLayout().removalTime(), milliseconds(200));
    rightClick(on("Attach", 50));
    editor.chooseInMenu("Make fire Play Once");
    EXPECT_EQ(editor.playback().duration(), milliseconds(400));

    click(inTracks(
        view().nodeGeometry().markerRect(row("Attach"), MarkerKind::RemoveParent).center()));
    editor.press("Delete");
    EXPECT_FALSE(dataOf<AttachNode>("Attach").removeParent);
}

TEST_F(NodeRows, CompactRowsHoldTheirTimedAndDelayedAndTakeTheSameGestures) {
    open({node(DelayedNode{}, {node(TimedNode{milliseconds(300)}, {node(BlinkNode{})})})});

    drag(on("Blink", 1100), on("Blink", 600));
    drag(onEnd("Blink"), on("Blink", 1200));
    EXPECT_EQ(tree(), "Composite(Delayed:500ms(Timed:700ms(Blink)))");
    EXPECT_EQ(view().nodeLayout().rows().size(), 2U);
}

} // namespace
} // namespace ks::test
