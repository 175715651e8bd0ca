#include "project/checks/check.h"
#include "project/edits/frame_edits.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "tests/core/formats/import/import_fixture.h"
#include "tests/support/art_files/aseprite_file.h"
#include "tests/support/art_files/atlas_files.h"

#include <QDir>

namespace ks::test {
namespace {

class ChangedArt : public ImportFixture {
protected:
    /// Does to a frame, and to its step in the first clip, all that an artist can.
    void workOn(std::size_t index) {
        m_worked = frame(index).id;
        Frame& edited = editFrame(project, m_worked);
        edited.offset = {7, 9};
        edited.sockets = {{"hand", {1, 2}}};
        edited.hitboxes = {{"hurt", {0, 0, 1, 1}}};
        Step& step = editClip(project, clip().id).steps.at(index);
        step.duration = milliseconds(333);
        step.events = {"stamp"};
    }

    void expectWorkOn(std::size_t index) {
        EXPECT_EQ(frame(index).id, m_worked);
        EXPECT_EQ(frame(index).offset, QPoint(7, 9));
        EXPECT_THAT(frame(index).sockets, ElementsAre(Socket{"hand", {1, 2}}));
        EXPECT_THAT(frame(index).hitboxes, ElementsAre(Hitbox{"hurt", {0, 0, 1, 1}}));
        const Step& step = clip().steps.at(index);
        EXPECT_EQ(step.frame, m_worked);
        EXPECT_EQ(step.duration, milliseconds(333));
        EXPECT_THAT(step.events, ElementsAre("stamp"));
    }

    void repaint(const QString& letters) {
        writePicture("a.png", letters);
        reload();
    }

