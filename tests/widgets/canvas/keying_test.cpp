#include "tests/support/common/outline.h"
#include "tests/widgets/canvas/canvas_test.h"
#include "widgets/canvas/label_place.h"
#include "widgets/shell/main_window.h"
#include "widgets/theme/theme.h"

#include <QLineF>
#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAre;

class Keying : public CanvasTest {
protected:
    /// Opens the hero with these nodes beside his clip, paused at that time.
    void startWith(std::vector<Node> nodes, int ms) {
        nodes.insert(nodes.begin(), node(ClipNode{project.clips[0]->id}));
        addTree(project, "scene", node(CompositeNode{}, std::move(nodes)));
        start("scene", 3);
        editor.playback().pause();
        editor.playback().seek(milliseconds(ms));
    }
    ks_actor_state stateAt(int ms, std::size_t sprite = 0) {
        editor.playback().seek(milliseconds(ms));
        return sprites().at(sprite).actor.state;
    }
    QPointF placeAt(int ms, std::size_t sprite = 0) {
        const ks_actor_state state = stateAt(ms, sprite);
        return {state.x, state.y};
    }
    bool showsRedFrame() const {
        return editor.find("canvasView").grab().toImage().pixelColor(1, 40) == themeColors().error;
    }

    const TweenNode walk{.keys = {{0, {0, 0}}, {kTicksPerSecond, {80, 0}}}};
};

TEST_F(Keying, ADragSetsAKeyOnlyWhileAutoKeyShowsThatItIsOn) {
    startWith({node(walk)}, 500);
    EXPECT_FALSE(showsRedFrame());
    drag(at(42, 2), at(42, -18));
    EXPECT_EQ(placeAt(0), QPointF(0, -20));
    EXPECT_EQ(placeAt(1000), QPointF(80, -20));

    editor.press("A");
    EXPECT_TRUE(showsRedFrame());
    editor.playback().seek(milliseconds(505));
    drag(at(43, -18), at(43, -28));
    EXPECT_EQ(first<TweenNode>().keys.at(1).time, milliseconds(500));
    EXPECT_EQ(editor.playback().time(), milliseconds(500));
    EXPECT_EQ(placeAt(1000), QPointF(80, -20));
    EXPECT_THAT(editor.history(), ElementsAre("Move Sprite", "Key Position"));
}

TEST_F(Keying, ASpriteThatRestsOnItsLastKeyGetsANewOne) {
    startWith({node(walk)}, 1500);
    editor.press("A");
    drag(at(80, 0), at(80, -20));
    EXPECT_EQ(placeAt(1000), QPointF(80, 0));
    EXPECT_EQ(placeAt(1500), QPointF(80, -20));
}

TEST_F(Keying, AFlippedSpriteFollowsTheMouse) {
    startWith({}, 500);
    editor.press("A");
    editor.press("F");
    drag(at(2, 2), at(32, 2));
    turnByHand(editor, {30, 0}, 90);
    EXPECT_EQ(placeAt(500), QPointF(30, 0));
    EXPECT_FLOAT_EQ(stateAt(500).rotation, 90);
}

TEST_F(Keying, TheTrailBendsByItselfAndByItsHandles) {
    startWith({node(walk)}, 0);
    editor.click(at(2, 2));
    drag(at(40, 0), at(40, -30));
    EXPECT_EQ(placeAt(500), QPointF(40, -30));
    EXPECT_EQ(placeAt(250), QPointF(20, -22.5));
    editor.playback().seek(0);
    dragHandle("Bend", {0, 16});
    EXPECT_EQ(placeAt(500), QPointF(40, -24));
    EXPECT_THAT(editor.history(), ElementsAre("Bend Trail", "Bend Trail"));
}

TEST_F(Keying, ADoubleClickMakesACurveOrACorner) {
    startWith(
        {node(TweenNode{
            .keys = {{0, {0, 0}}, {milliseconds(500), {40, -40}}, {kTicksPerSecond, {80, 0}}}})},
        0);
    editor.click(at(2, 2));
    doubleClick(at(40, -40));
    EXPECT_EQ(placeAt(250), QPointF(20, -30));
    doubleClick(at(40, -40));
    EXPECT_EQ(placeAt(250), QPointF(20, -20));
}

