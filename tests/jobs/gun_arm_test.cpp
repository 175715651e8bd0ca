#include "project/edits/socket_edits.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/canvas/sprites.h"

namespace ks::test {
namespace {

/// Starts from the soldier's clips, without his shoulder and without anything that hangs on it.
class GunArmJob : public EditorTest {
protected:
    GunArmJob() {
        Project project = loadProject(samplePath("soldier"));
        truth = project.sheets[0]->frames;
        removeSocket(project, frameIds(*project.sheets[0]), "shoulder");
        project.animations.clear();
        saveProject(project, path("unarmed.kinesprite"));
        editor.dropFiles({path("unarmed.kinesprite")});
    }

    QPointF trueShoulder(int pose) const {
        return truth[pose].offset + truth[pose].sockets[0].point;
    }

    const Socket* shoulder(int pose) const {
        return findSocket(editor.project().sheets[0]->frames[pose], "shoulder");
    }

    Sprite arm() const {
        for (const Sprite& sprite : spritesOf(editor.playback())) {
            if (!sprite.isLead && sprite.actor.state.visible) {
                return sprite;
            }
        }
        throw InputError("No arm shows.");
    }

    bool armIsBehind() const { return spritesOf(editor.playback()).back().isLead; }

    void addShoulderWithRifle() {
        editor.open("stand");
        editor.press("K");
        editor.click(editor.onCanvas(trueShoulder(0)));
        typeText("shoulder");
        editor.press("Return");
        dragAndDrop(editor.libraryRow(editor.idOf("rifle")), editor.onCanvas(trueShoulder(0)));
    }

    std::vector<Frame> truth;
};

TEST_F(GunArmJob, OneClickForEachOfThirtyPoses) {
    addShoulderWithRifle();
    editor.click("socket.wholeSheet");
    moveMouse(editor.onCanvas({9, -12}));
    EXPECT_EQ(arm().clip, editor.idOf("rifle"));
    EXPECT_EQ(arm().position(), QPointF(9, -12)) << "the real arm follows the cursor";

    for (int pose = 0; pose < 30; ++pose) {
        ASSERT_EQ(editor.playback().currentFrame(), truth[pose].id);
        editor.click(editor.onCanvas(trueShoulder(pose)));
        ASSERT_NE(shoulder(pose), nullptr);
        EXPECT_EQ(*shoulder(pose), truth[pose].sockets[0]) << "pose " << pose;
    }

    // Its angle, and behind the body on this pose only.
    const Place socket = editor.onCanvas(trueShoulder(0));
    drag(socket.movedBy(48, 0), socket.movedBy(40, -38), Qt::ShiftModifier);
    EXPECT_FLOAT_EQ(arm().actor.state.rotation, -45);
    editor.press("B");
    EXPECT_TRUE(armIsBehind());
    editor.press(".");
    EXPECT_FALSE(armIsBehind());

    editor.open("run");
    editor.press("F");
    EXPECT_EQ(arm().position(), QPointF(-trueShoulder(6).x(), trueShoulder(6).y()));
    EXPECT_TRUE(arm().actor.state.flip_x);

    editor.press("Return");
    editor.choose("socket.holds", "blaster");
    EXPECT_EQ(arm().clip, editor.idOf("blaster"));
    dragAndDrop(editor.libraryRow(editor.idOf("rifle")), editor.onCanvas(arm().position()));
    EXPECT_EQ(arm().clip, editor.idOf("rifle"));
    EXPECT_TRUE(editor.playback().isPlaying());

    editor.press("Ctrl+S");
    EXPECT_EQ(loadProject(path("unarmed.kinesprite")).sheets[0]->frames[29].sockets,
              truth[29].sockets);
}

TEST_F(GunArmJob, TrackFillsThePosesThatTheContactSheetFlags) {
    addShoulderWithRifle();
    editor.press("Esc");
    editor.press("F7");
    flushEvents();
    EXPECT_TRUE(editor.textOf("contactSummary").contains("29")) << "poses without the socket";

    editor.press("T");
    int near = 0;
    for (int pose = 0; pose < 30; ++pose) {
        ASSERT_NE(shoulder(pose), nullptr);
        const QPointF miss = shoulder(pose)->point - truth[pose].sockets[0].point;
        near += std::max(std::abs(miss.x()), std::abs(miss.y())) <= 1 ? 1 : 0;
    }
    EXPECT_GE(near, 27);

    editor.press("Ctrl+Z");
    EXPECT_NE(shoulder(0), nullptr);
    EXPECT_EQ(shoulder(29), nullptr);
}

} // namespace
} // namespace ks::test
