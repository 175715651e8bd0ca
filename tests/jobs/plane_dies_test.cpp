#include "project/queries/lookup.h"
#include "tests/support/common/outline.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/canvas/sprites.h"
#include "widgets/timeline/nodes/node_view.h"

#include <QTreeWidget>
#include <gmock/gmock.h>

namespace ks::test {
namespace {

/// A plane flies a curve, blinks, swells and explodes; then its death is used on another sprite.
class PlaneDies : public EditorTest {
protected:
    Id id(const QString& name) const {
        return nodeNamed(editor.project(), editor.selection().subject, name);
    }
    template <class Data>
    Data dataOf(const QString& name) const {
        return std::get<Data>(findNode(editor.project(), id(name))->data);
    }
    std::string tree() const { return outline(editor.project(), editor.selection().subject); }

    NodeView& rows() const { return editor.find<NodeView>("nodeView"); }
    Place on(const QString& name, int ms) const { return editor.onRow(id(name), milliseconds(ms)); }
    Place onEndOf(const QString& name) const {
        return {rows().viewport(), {rows().viewport()->width() - 10, on(name, 0).point.y()}};
    }
    Place onMarker(MarkerKind kind) const {
        const Row& row = *rows().nodeLayout().rowOf(id("Attach"));
        return {rows().viewport(),
                rows().toViewport(rows().nodeGeometry().markerRect(row, kind).center())};
    }

    std::vector<Sprite> spritesAt(int ms) {
        editor.type("playheadTime", QString::number(ms) + "ms");
        return spritesOf(editor.playback());
    }

    void newAnimation(const QString& clip, const QString& name) {
        editor.open(clip);
        editor.press("Ctrl+Shift+N");
        typeText(name);
        editor.press("Return");
        editor.press("Home");
    }

    void drawPath() {
        // At actual size a pixel of the screen is one of the world.
        click(editor.onCanvas({0, 0}));
        editor.press("Ctrl+1");
        editor.press("P");
        for (const QPointF waypoint : {QPointF(80, -50), QPointF(150, 30), QPointF(240, 0)}) {
            click(editor.onCanvas(waypoint));
        }
        editor.press("V");
        click(editor.onCanvas({150, 30}));
        editor.press("Delete");
        drag(editor.onCanvas({80, -50}), editor.onCanvas({120, -40}));
        drag(editor.onCanvas({120, -40}), editor.onCanvas({170, -40}), Qt::ControlModifier);
        EXPECT_THAT(dataOf<PathNode>("Path").waypoints,
                    testing::ElementsAre(Waypoint{{0, 0}}, Waypoint{{120, -40}, QPointF(50, 0)},
                                         Waypoint{{240, 0}}));
    }

    void composeTheHit() {
        editor.click("palette.blink");
        drag(onEndOf("Blink"), on("Blink", 400));
        drag(on("Blink", 200), on("Blink", 700));
        EXPECT_EQ(tree(), "Composite(Clip:plane Path Delayed:500ms(Timed:400ms(Blink)))");

        editor.click("palette.tween");
        editor.chooseInMenu("Scale");
        drag(on("Tween", 500), on("Tween", 200));
        rightClick(on("Tween", 200));
        editor.chooseInMenu("Overshoot");
        drag(on("Tween", 100), on("Tween", 1000));
        EXPECT_EQ(tree(),
                  "Composite(Clip:plane Path Sequential(Delayed:500ms(Timed:400ms(Blink)) Tween))");
        EXPECT_GT(spritesAt(1050).front().actor.spriteToWorld.m11(), 2);
    }

    void attachTheExplosion() {
        spritesAt(800);
        editor.click("palette.attach");
        editor.chooseInMenu("explosion");
        const QPointF plane = leadSprite(editor.playback())->position();
        drag(editor.onCanvas(plane), editor.onCanvas(plane).movedBy(16, -4));
        EXPECT_EQ(dataOf<AttachNode>("Attach").offset, QPointF(16, -4));

        const int frameWidth = qRound(rows().axis().widthOf(milliseconds(50)));
        click(editor.onRuler(milliseconds(900)));
        click(onMarker(MarkerKind::Release));
        drag(onMarker(MarkerKind::Release),
             onMarker(MarkerKind::Release).movedBy(2 * frameWidth, 0));
        rightClick(on("Attach", 1050));
        editor.chooseInMenu("Remove Parent Here");
        EXPECT_EQ(dataOf<AttachNode>("Attach").release, Marker{.at = 4});
        EXPECT_EQ(dataOf<AttachNode>("Attach").removeParent, Marker{.at = 5});
    }

    void watchItDie() {
        const std::vector<Sprite> riding = spritesAt(850);
        ASSERT_EQ(riding.size(), 2U);
        EXPECT_TRUE(riding[1].actor.state.attached);
        EXPECT_LT(QLineF(riding[0].position() + QPointF(16, -4), riding[1].position()).length(),
                  0.01);
        const std::vector<Sprite> smoke = spritesAt(1100);
        ASSERT_EQ(smoke.size(), 1U);
        EXPECT_EQ(smoke[0].clip, editor.idOf("explosion"));
        const double speed =
            std::hypot(smoke[0].actor.state.velocity_x, smoke[0].actor.state.velocity_y);
        EXPECT_NEAR(speed, 60, 0.5);
        EXPECT_EQ(spritesAt(850).front().position(), riding[0].position());
    }

    void useItOnAnotherSprite() {
        click(on("Attach", 850));
        editor.run("node.extract");
        typeText("blow-up");
        editor.press("Return");
        EXPECT_EQ(outline(editor.project(), editor.idOf("blow-up")), "Composite(Attach:explosion)");
        EXPECT_THAT(tree(), testing::EndsWith("Delayed:800ms(Use:blow-up))"));

        newAnimation("enemy", "enemy-dies");
        dragAndDrop(editor.libraryRow("blow-up"), on("Clip", 500).movedBy(0, 40));
        EXPECT_EQ(tree(), "Composite(Clip:enemy Delayed:500ms(Use:blow-up))");
        EXPECT_EQ(spritesAt(600).size(), 2U);
        EXPECT_FALSE(spritesAt(800).front().isLead);
    }

    void fireItAtTheRunningPreview() {
        editor.open("plane");
        editor.press("Return");
        editor.run("view.events");
        editor.choose("fireChoice", "blow-up");
        editor.click("playback.fire");
        const auto& log = editor.find<QTreeWidget>("eventLog");
        waitUntil("the plane to be removed",
                  [&] { return !log.findItems("remove-parent", Qt::MatchExactly, 1).isEmpty(); });
        EXPECT_FALSE(log.findItems("released", Qt::MatchExactly, 1).isEmpty());
        editor.press("Return");
    }
};

TEST_F(PlaneDies, IsComposedOnTheTimelineAndTheCanvas) {
    openSample("quickfire");
    const Project opened = editor.project();
    newAnimation("plane", "dies");
    drawPath();
    composeTheHit();
    attachTheExplosion();
    watchItDie();
    useItOnAnotherSprite();
    fireItAtTheRunningPreview();

    const Project finished = editor.project();
    const qsizetype steps = editor.history().size();
    for (qsizetype step = 0; step < steps; ++step) {
        editor.press("Ctrl+Z");
    }
    EXPECT_TRUE(editor.project() == opened);
    for (qsizetype step = 0; step < steps; ++step) {
        editor.press("Ctrl+Y");
    }
    EXPECT_TRUE(editor.project() == finished);
}

} // namespace
} // namespace ks::test
