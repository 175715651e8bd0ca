#include "tests/widgets/canvas/canvas_test.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"

namespace ks::test {
namespace {

using FrameTools = CanvasTest;

TEST_F(FrameTools, ADragMovesTheFrameInOneStepAndEscCancelsAnother) {
    start("hero");
    drag(at(0, 0), at(5, -3));
    EXPECT_EQ(heroFrame(0).offset, QPoint(-3, -11));
    EXPECT_EQ(heroFrame(1).offset, QPoint(-8, -8));

    beginDrag(at(5, -3), at(12, 0), Qt::ShiftModifier);
    EXPECT_EQ(heroFrame(0).offset, QPoint(4, -11)) << "Shift locks the axis";
    editor.press("Esc");
    releaseMouse(at(12, 0));
    EXPECT_EQ(heroFrame(0).offset, QPoint(-3, -11));
    EXPECT_EQ(editor.history(), QStringList{"Move Frame"});
}

TEST_F(FrameTools, ArrowsStepUntilTheSpriteIsClickedAndThenNudgeIt) {
    start("hero");
    editor.click(at(20, 0));
    editor.press("Right");
    EXPECT_EQ(editor.playback().currentStep(), 1);
    editor.click(at(0, 0));
    editor.press("Right");
    editor.press("Shift+Up");
    EXPECT_EQ(heroFrame(1).offset, QPoint(-7, -18));

    editor.press(".");
    editor.press("F");
    editor.press("Right");
    EXPECT_EQ(heroFrame(2).offset, QPoint(-9, -8)) << "flipped, it still goes right on the screen";
}

TEST_F(FrameTools, DragsWhilePlayingEditTheWholeClipAndItPlaysOn) {
    start("hero");
    editor.press("Return");
    drag(at(0, 0), at(4, 0));
    editor.press("H");
    drag(at(-4, -8), at(0, 0));
    editor.press("Return");
    EXPECT_EQ(heroFrame(2).hitboxes, (std::vector<Hitbox>{{"hitbox", {0, 0, 4, 8}}}));
    EXPECT_TRUE(editor.playback().isPlaying());
    EXPECT_EQ(heroFrame(0).offset, QPoint(-4, -8));
    EXPECT_EQ(heroFrame(3).offset, QPoint(-4, -8));
}

TEST_F(FrameTools, APresetSetsTheOriginOfAllFrames) {
    start("hero");
    editor.press("O");
    editor.click("offset.wholeClip");
    editor.click("offset.bottomCentre");
    EXPECT_EQ(heroFrame(3).offset, QPoint(-8, -16));
}

TEST_F(FrameTools, HitboxesAreDrawnNamedShapedAndCopied) {
    start("hero");
    editor.press("H");
    drag(at(-6, -6), at(2, 4));
    typeText("body");
    editor.press("Return");
    EXPECT_EQ(heroFrame(0).hitboxes, (std::vector<Hitbox>{{"body", {2, 2, 8, 10}}}));
    EXPECT_FALSE(editor.playback().isPlaying());

    drag(at(2, 4), at(6, 6));
    drag(at(0, 0), at(1, 0));
    editor.press("Up");
    const std::vector<Hitbox> shaped{{"body", {3, 1, 12, 12}}};
    EXPECT_EQ(heroFrame(0).hitboxes, shaped);

    editor.click("hitbox.copyToNext");
    EXPECT_EQ(editor.playback().currentStep(), 1);
    EXPECT_EQ(heroFrame(1).hitboxes, shaped);
    EXPECT_TRUE(heroFrame(2).hitboxes.empty());
    rightClick(at(0, 0));
    editor.chooseInMenu("hitbox.copyToAll");
    EXPECT_EQ(heroFrame(3).hitboxes, shaped);

    editor.press("Del");
    EXPECT_TRUE(heroFrame(1).hitboxes.empty());
    editor.press("Del");
    EXPECT_EQ(findClip(editor.project(), editor.idOf("hero"))->steps.size(), 4U);
}

TEST_F(FrameTools, ACopiedHitboxIsPastedAsItWas) {
    start("hero");
    editor.press("H");
    drag(at(-6, -6), at(2, 4));
    editor.press("Return");
    const std::vector<Hitbox> drawn = heroFrame(0).hitboxes;
    ASSERT_EQ(drawn.size(), 1U);
    editor.press("Ctrl+X");
    EXPECT_TRUE(heroFrame(0).hitboxes.empty());
    editor.press(".");
    editor.press("Ctrl+V");
    EXPECT_EQ(heroFrame(1).hitboxes, drawn);
}

TEST_F(FrameTools, WhatASocketHoldsFollowsTheCursorBeforeAnyClick) {
    start("hero");
    editor.press("K");
    editor.click(at(2, -3));
    typeText("hand");
    editor.press("Return");
    dragAndDrop(editor.libraryRow("gun"), at(2, -3));
    const Project before = editor.project();
    moveMouse(at(-5, 4));
    ASSERT_EQ(sprites().size(), 2U);
    EXPECT_EQ(sprites().back().position(), QPointF(-5, 4));
    editor.press("Esc");
    EXPECT_EQ(sprites().back().position(), QPointF(2, -3));
    EXPECT_EQ(editor.project(), before);

    drag(at(-3, 2), at(1, 2), Qt::ControlModifier);
    EXPECT_EQ(editor.project().sheets[1]->frames[0].offset, QPoint(-4, -8)) << "the gun's pivot";
}

TEST_F(FrameTools, AllPosesForgetsTheClipOfAnotherProject) {
    start("hero");
    editor.click("tool.socket");
    editor.click("socket.wholeSheet");
    const QAction* allPoses = editor.context().commands().find("socket.wholeSheet");
    EXPECT_TRUE(allPoses->isChecked());
    start("gun");
    editor.document().setSelection(Selection().pickSheet(editor.project().sheets[0]->id));
    editor.click("tool.socket");
    EXPECT_FALSE(allPoses->isChecked());
}

} // namespace
} // namespace ks::test
