#include "compile/pack_export.h"
#include "project/edits/clip_edits.h"
#include "project/edits/library_edits.h"
#include "project/files/files.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "tests/core/editing/document_fixture.h"

#include <QSignalSpy>

namespace ks::test {
namespace {

using testing::HasSubstr;
using UndoHistory = DocumentFixture;

TEST_F(UndoHistory, AnEditIsOneNamedStepThatBringsItsSelectionBack) {
    document.setSelection(Selection().open(walk).pickSteps({2, 3}));
    const Selection before = document.selection();
    document.edit("Delete Steps", [&](Project& project) { deleteSteps(project, walk, {2, 3}); });
    EXPECT_EQ(document.undoStack().undoText(), "Delete Steps");
    EXPECT_EQ(document.selection().focus, Selection::Focus::Subject);
    EXPECT_TRUE(document.isModified());

    document.undo();
    EXPECT_EQ(document.project(), original);
    EXPECT_EQ(document.selection(), before);
    EXPECT_FALSE(document.isModified());
    document.redo();
    EXPECT_EQ(findClip(document.project(), walk)->steps.size(), 2);
}

TEST_F(UndoHistory, AnEditThatChangesNothingLeavesNoStep) {
    const QSignalSpy changes(&document, &Document::projectChanged);
    EXPECT_TRUE(document.edit("Nudge", nudge(0)));
    EXPECT_EQ(document.undoStack().count(), 0);
    EXPECT_EQ(changes.size(), 0);
}

TEST_F(UndoHistory, ARefusedEditLeavesNothingHalfDone) {
    EXPECT_FALSE(document.edit("Rename", [&](Project& project) {
        deleteSteps(project, walk, {0});
        renameItem(project, walk, " ");
    }));
    EXPECT_FALSE(document.edit("Nudge", nudge(100'000'000)));
    EXPECT_EQ(document.project(), original);
    ASSERT_EQ(refusals.size(), 2);
    EXPECT_THAT(refusals[1].toStdString(), HasSubstr("frame \"walk_0\": offset is"));
}

TEST_F(UndoHistory, AGestureShowsEachUpdateAndEndsAsOneStep) {
    document.beginGesture("Drag");
    for (const int distance : {1, 5, 3}) {
        document.updateGesture(nudge(distance));
        EXPECT_EQ(shift(), distance);
    }
    EXPECT_FALSE(document.updateGesture(nudge(100'000'000)));
    document.commitGesture();
    EXPECT_EQ(shift(), 3);
    EXPECT_EQ(document.undoStack().count(), 1);
    EXPECT_FALSE(document.updateGesture(nudge(9)));
}

TEST_F(UndoHistory, UndoDuringAGestureCancelsOnlyTheGesture) {
    document.edit("Nudge", nudge(1));
    const QSignalSpy ended(&document, &Document::gestureEnded);
    document.beginGesture("Drag");
    document.updateGesture(nudge(5));
    document.undo();
    EXPECT_EQ(shift(), 1);
    EXPECT_EQ(ended.size(), 1);
    EXPECT_EQ(document.undoStack().index(), 1);
}

TEST_F(UndoHistory, NudgesShareAStepUntilASaveAndVanishIfTheyCancelOut) {
    document.edit("Nudge", nudge(1), "nudge");
    document.edit("Nudge", nudge(1), "nudge");
    EXPECT_EQ(document.undoStack().count(), 1);
    document.save();
    document.edit("Nudge", nudge(1), "nudge");
    EXPECT_EQ(document.undoStack().count(), 2);
    document.edit("Nudge", nudge(-1), "nudge");
    EXPECT_EQ(document.undoStack().count(), 1);
    EXPECT_FALSE(document.isModified());
}

TEST_F(UndoHistory, JumpingOverManyStepsIsOneChange) {
    for (int step = 0; step < 10; ++step) {
        document.edit("Nudge", nudge(1));
    }
    const QSignalSpy changes(&document, &Document::projectChanged);
    document.undoStack().setIndex(3);
    EXPECT_EQ(shift(), 3);
    EXPECT_EQ(changes.size(), 1);
}

TEST_F(UndoHistory, ADeletedSheetComesBackWithItsPixels) {
    const Id sheet = original.sheets[0]->id;
    const LeanPicture pixels = document.art()[sheet].image;
    document.edit("Delete", [&](Project& project) { deleteItems(project, {sheet}); });
    EXPECT_TRUE(document.art().isEmpty());
    document.undo();
    EXPECT_EQ(document.art()[sheet].image, pixels);
    EXPECT_EQ(document.project(), original);
}

TEST_F(UndoHistory, APackCanBeLookedAtButNotChanged) {
    Progress progress;
    const QString pack = folder.filePath("game.kspack");
    writeFile(pack, compilePack(original, document.art(), progress).bytes);
    document.edit("Nudge", nudge(1));
    document.open(openFile(pack));
    EXPECT_EQ(document.undoStack().count(), 0);
    EXPECT_FALSE(document.edit("Nudge", nudge(1)));
    EXPECT_THROW(document.save(), Error);
    EXPECT_FALSE(document.isModified());
    EXPECT_EQ(document.project().clips[0]->name, "walk");
}

} // namespace
} // namespace ks::test
