#include "tests/widgets/sheet/sheet_test.h"

namespace ks::test {
namespace {

using testing::ElementsAre;

class SheetFrames : public SheetTest {
protected:
    void SetUp() override { importWalkers(); }
    std::vector<int> picked() const { return placesOf(editor.selection().frames); }
};

TEST_F(SheetFrames, AreSelectedByClicksAndBoxes) {
    editor.click(onFrame(5));
    editor.click(onFrame(2), Qt::ShiftModifier);
    EXPECT_THAT(picked(), ElementsAre(5, 4, 3, 2));
    editor.click(onFrame(4), Qt::ControlModifier);
    EXPECT_THAT(picked(), ElementsAre(5, 3, 2));
    drag(onFrame(9), onFrame(8), Qt::ShiftModifier);
    EXPECT_THAT(picked(), ElementsAre(5, 3, 2, 8, 9));
    drag(onFrame(6), onFrame(1));
    EXPECT_THAT(picked(), ElementsAre(1, 2, 5, 6));
    doubleClick(onFrame(9));
    EXPECT_THAT(picked(), ElementsAre(8, 9));
    editor.press("Esc");
    EXPECT_THAT(picked(), ElementsAre());
    editor.press("Ctrl+A");
    EXPECT_EQ(picked().size(), 10U);
}

TEST_F(SheetFrames, StayOnTheSheetWhenMovedOrResized) {
    editor.press("R");
    editor.click(onFrame(0));
    drag(editor.onSheet({16, 20}), editor.onSheet({2, 26}));
    EXPECT_EQ(rects()[0], QRect(0, 6, 32, 40));
    editor.press("Right");
    EXPECT_EQ(rects()[0], QRect(1, 6, 32, 40));
    drag(editor.onSheet({33, 26}), editor.onSheet({140, 26}));
    EXPECT_EQ(rects()[0], QRect(1, 6, 127, 40));
    EXPECT_EQ(editor.textOf("sheetNote"), "Sliced by hand.");
}

TEST_F(SheetFrames, AreLeftAsTheyWereByEscOrUndoInADrag) {
    const Project before = editor.project();
    editor.press("R");
    for (const char* key : {"Esc", "Ctrl+Z"}) {
        beginDrag(editor.onSheet({70, 85}), editor.onSheet({100, 110}));
        EXPECT_EQ(sheet().frames.size(), 11U);
        editor.press(key);
        moveMouse(editor.onSheet({110, 115}));
        releaseMouse(editor.onSheet({110, 115}));
        EXPECT_EQ(editor.project(), before) << key;
    }
}

TEST_F(SheetFrames, ShowASplitWhileItsDialogIsOpen) {
    editor.click(onFrame(0));
    editor.click("sheet.split");
    EXPECT_EQ(sheet().frames.size(), 11U);
    editor.press("Esc");
    EXPECT_EQ(rects(), walkers.frames);
}

TEST_F(SheetFrames, AskBeforeTheyTakeStepsOfAClipWithThem) {
    doubleClick(onFrame(0));
    editor.click("sheet.makeClip");
    editor.playback().pause();
    editor.click(onFrame(9));
    editor.press("Del");
    EXPECT_EQ(sheet().frames.size(), 9U);

    editor.click(onFrame(1));
    editor.press("Del");
    EXPECT_THAT(editor.textOf("deleteFramesQuestion").toStdString(), testing::HasSubstr("1 frame"));
    EXPECT_EQ(sheet().frames.size(), 9U);
    editor.click("deleteFrames");
    EXPECT_EQ(editor.project().clips.back()->steps.size(), 3U);
}

} // namespace
} // namespace ks::test
