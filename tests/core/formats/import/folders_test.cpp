#include "formats/import/folder_import.h"
#include "project/edits/folder_edits.h"
#include "project/edits/library_edits.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "slicing/detect/name_hint.h"
#include "tests/core/formats/import/import_fixture.h"
#include "tests/support/common/cast_art.h"

namespace ks::test {
namespace {

class Folders : public ImportFixture {
protected:
    void importByFolders(const QStringList& paths) {
        art.insert(addArt(project, readArtByFolders(paths)).art);
    }

    QStringList clipNames() const {
        QStringList names;
        for (const auto& each : project.clips) {
            names << each->name;
        }
        return names;
    }

    QStringList newFiles() const {
        return scanLinkedFolders(project, art,
                                 [](const QString& file) { return file.endsWith("page.png"); })
            .newFiles;
    }

    /// An Aseprite atlas of two frames, with a tag on each.
    QString writeTagged(const QString& first, const QString& second) const {
        savePicture(walkerStrip(2), path("art/knight.png"));
        const QString frame =
            R"({"filename": "knight %1", "frame": {"x": %2, "y": 0, "w": 32, "h": 32}, "duration": 80})";
        const QString tag = R"({"name": "%2", "from": %1, "to": %1})";
        const QString tags =
            tag.arg(0).arg(first) + (second.isEmpty() ? QString() : ',' + tag.arg(1).arg(second));
        return write(
            "art/knight.json",
            QString(R"({"frames": [%1, %2], "meta": {"image": "knight.png", "frameTags": [%3]}})")
                .arg(frame.arg(0).arg(0), frame.arg(1).arg(32), tags)
                .toUtf8());
    }
};

TEST(SizeHints, LeaveTheName) {
    for (const auto& [name, rest] : {std::pair("Idle (46x30)", "Idle"),
                                     {"run_32x32", "run"},
                                     {"walk_strip8", "walk"},
                                     {"16x16_coin", "coin"},
                                     {"Hit 1 (36x30)", "Hit 1"},
                                     {"boom_64x64px_big", "boom_big"},
                                     {"32x32", "32x32"},
                                     {"airstrip2", "airstrip2"}}) {
        EXPECT_EQ(withoutSizeHint(name), rest);
    }
}

TEST_F(Folders, NameThingsByTheirPath) {
    savePicture(walkerStrip(4), path("art/Bat/Idle (32x32).png"));
    for (const QString file :
         {"art/Imp/walk_0.png", "art/Imp/walk_1.png", "art/Imp/die/0.png", "art/Imp/die/1.png"}) {
        savePicture(walkerStrip(1, int(qHash(file) % 100)), path(file));
    }
    writeTagged("attack", "block");
    importByFolders({path("art"), savePicture(walkerStrip(3), path("loose_strip3.png"))});
    EXPECT_THAT(clipNames(),
                testing::UnorderedElementsAre("art/Bat/Idle", "art/Imp/walk", "art/Imp/die",
                                              "art/knight/attack", "art/knight/block", "loose"));
    EXPECT_THAT(frameNames(), testing::Contains("art/Imp/walk_1"));
    EXPECT_THAT(project.linkedFolders, ElementsAre(LinkedFolder{"art", path("art")}));
}

TEST_F(Folders, KeepAHintThatTellsTwoFilesApart) {
    savePicture(walkerStrip(4), path("art/coin_32x32.png"));
    savePicture(walkerStrip(4).scaledToHeight(16), path("art/coin_16x16.png"));
    importByFolders({path("art")});
    EXPECT_THAT(clipNames(), ElementsAre("art/coin_16x16", "art/coin_32x32"));
}

TEST_F(Folders, HoldTheTagsThatTheArtGainsOrRenames) {
    writeTagged("attack", {});
    importByFolders({path("art")});
    writeTagged("slash", "block");
    reload();
    EXPECT_THAT(clipNames(), ElementsAre("art/knight/slash", "art/knight/block"));
}

TEST_F(Folders, OfferOnlyWhatIsNew) {
    writeCast(path("cast"));
    writeNumberedRuns(path("cast/Runs"), 3);
    importByFolders({path("cast")});
    EXPECT_THAT(newFiles(), IsEmpty());

    deleteItems(project, {project.sheets.front()->id});
    writeNumberedRuns(path("cast/Runs"), 4);
    write("cast/notes.txt", "no art");
    savePicture(walkerStrip(2), path("cast/page.png"));
    const QString dash = savePicture(walkerStrip(5), path("cast/Heroes/Monk/Dash.png"));
    const QString wolf = savePicture(walkerStrip(5), path("cast/Enemies/Wolf/Run.png"));
    EXPECT_THAT(newFiles(), ElementsAre(wolf, dash));

    skipFiles(project, {wolf});
    project =
        projectFromJson(saveProject(project, path("game.kinesprite")), path("game.kinesprite"));
    EXPECT_THAT(newFiles(), ElementsAre(dash));
}

TEST_F(Folders, TakeNewFilesWhereTheirNeighboursWent) {
    importByFolders({writeCast(path("cast"))});
    renameFolder(project, "cast/Heroes/Monk", "Friar");
    renameFolder(project, "cast", "game");
    savePicture(walkerStrip(5), path("cast/Heroes/Monk/Dash (32x32).png"));
    savePicture(walkerStrip(5), path("cast/Enemies/Wolf/Run.png"));
    addArt(project, readNewArt(project, newFiles()));
    EXPECT_THAT(clipNames().last(2), ElementsAre("game/Enemies/Wolf/Run", "Friar/Dash"));
}

TEST_F(Folders, StayLinkedWhenTheProjectLiesInThem) {
    importByFolders({writeCast(path("cast"))});
    saveProject(project, path("cast/game.kinesprite"));
    EXPECT_EQ(loadProject(path("cast/game.kinesprite")).linkedFolders, project.linkedFolders);
}

} // namespace
} // namespace ks::test