    void save(const AsepriteFile& file) {
        write("a.ase", file.bytes());
        reload();
    }

private:
    Id m_worked = kNoId;
};

using MissingArt = ChangedArt;

TEST_F(ChangedArt, UnchangedArtChangesNothing) {
    write("page.png", encoded(atlasPage()));
    import({writePicture("a.png", "RGB"), writePicture("s_1.png", "R"),
            writePicture("s_2.png", "G"),
            write("b.ase", asepriteFlipbook({"R", "G"}).tag("t", 0, 1).bytes()),
            write("c.json", atlasFile("hash.json"))},
           {});
    const Project before = project;
    reload();
    EXPECT_EQ(project, before);
}

TEST_F(ChangedArt, WorkStaysOnARepaintedCell) {
    import({writePicture("a.png", "RGB")}, grid({1, 1}));
    workOn(1);
    repaint("RBB");
    EXPECT_THAT(frames(), ElementsAre("R", "B", "B"));
    expectWorkOn(1);
}

TEST_F(ChangedArt, WorkMovesWithItsCellWhenOneIsInserted) {
    import({writePicture("a.png", "RGB")}, grid({1, 1}));
    workOn(1);
    repaint("WRKGB");
    EXPECT_THAT(clips(), ElementsAre("a: 0 1 2 3 4"));
    expectWorkOn(3);
    repaint("GB");
    EXPECT_THAT(frames(), ElementsAre("missing", "missing", "missing", "G", "B"));
    expectWorkOn(3);
}

TEST_F(ChangedArt, WorkStaysWhenTheSheetGrows) {
    import({writePicture("a.png", "RG/BW")}, grid({1, 1}));
    workOn(2);
    repaint("RGK/BWK/rrr");
    EXPECT_EQ(clip().steps.size(), 9);
    expectWorkOn(3);
}

TEST_F(ChangedArt, AWipedCellKeepsItsWorkUntilItIsPaintedAgain) {
    import({writePicture("a.png", "RGB")}, grid({1, 1}));
    workOn(1);
    repaint("R.B");
    EXPECT_THAT(frames(), ElementsAre("R", "missing", "B"));
    repaint("RWB");
    expectWorkOn(1);
}

TEST_F(ChangedArt, AGridSavedBlankCostsNoWork) {
    import({writePicture("a.png", "RGB")}, grid({1, 1}));
    workOn(2);
    repaint("...");
    repaint("RGB");
    expectWorkOn(2);
}

TEST_F(ChangedArt, IslandsSavedBlankCostNoWork) {
    import({writePicture("a.png", "RR........GG/RR........GG")},
           {.slicing = Slicing{Slicing::Mode::Islands}, .detectKey = false});
    workOn(1);
    repaint("............/............");
    EXPECT_THAT(frames(), ElementsAre("missing", "missing"));
    repaint("RR........GG/RR........GG");
    expectWorkOn(1);
}

TEST_F(ChangedArt, WorkSurvivesChangesMadeWhileTheProjectWasClosed) {
    import({writePicture("a.png", "RGB")}, grid({1, 1}));
    workOn(2);
    saveProject(project, path("p.kinesprite"));
    project = loadProject(path("p.kinesprite"));
    repaint("WRGB");
    expectWorkOn(3);
}

TEST_F(ChangedArt, ARectangleDrawnByHandFollowsItsPixels) {
    import({writePicture("a.png", "RGB")}, grid({1, 1}));
    editSheet(project, project.sheets[0]->id).slicing.mode = Slicing::Mode::Manual;
    workOn(1);
    repaint("RWGB");
    EXPECT_THAT(frames(), ElementsAre("R", "G", "B"));
    expectWorkOn(1);
}

TEST_F(ChangedArt, AnAsepriteFrameKeepsItsWorkWhileTheRestFollowsTheFile) {
    import({write("a.ase", asepriteFlipbook({"R", "G"}).tag("run", 0, 1).bytes())});
    workOn(1);
    AsepriteFile file({1, 1});
    file.frame(40).layer().cel({}, pictureOf("R")).frame(50).cel({}, pictureOf("W"));
    save(file.frame(60).cel({}, pictureOf("G")).tag("run", 0, 2, 2).tag("new", 1, 1));
    EXPECT_THAT(clips(), ElementsAre("run: 0 1 2", "new: 1"));
    EXPECT_THAT(millisecondsOfClip(), ElementsAre(40, 50, 333));
    EXPECT_EQ(clip().direction, Direction::PingPong);
    expectWorkOn(2);
}

TEST_F(ChangedArt, AFrameThatWasRepaintedAndMovedIsFoundByItsOutline) {
    import({write("a.ase", asepriteFlipbook({".R../....", ".GGG/.GGG", "...B/...B"}).bytes())});
    workOn(1);
    save(asepriteFlipbook({".R../....", "..../W...", ".KKK/.KKK", "...B/...B"}));
    expectWorkOn(2);
}

TEST_F(ChangedArt, AClipKeepsTheArtistsOrderAndStaysDeleted) {
    import({write("a.ase", asepriteFlipbook({"R", "G"}).tag("run", 0, 1).tag("x", 0, 0).bytes())});
    project.clips.pop_back();
    std::vector<Step>& steps = editClip(project, clip().id).steps;
    std::swap(steps[0], steps[1]);
    save(asepriteFlipbook({"R", "G", "B"}).tag("run", 0, 2).tag("x", 0, 0));
    EXPECT_THAT(clips(), ElementsAre("run: 1 2 0"));
}

TEST_F(ChangedArt, ARenamedTagRenamesItsClip) {
    import({write("a.ase", asepriteFlipbook({"R", "G"}).tag("run", 0, 1).bytes())});
    workOn(0);
    save(asepriteFlipbook({"R", "G"}).tag("sprint", 0, 1));
    EXPECT_THAT(clips(), ElementsAre("sprint: 0 1"));
    expectWorkOn(0);
}

TEST_F(ChangedArt, SlicesFollowTheFileUntilTheArtistChangesThem) {
    const auto withSliceOf = [](int width) {
        return asepriteFlipbook({"RRR", "GGG"}).slice("hurt", {{0, {0, 0, width, 1}}});
    };
    import({write("a.ase", withSliceOf(2).bytes())});
    workOn(1);
    save(withSliceOf(3));
    EXPECT_EQ(frame(0).hitboxes.at(0).rect.width(), 3);
    expectWorkOn(1);
}

TEST_F(ChangedArt, NumberedFilesCanBeAddedAndRenumbered) {
    import({writePicture("s_1.png", "R"), writePicture("s_2.png", "G")});
    workOn(1);
    writePicture("s_2.png", "W");
    writePicture("s_3.png", "G");
    reload();
    EXPECT_THAT(frameNames(), ElementsAre("s_1", "s_2", "s_3"));
    expectWorkOn(2);
}

TEST_F(ChangedArt, ARepackedAtlasIsFollowedByName) {
    writePicture("p.png", "RG");
    import({write("a.atlas", "p.png\nw_1\nbounds:0,0,1,1\nw_2\nbounds:1,0,1,1\n")});
    workOn(1);
    writePicture("p.png", "BWK");
    write("a.atlas", "p.png\nw_2\nbounds:0,0,1,1\nw_1\nbounds:1,0,1,1\nw_0\nbounds:2,0,1,1\n");
    reload();
    EXPECT_THAT(frames(), ElementsAre("K", "W", "B"));
    expectWorkOn(2);
}

TEST_F(MissingArt, ShowsAPlaceholderAndCostsNoDataOnSave) {
    import({writePicture("a.png", "RRGG/RRGG")}, grid({2, 2}));
    workOn(1);
    const Project before = project;
    ASSERT_TRUE(QFile::remove(path("a.png")));
    reload();
    EXPECT_THAT(art.begin()->error, Says("a.png"));
    EXPECT_THAT(art.begin()->files, ElementsAre(path("a.png")));
    EXPECT_THAT(frames(), testing::Each(Says("??")));
    saveProject(project, path("p.kinesprite"));
    EXPECT_EQ(projectToJson(loadProject(path("p.kinesprite")), {}), projectToJson(before, {}));
}

TEST_F(MissingArt, HalfWrittenFilesDeleteNoFrames) {
    const QByteArray longer = gifFile({1, 1}, {{"R"}, {"G"}, {"B"}});
    import({write("a.gif", longer)});
    const Project before = project;
    for (qsizetype size = 0; size < longer.size() - 1; ++size) {
        write("a.gif", longer.first(size));
        reload();
        EXPECT_NE(art.begin()->error, "") << size << " bytes";
        EXPECT_TRUE(project == before) << size << " bytes";
    }
}

TEST_F(MissingArt, AMissingPageOrAHalfWrittenNumberedFileChangesNothing) {
    import({writePicture("p.png", "R"), writePicture("q.png", "G"),
            write("a.atlas", "p.png\na\nbounds:0,0,1,1\n\nq.png\nb\nbounds:0,0,1,1\n"),
            writePicture("s_1.png", "R"), writePicture("s_2.png", "G")});
    const Project before = project;
    ASSERT_TRUE(QFile::remove(path("q.png")));
    write("s_2.png", {});
    reload();
    EXPECT_EQ(project, before);
    EXPECT_THAT(art.value(project.sheets[0]->id).error, Says("q.png"));
    EXPECT_THAT(art.value(project.sheets[1]->id).error, Says("s_2.png"));
}

TEST_F(MissingArt, AFrameStaysThroughASaveAndComesBackWithItsArt) {
    for (const auto mode : {Slicing::Mode::Grid, Slicing::Mode::Manual}) {
        import({writePicture("a.png", "RGBW")}, grid({1, 1}));
        project.sheets[0].edit().slicing.mode = mode;
        workOn(1);
        repaint("RB");
        EXPECT_THAT(frames(), ElementsAre("R", "missing", "B", "missing"));
        EXPECT_EQ(checkProject(project, art).size(), 2);
        EXPECT_TRUE(saveProject(project, path("p.kinesprite")).contains(R"("version": 2)"));
        project = loadProject(path("p.kinesprite"));
        repaint("KB");
        EXPECT_THAT(frames(), ElementsAre("K", "missing", "B", "missing"));
        repaint("KGBW");
        EXPECT_THAT(frames(), ElementsAre("K", "G", "B", "W"));
        expectWorkOn(1);
        EXPECT_TRUE(saveProject(project, path("p.kinesprite")).contains(R"("version": 1)"));
    }
}

TEST_F(MissingArt, ATagKeepsTheStepOfAMissingFrameAndGoesOnFollowingTheArt) {
    import({write("a.ase", asepriteFlipbook({"R", "G", "B"}).tag("run", 0, 2).bytes())});
    workOn(1);
    save(asepriteFlipbook({"R", "B"}).tag("run", 0, 1));
    expectWorkOn(1);
    deleteFrames(project, {frame(1).id});
    save(asepriteFlipbook({"B", "R", "W"}).tag("run", 0, 2));
    EXPECT_THAT(frames(), ElementsAre("B", "R", "W"));
    EXPECT_THAT(clips(), ElementsAre("run: 0 1 2"));
}

TEST_F(MissingArt, SlicingAgainLeavesAMissingFrameAlone) {
    import({writePicture("a.png", "RGB")}, grid({1, 1}));
    workOn(1);
    repaint("RB");
    reslice(project, project.sheets[0]->id, {Slicing::Mode::Grid, {{2, 1}}}, {{0, 0, 2, 1}});
    EXPECT_THAT(frames(), ElementsAre("RB", "missing"));
    expectWorkOn(1);
}

TEST_F(ChangedArt, AFrameThatLeavesItsTagHandsOnItsEvents) {
    import({write("a.ase", asepriteFlipbook({"R", "G", "B"}).tag("run", 0, 2).bytes())});
    workOn(2);
    save(asepriteFlipbook({"R", "G", "B"}).tag("run", 0, 1));
    EXPECT_THAT(clips(), ElementsAre("run: 0 1"));
    EXPECT_THAT(clip().steps[1].events, ElementsAre("stamp"));
    EXPECT_THAT(warnings, ElementsAre(Says("stamp")));
}

TEST_F(ChangedArt, AStripWhoseBlankCellWasLeftOutDoesNotGainIt) {
    import({writePicture("a.png", "R.G")}, grid({1, 1}));
    deleteFrames(project, {frame(1).id});
    project.sheets[0].edit().slicing.mode = Slicing::Mode::Grid;
    repaint("R.B");
    EXPECT_THAT(frames(), ElementsAre("R", "B"));
}

TEST_F(MissingArt, AnAtlasThatStopsInMidLineDeletesNoFrames) {
    writePicture("p.png", "RG");
    import({write("a.atlas", "p.png\na\nbounds:0,0,1,1\nb\nbounds:1,0,1,1")});
    EXPECT_THAT(warnings, IsEmpty());
    write("a.atlas", "p.png\na\nbounds:0,0,1,1");
    reload();
    EXPECT_THAT(frameNames(), ElementsAre("a", "b"));
    EXPECT_THAT(art.begin()->error, Says("half written"));
}

TEST_F(MissingArt, ADeletedNumberedFileIsOneMissingFrameUntilTheArtistRemovesIt) {
    import(
        {writePicture("s_1.png", "R"), writePicture("s_2.png", "G"), writePicture("s_3.png", "B")});
    workOn(2);
    ASSERT_TRUE(QFile::remove(path("s_2.png")) && QFile::rename(path("s_3.png"), path("s_2.png")));
    reload();
    EXPECT_THAT(frames(), ElementsAre("R", "missing", "B"));
    EXPECT_THAT(frameNames(), ElementsAre("s_1", "s_2 (missing)", "s_2"));
    deleteFrames(project, {frame(1).id});
    ASSERT_TRUE(QFile::remove(path("s_1.png")));
    reload();
    EXPECT_THAT(frames(), ElementsAre("missing", "B"));
    expectWorkOn(1);
}

TEST_F(MissingArt, CanBeRelinked) {
    import({writePicture("old/s_1.png", "R"), writePicture("old/s_2.png", "G"),
            writePicture("old/tree.png", "B")});
    workOn(1);
    ASSERT_TRUE(QDir().rename(path("old"), path("new")));
    Sheet& sequence = editSheet(project, project.sheets[0]->id);
    sequence.paths = relinkedPaths(sequence, path("new/s_2.png"));
    Sheet& tree = editSheet(project, project.sheets[1]->id);
    tree.paths = findMovedArt(tree, path("new"));
    reload();
    EXPECT_THAT(frames(), ElementsAre("R", "G", "B"));
    expectWorkOn(1);
}

TEST_F(MissingArt, ArtPastTheLimitOnAllPixelsIsNotLoadedAndCostsNoData) {
    const QStringList files{writePicture("a.png", "RG/RG"), writePicture("b.png", "BW/BW"),
                            writePicture("c.png", "KR/KR")};
    EXPECT_THAT([&] { readArt(files, {.mostPixels = 11}); },
                testing::Throws<Error>(testing::Property(&Error::message, Says("c.png"))));
    import(files, {.mostPixels = 12});
    const Project before = project;
    const ArtLibrary loaded = loadProjectArt(project, nullptr, nullptr, nullptr, 11);
    const auto isRefused = [](const SheetArt& sheet) { return sheet.error.contains("limit"); };
    EXPECT_EQ(std::ranges::count_if(loaded, isRefused), 1);
    EXPECT_EQ(projectToJson(project, {}), projectToJson(before, {}));
}

TEST_F(MissingArt, PlaceholdersStaySmallWhateverTheProjectDeclares) {
    for (int i = 0; i < 20; ++i) {
        addGridSheet(project, QString::number(i), 1, {16384, 16384});
    }
    reload();
    for (const SheetArt& placeholder : std::as_const(art)) {
        EXPECT_LE(placeholder.image.keptPixels(), 1 << 18);
    }
}

} // namespace
} // namespace ks::test
