#include "editing/opened_file.h"
#include "project/time/time_text.h"
#include "tests/widgets/shell/cast_test.h"

namespace ks::test {
namespace {

using ManyAtOnce = CastTest;

TEST_F(ManyAtOnce, SelectedClipsAllChangeInOneStep) {
    editor.open("cast/Heroes/Monk/Run");
    editor.click(editor.libraryRow("cast/Enemies/Bat/Idle"), Qt::ControlModifier);
    EXPECT_EQ(editor.textOf("inspectorTitle"), "2 clips");
    editor.type("clip.duration", "25fps");
    editor.choose("clip.direction", "Reverse");
    editor.type("clip.total", "2s");
    for (const QString name : {"cast/Heroes/Monk/Run", "cast/Enemies/Bat/Idle"}) {
        EXPECT_EQ(clip(name).direction, Direction::Reverse);
        EXPECT_EQ(clip(name).steps.back().duration * std::ssize(clip(name).steps),
                  milliseconds(2000));
    }
    EXPECT_EQ(clip("cast/Heroes/Monk/Hit").direction, Direction::Forward);
    EXPECT_EQ(editor.history().size(), 4);
    editor.press("Ctrl+Z");
    EXPECT_EQ(editor.textOf("clip.rate"), "25 fps");
}

TEST_F(ManyAtOnce, AFolderOfSheetsTakesAnOrigin) {
    editor.click(editor.libraryRow({LibraryGroup::Sheets, kNoId, "cast/Enemies"}));
    editor.click("anchor.topLeft");
    for (const auto& each : editor.project().sheets) {
        EXPECT_EQ(each->frames.back().offset.isNull(), each->name.startsWith("cast/Enemies/"));
    }
}

TEST_F(ManyAtOnce, AnEntryThatIsRefusedSaysWhy) {
    clickFolder("cast");
    editor.type("clip.duration", "quick");
    EXPECT_THAT(editor.textOf("warningText"), testing::AllOf(Says("quick"), Says("20fps")));
    editor.type("clip.rate", "5000");
    EXPECT_THAT(editor.textOf("warningText"), Says("1000 fps"));
}

TEST_F(ManyAtOnce, MarksPasteOnEverySelectedFrame) {
    for (const QString mark : {"socket", "hitbox"}) {
        editor.open("cast/Heroes/Monk/Run");
        editor.click(mark + ".add");
        editor.press("Ctrl+C");
        clickFolder("cast/Enemies");
        editor.press("Ctrl+V");
    }
    for (const auto& each : editor.project().sheets) {
        for (const Frame& frame :
             each->name.startsWith("cast/Heroes/Monk") ? std::vector<Frame>() : each->frames) {
            const std::size_t wanted = each->name.startsWith("cast/Enemies/") ? 1 : 0;
            EXPECT_EQ(frame.sockets.size(), wanted);
            EXPECT_EQ(frame.hitboxes.size(), wanted);
        }
    }
}

TEST_F(ManyAtOnce, TheTimelinesBarSetsThemAllToo) {
    clickFolder("cast/Heroes");
    editor.type("stepDuration", "25fps");
    editor.choose("clipDirection", "Reverse");
    for (const auto& clip : editor.project().clips) {
        const bool isHero = clip->name.startsWith("cast/Heroes/");
        EXPECT_EQ(clip->steps.back().duration == stepTimeAt(25), isHero);
        EXPECT_EQ(clip->direction == Direction::Reverse, isHero);
    }
}

TEST_F(ManyAtOnce, AreRenamedUnlessTwoWouldShareAName) {
    clickFolder("cast/Heroes");
    editor.click("inspector.library.renameMany");
    editor.type("renameTo", "same");
    EXPECT_THAT(editor.textOf("renameProblem"), Says("cast/Heroes/Knight/same"));
    editor.click("renameFind");
    typeText("hit");
    editor.type("renameTo", "Hurt");
    EXPECT_TRUE(has("cast/Heroes/Thief/Hurt") && has("cast/Heroes/Thief/Run") &&
                has("cast/Enemies/Bat/Hit"));
}

TEST_F(ManyAtOnce, AFolderIsCopiedIntoAnotherProjectWithItsArt) {
    clickFolder("cast/Enemies/Bat");
    editor.press("Ctrl+C");
    editor.press("Ctrl+N");
    editor.click("discard");
    editor.press("Ctrl+V");
    EXPECT_EQ(editor.project().clips.size(), 2U);
    EXPECT_EQ(editor.document().art().value(sheet(1).id).image.size(), QSize(160, 32));
}

TEST_F(ManyAtOnce, AreExportedBesideTheFolderOfArtAndNotIntoIt) {
    clickFolder("cast/Heroes/Monk");
    editor.click("inspector.file.exportSelection");
    editor.click("exportAll");
    EXPECT_TRUE(QFile::exists(path("Monk.kspack")));
}

TEST_F(ManyAtOnce, EachCharacterGetsAFileOfItsOwn) {
    editor.run("file.export");
    editor.type("exportPath", path("out/heroes.kspack"));
    editor.choose("exportPart", "cast/Heroes");
    editor.press("Esc");
    editor.click("exportEachFolder");
    editor.click("exportAll");
    for (const QString hero : {"Knight", "Monk", "Thief"}) {
        EXPECT_NE(findPlayable(openFile(path("out/heroes/" + hero + ".kspack")).project, "Jump"),
                  kNoId);
    }
    EXPECT_EQ(QDir(path("out/heroes")).entryList(QDir::Files).size(), 3);
}

} // namespace
} // namespace ks::test
