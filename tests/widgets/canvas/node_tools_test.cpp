#include "project/edits/socket_edits.h"
#include "tests/widgets/canvas/canvas_test.h"

#include <QTreeWidget>

namespace ks::test {
namespace {

class NodeTools : public CanvasTest {
protected:
    void addScene(Node beside) {
        addTree(project, "scene",
                node(CompositeNode{}, {node(ClipNode{project.clips[0]->id}), std::move(beside)}));
    }

    QList<QPointF> waypoints() const {
        QList<QPointF> points;
        for (const Waypoint& waypoint : first<PathNode>().waypoints) {
            points << waypoint.point;
        }
        return points;
    }
};

TEST_F(NodeTools, ClicksMakeAPathWhoseWaypointsCanBeChanged) {
    start("hero", 2);
    editor.press("P");
    editor.click(at(60, -40));
    editor.click(at(120, -36), Qt::ShiftModifier);
    EXPECT_EQ(waypoints(), (QList<QPointF>{{0, 0}, {60, -40}, {120, -40}}));
    EXPECT_EQ(first<ClipNode>().clip, editor.idOf("hero"));

    editor.click(at(90, -40));
    drag(at(90, -40), at(90, 20));
    editor.press("Shift+Right");
    EXPECT_EQ(waypoints(), (QList<QPointF>{{0, 0}, {60, -40}, {100, 20}, {120, -40}}));

    editor.click(at(60, -40));
    editor.press("Del");
    EXPECT_EQ(waypoints(), (QList<QPointF>{{0, 0}, {100, 20}, {120, -40}}));
    editor.playback().seek(10 * kTicksPerSecond);
    EXPECT_EQ(sprites().front().position(), QPointF(120, -40));
}

TEST_F(NodeTools, HandlesBendAPath) {
    start("hero", 2);
    editor.press("P");
    drag(at(60, -30), at(80, -30));
    editor.click(at(120, 0));
    EXPECT_EQ(first<PathNode>().waypoints[1].handle, QPointF(20, 0));

    editor.click(editor.onRuler(milliseconds(100)));
    editor.press("Esc");
    EXPECT_TRUE(editor.context().commands().find("tool.select")->isChecked());
    editor.click(at(60, -30));
    drag(at(40, -30), at(30, -20));
    EXPECT_EQ(first<PathNode>().waypoints[1].handle, QPointF(30, -10));
    rightClick(at(60, -30));
    editor.chooseInMenu("path.corner");
    EXPECT_EQ(first<PathNode>().waypoints[1].handle, std::nullopt);
}

TEST_F(NodeTools, DeletingTheFirstWaypointLeavesTheOthersInPlace) {
    addScene(node(PathNode{.waypoints = {{{0, 0}}, {{40, 20}}, {{80, 0}}}}));
    start("scene", 2);
    editor.press("P");
    editor.click(at(0, 0));
    editor.press("Del");
    editor.playback().seek(10 * kTicksPerSecond);
    EXPECT_EQ(sprites().front().position(), QPointF(80, 0));
}

TEST_F(NodeTools, AClipDroppedOnASpriteIsAttachedAndCanBeDragged) {
    addScene(node(PathNode{.waypoints = {{{0, 0}}, {{240, 0}}}}));
    start("scene", 3);
    editor.press("P");
    editor.playback().seek(milliseconds(250));
    dragAndDrop(editor.libraryRow("gun"), at(36, 2));
    EXPECT_EQ(first<AttachNode>().offset, QPointF(6, 2));
    EXPECT_EQ(first<DelayedNode>().wait, milliseconds(250));

    drag(at(40, 6), at(50, 0));
    EXPECT_EQ(first<AttachNode>().offset, QPointF(16, -4));
    EXPECT_EQ(sprites().back().position(), QPointF(46, -4));
    EXPECT_EQ(editor.history(), (QStringList{"Attach", "Move Attachment"}));
}

TEST_F(NodeTools, AClipDroppedOnAChildsSocketHangsThere) {
    setSocket(project, frameIds(*project.sheets[1]), {"muzzle", {16, 6}});
    const Id flash = addFlipbook(project, "flash", 2);
    addScene(node(AttachNode{.plays = project.clips[1]->id, .offset = {20, 0}}));
    start("scene", 3);
    dragAndDrop(editor.libraryRow(flash), at(29, -1));
    ASSERT_EQ(sprites().size(), 3U);
    EXPECT_EQ(sprites().back().clip, flash);
    EXPECT_EQ(sprites().back().position(), QPointF(28, -2));
    EXPECT_EQ(sprites().back().actor.state.parent, sprites()[1].actor.handle);
}

TEST_F(NodeTools, AChildOfATurnedParentFollowsTheMouse) {
    addScene(node(
        CompositeNode{},
        {node(RotateNode{}), node(AttachNode{.plays = project.clips[1]->id, .offset = {20, 0}})}));
    start("scene", 3);
    editor.playback().seek(milliseconds(250));
    drag(at(0, 20), at(0, 30));
    EXPECT_EQ(first<AttachNode>().offset, QPointF(30, 0));
}

TEST_F(NodeTools, DraggingTheSpriteKeysItsTween) {
    addScene(node(TweenNode{TweenProperty::Position, {{kTicksPerSecond, {80, 0}}}}));
    start("scene", 2);
    const Id tween = project.animations[0]->root.children[1].id;
    editor.document().setSelection(Selection(editor.selection()).pickNodes({tween}));
    editor.playback().seek(milliseconds(500));
    drag(at(40, 0), at(40, -30));
    ASSERT_EQ(first<TweenNode>().keys.size(), 2U);
    EXPECT_EQ(sprites().front().position(), QPointF(40, -30));
    drag(at(80, 0), at(70, 10));
    EXPECT_EQ(first<TweenNode>().keys[1].value, (std::array<double, 3>{70, 10}));
}

TEST_F(NodeTools, AFiredAnimationShowsInTheLog) {
    addTree(project, "shout", node(EventNode{"yell", "<b>loud</b>"}));
    start("hero");
    editor.run("view.events");
    editor.choose("fireChoice", "shout");
    editor.click("playback.fire");
    const auto& log = editor.find<QTreeWidget>("eventLog");
    waitUntil("the event", [&] { return !log.findItems("yell", Qt::MatchExactly, 1).isEmpty(); });
    EXPECT_EQ(log.findItems("yell", Qt::MatchExactly, 1).front()->text(2), "<b>loud</b>");
    EXPECT_TRUE(editor.playback().isPlaying());
    EXPECT_TRUE(editor.history().isEmpty());
}

} // namespace
} // namespace ks::test