TEST_F(Keying, ThePivotOfAnyNodeThatTurnsDragsAndSnaps) {
    startWith({node(RotateNode{})}, 0);
    editor.click(editor.onRow(nodeNamed(editor.project(), editor.idOf("scene"), "Rotate"),
                              milliseconds(300)));
    dragHandle("Pivot of turning", {7, -7});
    EXPECT_EQ(first<RotateNode>().pivot, (Pair{8, -8}));
    EXPECT_EQ(placeAt(500), QPointF(16, -16));
}

TEST_F(Keying, AChildsKeysGoIntoAnAnimationOfItsOwn) {
    const AttachNode gun{.plays = project.clips[1]->id, .offset = {30, 0}};
    startWith({node(DelayedNode{milliseconds(200)}, {node(gun)})}, 700);
    editor.press("A");
    drag(at(33, 3), at(33, 23));
    dragHandle("Scale", {8, 8});
    EXPECT_EQ(first<AttachNode>().offset, QPointF(30, 0));
    EXPECT_EQ(outline(editor.project(), first<AttachNode>().plays),
              "Composite(Clip:gun Tween Tween)");
    EXPECT_EQ(placeAt(450, 1), QPointF(30, 10));
    EXPECT_FLOAT_EQ(stateAt(450, 1).scale_x, 1.5);
}

TEST_F(Keying, AReleasedChildFollowsTheMouseHoweverItIsTurned) {
    startWith({node(AttachNode{.plays = project.clips[1]->id,
                               .offset = {40, 0},
                               .release = Marker{Marker::Unit::Time, milliseconds(100)},
                               .scale = {2, 2},
                               .rotation = 90})},
              500);
    editor.press("A");
    drag(at(44, 4), at(64, -6));
    EXPECT_LT(QLineF(placeAt(500, 1), {60, -10}).length(), 0.01);
    editor.type("pose.opacity", "0");
    EXPECT_EQ(stateAt(500, 1).tint.a, 0);
    EXPECT_EQ(stateAt(500).tint.a, 255);
}

TEST_F(Keying, OpacityKeysFromTheInspectorAndFollowsThePlayhead) {
    startWith({}, 400);
    editor.press("A");
    editor.type("pose.opacity", "20");
    editor.click(editor.onRuler(milliseconds(200)));
    EXPECT_EQ(editor.textOf("pose.opacity"), "60%");
    EXPECT_EQ(stateAt(200).tint.a, 153);
}

TEST_F(Keying, OnionSkinShowsWhereAnAnimationHasBeenAndWillBe) {
    startWith({node(TweenNode{.keys = {{milliseconds(400), {80, 0}}}})}, 200);
    const auto colorAt = [this](double x) {
        return editor.screenshot().pixelColor(view().mapTo(&editor.window(), at(x, 3).point));
    };
    const QColor behind = colorAt(22);
    const QColor ahead = colorAt(62);
    editor.press("F3");
    EXPECT_GT(colorAt(22).red(), behind.red() + 20);
    EXPECT_GT(colorAt(62).blue(), ahead.blue() + 20);
}

TEST_F(Keying, AMotionDroppedOnAChildMovesThatChild) {
    addTree(project, "walk", node(walk));
    startWith({node(AttachNode{.plays = project.clips[1]->id, .offset = {30, 0}})}, 0);
    dragAndDrop(editor.libraryRow("walk"), at(32, 2));
    EXPECT_EQ(placeAt(500), QPointF(0, 0));
    EXPECT_EQ(placeAt(500, 1), QPointF(70, 0));
}

TEST(Labels, KeepOffArtAndOffEachOther) {
    const QRectF view(0, 0, 400, 300);
    std::vector<QRectF> obstacles{{100, 4, 120, 200}};
    for (int label = 0; label < 3; ++label) {
        const QRectF placed = placeLabel({150, 20, 60, 16}, {140, 44}, obstacles, view);
        EXPECT_TRUE(view.contains(placed));
        EXPECT_TRUE(std::ranges::none_of(
            obstacles, [&](const QRectF& each) { return each.intersects(placed); }));
        obstacles.push_back(placed);
    }
    const QRectF sprite(100, 100, 80, 80);
    EXPECT_FALSE(
        placeLabel({130, 120, 60, 16}, {120, 140}, {view, sprite}, view).intersects(sprite))
        << "even in front of a picture that fills the view";
}

} // namespace
} // namespace ks::test
