#include "project/edits/key_edits.h"
#include "tests/widgets/timeline/node_rows.h"
#include "widgets/timeline/graph/graph_view.h"
#include "widgets/timeline/view/ruler.h"

namespace ks::test {
namespace {

using testing::ElementsAre;

/// A position Tween and a rotation Tween, each with keys at 0, 400 and 800 ms.
class KeyRows : public NodeRows {
protected:
    KeyRows() {
        const auto tween = [](TweenProperty property) {
            return node(TweenNode{
                property,
                {{0, {0, 0}}, {milliseconds(400), {30, -20}}, {milliseconds(800), {90, 40}}}});
        };
        addTree(start(), "other", node(CompositeNode{}, {clip("b")}));
        open({clip("a"), tween(TweenProperty::Position), tween(TweenProperty::Rotation)});
    }

    const Node& nodeAt(std::size_t place) const {
        return findAnimation(editor.project(), editor.selection().subject)->root.children.at(place);
    }
    const TweenNode& tween(std::size_t place) const {
        return std::get<TweenNode>(nodeAt(place).data);
    }
    Place key(std::size_t place, int ms) const {
        return editor.onRow(nodeAt(place).id, milliseconds(ms));
    }
    std::vector<Ticks> times(std::size_t place) const {
        std::vector<Ticks> all;
        for (const TweenKey& each : tween(place).keys) {
            all.push_back(each.time / kTicksPerMillisecond);
        }
        return all;
    }
    std::size_t selected() const { return editor.selection().keys.size(); }
    void boxLaterKeys() { drag(belowRows(1000), key(1, 300)); }

