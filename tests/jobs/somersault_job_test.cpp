#include "project/edits/frame_edits.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "tests/support/common/outline.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/canvas_places.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/canvas/sprites.h"
#include "widgets/timeline/nodes/node_view.h"

#include <QLineF>

namespace ks::test {
namespace {

constexpr QPointF kMiddle(0, -8);

/// Two sprites of 16x16 that stand on their origins.
class SomersaultJob : public EditorTest {
protected:
    SomersaultJob() {
        Project project;
        for (const char* name : {"hero", "frog"}) {
            const Id clip = addFlipbook(project, name, 4);
            editFrames(project, frameIds(*findClip(project, clip)),
                       [](Frame& frame) { frame.offset = {-8, -16}; });
        }
        file = openProject(project);
    }

    void goTo(int ms) { editor.click(editor.onRuler(milliseconds(ms))); }
    void moveSprite(QPointF by) {
        const QPointF chest =
            leadSprite(editor.playback())->actor.spriteToWorld.map(QPointF(3, -11));
        drag(editor.onCanvas(chest), editor.onCanvas(chest + by));
    }
    const Node& root() const {
        return findAnimation(editor.project(), editor.selection().subject)->root;
    }

    StageActor poseAt(int ms) {
        editor.playback().seek(milliseconds(ms));
        return leadSprite(editor.playback())->actor;
    }

    /// `pace` is how long the leap takes for each millisecond that it was keyed at.
    void expectLeap(double pace) {
        const auto at = [&](int ms) { return poseAt(qRound(ms * pace)); };
        const auto middleAt = [&](int ms) { return at(ms).spriteToWorld.map(kMiddle); };
        const auto expectNear = [](QPointF place, QPointF wanted) {
            EXPECT_LT(QLineF(place, wanted).length(), 0.2) << place.x() << ", " << place.y();
        };
        const ks_actor_state crouch = at(150).state;
        EXPECT_NEAR(crouch.scale_y, 0.75, 0.01);
        EXPECT_GT(crouch.scale_x, 1.25);
        expectNear({crouch.x, crouch.y}, {0, 0});
        expectNear(middleAt(300), kMiddle);
        // His middle follows a parabola while he turns about it. A triangle would be at -16 here.
        expectNear(middleAt(450), kMiddle + QPointF(15, -24));
        expectNear(middleAt(600), kMiddle + QPointF(30, -32));
        expectNear(middleAt(750), kMiddle + QPointF(45, -24));
        EXPECT_NEAR(std::abs(at(600).state.rotation), 180, 1);
        const ks_actor_state landing = at(1050).state;
        EXPECT_NEAR(landing.scale_y, 0.5, 0.01);
        expectNear({landing.x, landing.y}, {60, 0});
        EXPECT_NEAR(at(1200).state.scale_y, 1, 0.01);
    }

    QString file;
};

TEST_F(SomersaultJob, AHeroLeapsIsSlowedAndLendsTheLeapToAFrog) {
    editor.open("hero");
    editor.click("canvas.autoKey");
    goTo(150);
    dragHandle(editor, "Height", {0, 4}, Qt::ShiftModifier);
    goTo(300);
    dragHandle(editor, "Height", {0, -4}, Qt::ShiftModifier);
    editor.click("node.addKey");

    goTo(600);
    moveSprite({30, -32});
    goTo(900);
    moveSprite({30, 32});
    turnByHand(editor, {60, 0}, 360);
    dragHandle(editor, "Pivot of turning", kMiddle);
    editor.click("node.addKey");

    goTo(1050);
    dragHandle(editor, "Height", {0, 8}, Qt::ShiftModifier);
    goTo(1200);
    dragHandle(editor, "Height", {0, -8}, Qt::ShiftModifier);
    EXPECT_EQ(outline(editor.project(), editor.selection().subject),
              "Composite(Clip:hero Tween Tween Tween)");
    expectLeap(1);

    const auto& rows = editor.find<NodeView>("nodeView");
    const Place grip{
        rows.viewport(),
        rows.toViewport(
            rows.nodeGeometry().paceGripRect(rows.nodeLayout().rows().front()).center())};
    drag(grip, grip.movedBy(qRound(rows.axis().widthOf(milliseconds(400))), 0));
    EXPECT_EQ(editor.history().back(), "Retime Group");
    expectLeap(4.0 / 3);

    drag(editor.onRow(root().children.back().id, milliseconds(1800)),
         editor.onRow(root().children[1].id, 0).movedBy(-6, 0));
    editor.click("palette.node.extract");
    typeText("leap");
    editor.press("Return");
    editor.open("frog");
    dragAndDrop(editor.libraryRow("leap"), editor.onCanvas(kMiddle));
    EXPECT_EQ(outline(editor.project(), editor.idOf("frog_leap")), "Composite(Clip:frog Use:leap)");
    editor.playback().pause();
    expectLeap(4.0 / 3);
    const Place landing = editor.onCanvas({60, 0});
    EXPECT_TRUE(landing.widget->rect().contains(landing.point));

    editor.press("Ctrl+S");
    editor.settle();
    EXPECT_EQ(loadProject(file).animations, editor.project().animations);
}

} // namespace
} // namespace ks::test
