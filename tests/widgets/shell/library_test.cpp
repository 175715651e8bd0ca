#include "tests/support/common/outline.h"
#include "tests/widgets/shell/shell_test.h"
#include "widgets/library/library_tree.h"

namespace ks::test {
namespace {

class Library : public ShellTest {
protected:
    std::string hit() const { return outline(editor.project(), editor.idOf("hit")); }
};

TEST_F(Library, RenamingKeepsReferences) {
    openWalk();
    editor.press("F2");
    typeText("run");
    editor.press("Return");
    EXPECT_EQ(hit(), "Composite(Clip:run Attach:boom)");
    EXPECT_EQ(editor.history(), QStringList{"Rename walk"});
    EXPECT_FALSE(editor.playback().isPlaying());
}

TEST_F(Library, ANameThatIsTakenIsRefusedWithTheReason) {
    openWalk();
    doubleClick(editor.libraryRow("walk"));
    typeText("hit");
    editor.press("Return");
    EXPECT_THAT(editor.textOf("warningText"), Says("hit"));
    EXPECT_EQ(editor.find<LibraryTree>("libraryTree").currentIndex().data(), "walk");
}

TEST_F(Library, DeletingSaysWhatUsesTheThing) {
    openWalk();
    EXPECT_THAT(editor.textOf("item.users"), Says("hit"));
    editor.press("Del");
    EXPECT_THAT(editor.textOf("deleteBox"), testing::AllOf(Says("walk"), Says("hit")));
    editor.click("cancel");
    EXPECT_EQ(hit(), "Composite(Clip:walk Attach:boom)");

    rightClick(editor.libraryRow("boom"));
    editor.chooseInMenu("edit.delete");
    editor.click("delete");
    EXPECT_EQ(hit(), "Composite(Clip:walk)");
    editor.press("Ctrl+Z");
    EXPECT_EQ(hit(), "Composite(Clip:walk Attach:boom)");
}

TEST_F(Library, WhatNothingUsesIsDeletedWithoutAQuestion) {
    openWalk();
    editor.open("hit");
    editor.press("Del");
    EXPECT_TRUE(editor.project().animations.empty());
}

TEST_F(Library, DeleteInAnotherPanelDoesNotFallThroughToTheOpenClip) {
    openWalk();
    editor.click(editor.onRuler(milliseconds(150)));
    editor.press("Del");
    EXPECT_FALSE(editor.shows("deleteBox"));
    EXPECT_EQ(editor.project().clips.size(), 2U);
}

TEST_F(Library, DuplicatesAndReorders) {
    openWalk();
    editor.press("Ctrl+D");
    const Id copy = editor.selection().subject;
    ASSERT_EQ(editor.project().clips.size(), 3U);
    EXPECT_EQ(editor.project().clips[1]->id, copy);
    editor.press("Ctrl+Down");
    EXPECT_EQ(editor.project().clips[2]->id, copy);
    editor.press("Ctrl+Up");
    editor.press("Ctrl+Up");
    EXPECT_EQ(editor.project().clips[0]->id, copy);
    editor.press("Down");
    EXPECT_EQ(editor.selection().subject, editor.idOf("walk"));
}

TEST_F(Library, TheFilterHidesRowsButNotOneThatIsBeingNamed) {
    openWalk();
    const auto& tree = editor.find<LibraryTree>("libraryTree");
    editor.press("Ctrl+F");
    typeText("BOO");
    EXPECT_FALSE(tree.rows().indexOf({LibraryGroup::Clips, editor.idOf("walk")}).isValid());
    EXPECT_TRUE(tree.rows().indexOf({LibraryGroup::Clips, editor.idOf("boom")}).isValid());
    editor.press("Ctrl+Shift+N");
    typeText("patrol");
    editor.press("Return");
    EXPECT_EQ(outline(editor.project(), editor.idOf("patrol")), "Composite(Clip:walk)");
}

} // namespace
} // namespace ks::test