    GraphView& graph() const { return editor.find<GraphView>("graphView"); }
    Place inGraph(QPointF point) const { return {graph().viewport(), graph().toViewport(point)}; }
    const Curve& curve(std::size_t index) const { return graph().graph().curves().at(index); }
};

TEST_F(KeyRows, KeysAreSelectedByCtrlShiftAndBoxAcrossRows) {
    click(key(1, 400));
    click(key(2, 800), Qt::ControlModifier);
    EXPECT_EQ(selected(), 2U);
    click(key(2, 0), Qt::ShiftModifier);
    EXPECT_EQ(selected(), 4U);
    editor.press("Ctrl+A");
    EXPECT_EQ(selected(), 6U);
    click(key(2, 800));
    EXPECT_EQ(selected(), 1U);
    boxLaterKeys();
    EXPECT_EQ(selected(), 4U);
    EXPECT_TRUE(editor.history().isEmpty());
}

TEST_F(KeyRows, TheyMoveStretchReverseDuplicateEaseAndGoTogether) {
    boxLaterKeys();
    drag(key(2, 400), key(2, 600));
    EXPECT_THAT(times(1), ElementsAre(0, 600, 1000));
    const Place side = inTracks({view().keyFrame().right(), view().keyFrame().center().y() + 4});
    drag(side, side.movedBy(qRound(view().axis().widthOf(milliseconds(-200))), 0));
    EXPECT_THAT(times(2), ElementsAre(0, 600, 800));
    rightClick(key(1, 600));
    editor.chooseInMenu("key.reverse");
    EXPECT_EQ(tween(2).keys[1].value[0], 90);
    editor.press("Ctrl+D");
    EXPECT_THAT(times(1), ElementsAre(0, 600, 800, 1000, 1200));
    rightClick(key(2, 1000));
    editor.chooseInMenu("Bounce");
    EXPECT_EQ(tween(1).keys[4].easing.kind, Easing::Kind::Bounce);
    editor.press("Delete");
    EXPECT_THAT(times(2), ElementsAre(0, 600, 800));
    EXPECT_THAT(editor.history(), ElementsAre("Move Keys", "Stretch Keys", "Reverse Keys",
                                              "Duplicate Keys", "Set Easing", "Delete Keys"));
}

TEST_F(KeyRows, CutAndPasteTakeKeysToThePlayheadOfAnyAnimation) {
    click(key(1, 400));
    editor.press("Ctrl+X");
    EXPECT_THAT(times(1), ElementsAre(0, 800));
    click(editor.onRuler(milliseconds(1100)));
    editor.press("Ctrl+V");
    EXPECT_THAT(times(1), ElementsAre(0, 800, 1100));
    EXPECT_EQ(tween(1).keys[2].value, (TweenValue{30, -20}));

    drag(belowRows(1400), key(1, 700));
    editor.press("Ctrl+C");
    editor.open("other");
    editor.playback().pause();
    click(editor.onRuler(milliseconds(100)));
    editor.press("Ctrl+V");
    EXPECT_THAT(times(1), ElementsAre(0, 100, 400));
    EXPECT_EQ(tween(2).property, TweenProperty::Rotation);
}

TEST_F(KeyRows, XAndYEaseApart) {
    rightClick(key(1, 400));
    editor.chooseInMenu("Ease y Alone");
    editor.chooseInMenu("Bounce");
    EXPECT_EQ(easingOfPart(tween(1), 1, 0).kind, Easing::Kind::Linear);
    EXPECT_EQ(easingOfPart(tween(1), 1, 1).kind, Easing::Kind::Bounce);
    editor.click("key.easesApart");
    EXPECT_EQ(tween(1).keys[1].easingY, std::nullopt);
}

TEST_F(KeyRows, TheGraphChangesValuesTimesAndEasings) {
    editor.click("timeline.graph");
    ASSERT_EQ(graph().graph().curves().size(), 3U);
    const QPointF top = graph().graph().keyPoint(curve(1), 1);
    drag(inGraph(top),
         inGraph({graph().axis().xOf(milliseconds(500)), graph().graph().yOf(curve(1), 10)}));
    EXPECT_THAT(times(1), ElementsAre(0, 500, 800));
    EXPECT_EQ(tween(1).keys[1].value, (TweenValue{30, 10}));

    const Place handle = inGraph(graph().graph().handlePoint(curve(1), 2, true));
    drag(handle, inGraph({handle.point.x() - 20.0, graph().graph().keyPoint(curve(1), 2).y()}));
    EXPECT_NEAR(easingOfPart(tween(1), 2, 1).y2, 1, 0.02);
    EXPECT_EQ(easingOfPart(tween(1), 2, 0), Easing());

    doubleClick(inGraph({graph().axis().xOf(milliseconds(200)), graph().graph().yOf(curve(1), 4)}));
    EXPECT_THAT(times(1), ElementsAre(0, 200, 500, 800));
    EXPECT_THAT(editor.history(), ElementsAre("Move Key", "Edit Curve", "Add Key"));
}

TEST_F(KeyRows, TheRulerHoldsStillUnderTheCursor) {
    const double before = view().axis().xOf(kTicksPerSecond);
    editor.press("Ctrl+0");
    click(key(1, 800));
    editor.press("Ctrl+A");
    editor.press("Ctrl+D");
    editor.press("Ctrl+D");
    EXPECT_GT(view().nodeLayout().lastChange(), view().axis().lastVisible());
    EXPECT_EQ(view().axis().xOf(kTicksPerSecond), before);
}

TEST_F(KeyRows, TimesShowInTheRulersUnit) {
    drag(key(1, 800), editor.onRow(nodeAt(1).id, 70 * kTicksPerSecond / 60));
    EXPECT_EQ(editor.textOf("key.time"), "1.167s");
    editor.click("timeline.frames");
    EXPECT_EQ(editor.textOf("key.time"), "70f");
}

TEST_F(NodeRows, AGroupInWhichNothingEndsIsRetimedByItsLongestCycle) {
    open({node(RotateNode{}), node(BlinkNode{})});
    const Place grip = inTracks(view().nodeGeometry().paceGripRect(row("Composite")).center());
    drag(grip, grip.movedBy(qRound(view().axis().widthOf(milliseconds(500))), 0));
    EXPECT_EQ(dataOf<RotateNode>("Rotate").period, milliseconds(1500));
    EXPECT_EQ(dataOf<BlinkNode>("Blink").interval, milliseconds(150));
}

TEST_F(NodeRows, NineRowsFitAndWaitsTakeNone) {
    open(std::vector(8, node(DelayedNode{}, {node(TimedNode{}, {node(BlinkNode{})})})));
    EXPECT_EQ(view().nodeLayout().rows().size(), 9U);
    EXPECT_LE(view().nodeLayout().height(), view().viewport()->height() - Ruler::kHeight);
    click(on("Blink", 1500));
    editor.type("node.wait", "250ms");
    EXPECT_EQ(dataOf<DelayedNode>("Delayed").wait, milliseconds(250));
}

TEST_F(KeyRows, ANameIsAskedForInSightWhileTheGraphShows) {
    editor.click(key(1, 400));
    editor.click("timeline.graph");
    editor.run("node.extract");
    EXPECT_TRUE(editor.shows("namePrompt"));
}

} // namespace
} // namespace ks::test
