#include "formats/import/folder_import.h"
#include "formats/import/skin_import.h"
#include "project/art/dressing.h"
#include "project/checks/check.h"
#include "project/edits/clip_edits.h"
#include "project/edits/library_edits.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "tests/core/formats/import/import_fixture.h"
#include "tests/support/art_files/aseprite_file.h"
#include "tests/support/common/failures.h"

#include <QDir>

namespace ks::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using enum SkinFile::State;

class SkinImport : public ImportFixture {
protected:
    void importFolder(const QString& folder, const ImportOptions& options = grid({1, 1})) {
        art.insert(addArt(project, readArtByFolders({path(folder)}, options)).art);
    }

    void writeRun(const QString& stem, const QStringList& pictures, int first = 0) const {
        for (const QString& letters : pictures) {
            writePicture(stem + QString::number(first++) + ".png", letters);
        }
    }

    SkinPlan plan(const QString& name, const SkinOptions& options = {}) const {
        return planSkin(project, art, {path(name)}, options);
    }

    /// Each row as "label > sheet".
    QStringList rowsOf(const SkinPlan& plan) const {
        QStringList rows;
        for (const SkinFile& file : plan.files) {
            rows << file.label + " > " + nameOf(project, file.sheet);
        }
        return rows;
    }

    /// What the skin shows in each frame of the first sheet.
    QStringList shownBy(Id skin) const {
        Recolorer recolorer;
        const auto pictures = skinPictures(project, art, *findSkin(project, skin), recolorer);
        QStringList letters;
        if (const auto found = pictures.find(project.sheets[0]->id); found != pictures.end()) {
            for (const Frame& each : project.sheets[0]->frames) {
                letters << lettersOf(cutFrame(found->picture, found->cut(each)));
            }
        }
        return letters;
    }

    QStringList problems() const {
        QStringList messages;
        for (const Problem& problem : checkProject(project, art)) {
            messages << problem.message;
        }
        return messages;
    }

    /// Each skin as "slot: name".
    QStringList addTree(const QString& folder) {
        QStringList skins;
        for (const Id id : addSkins(project, art, planSkins(project, art, {path(folder)}))) {
            skins << findSkin(project, id)->slot + ": " + nameOf(project, id);
        }
        return skins;
    }
};

TEST_F(SkinImport, MatchesWholePartsOfThePathLessHintAndCase) {
    for (const char* name : {"Jump (1x1)", "Wall Jump (1x1)", "air/Hit", "ground/Hit", "Idle"}) {
        writePicture(QString("Knight/%1.png").arg(name), "RG");
    }
    importFolder("Knight");
    for (const char* name : {"JUMP_1x1.png", "air/hit.png", "Dance.png", "Wall Jump.png"}) {
        writePicture(QString("Mage/") + name, name[0] == 'W' ? "BWB" : "BW");
    }
    const SkinPlan mage = plan("Mage");
    EXPECT_THAT(rowsOf(mage),
                ElementsAre("air/hit.png > Knight/air/Hit", "Dance.png > ",
                            "JUMP_1x1.png > Knight/Jump", "Wall Jump.png > Knight/Wall Jump"));
    EXPECT_THAT(mage.files[1].problem, Says("Dance.png: it matches no sheet"));
    EXPECT_EQ(mage.files[3].state, Misfit);
    EXPECT_THAT(mage.files[3].problem, AllOf(Says("Wall Jump.png"), Says("3x1"), Says("2x1")));
    ASSERT_EQ(lackingSheets(project, mage).size(), 1);
    EXPECT_EQ(nameOf(project, lackingSheets(project, mage)[0]), "Knight/Idle");

    EXPECT_THAT(shownBy(addSkin(project, art, mage)), ElementsAre("B", "W"));
    EXPECT_THAT(problems(), ElementsAre(AllOf(Says("Wall Jump.png"), Says("3x1"), Says("2x1")),
                                        Says("\"Mage\" has no art for \"Knight/Idle\".")));
}

TEST_F(SkinImport, SeveralMatchesAreSettledByAFolderOrByHand) {
    for (const char* name : {"cast/Knight/Run.png", "cast/Orc/Run.png", "Mage/Run.png"}) {
        writePicture(name, "RG");
    }
    importFolder("cast");
    SkinPlan mage = plan("Mage");
    EXPECT_EQ(mage.files[0].state, Ambiguous);
    EXPECT_THAT(mage.files[0].problem, Says(R"("cast/Knight/Run", "cast/Orc/Run")"));
    const Project before = project;
    EXPECT_THAT(errorOf([&] { addSkin(project, art, mage); }), HasSubstr("no file for any sheet"));
    EXPECT_EQ(project, before);

    EXPECT_THAT(rowsOf(plan("Mage", {"cast/Orc"})), ElementsAre("Run.png > cast/Orc/Run"));
    putSkinFile(
        mage, readSkinFile(project, art, mage.files[0].candidates[0], mage.files[0].paths.front()));
    EXPECT_EQ(mage.files[0].state, Fits);
    EXPECT_THAT(shownBy(addSkin(project, art, mage)), ElementsAre("R", "G"));
}

TEST_F(SkinImport, MendingASkinKeepsItsColoursAndGivesItsSheetsKey) {
    writePicture("Knight/Idle.png", "RKG");
    writePicture("Knight/Run.png", "RKG");
    importFolder("Knight", {.slicing = Slicing{}, .key = qRgb(0, 0, 0)});
    renameItem(project, project.sheets[0]->id, "Knight/standing");
    writePicture("Mage/Idle.png", "BKB");
    const Id skin = addSkin(project, art, plan("Mage"));
    EXPECT_THAT(shownBy(skin), ElementsAre("B.B"));

    editSkin(project, skin).colors = {{qRgb(255, 255, 255), qRgb(0, 255, 0)}};
    SkinPlan mended = planOfSkin(project, art, *findSkin(project, skin));
    putSkinFile(mended, readSkinFile(project, art, project.sheets[0]->id,
                                     writePicture("other.png", "KWK")));
    mended.leftOut = lackingSheets(project, mended);
    EXPECT_EQ(addSkin(project, art, mended), skin);
    EXPECT_THAT(shownBy(skin), ElementsAre(".G."));
    reload();
    EXPECT_THAT(shownBy(skin), ElementsAre(".G."));
    EXPECT_THAT(problems(), IsEmpty());
    EXPECT_THAT(
        errorOf([&] { readSkinFile(project, art, project.sheets[0]->id, write("bad.png", "x")); }),
        HasSubstr("bad.png"));
}

TEST_F(SkinImport, ARunLinesUpFrameByFrameAtAnyScale) {
    // Runs of these two sizes are laid out in rows of different lengths.
    QStringList own;
    QStringList large;
    for (int i = 0; i < 13; ++i) {
        own << QString("RGBW").mid(i % 3, 2);
        const QString row = i == 4 ? QString("......") : QString("WKRGBWKRGBWKRGBWKRGB").mid(i, 6);
        large << row + "/....../" + row;
    }
    writeRun("Knight/walk_", own);
    importFolder("Knight", whole());
    writeRun("Sword/walk_", large, 1);
    const Id skin = addSkin(project, art, plan("Sword"));
    EXPECT_EQ(shownBy(skin), large);
    reload();
    EXPECT_EQ(shownBy(skin), large);
    EXPECT_THAT(problems(), IsEmpty());

    // The picture that these are laid out on keeps its size.
    QFile::remove(path("Sword/walk_3.png"));
    reload();
    EXPECT_THAT(shownBy(skin), IsEmpty());
    EXPECT_THAT(problems(), ElementsAre(AllOf(Says("walk_1.png"), Says("is 12"), Says("is 13"))));

    writePicture("Sword/walk_3.png", "RG");
    reload();
    EXPECT_THAT(shownBy(skin), IsEmpty());
    EXPECT_THAT(problems(), ElementsAre(Says("its frame \"walk_3\" is 2x1")));
}

TEST_F(SkinImport, NumberedSheetsStayApartAndARunMayBeNamedByItsFolder) {
    writeRun("Knight/attack", {"RG", "GR"}, 1);
    importFolder("Knight");
    writeRun("Knight/die/", {"R", "G"});
    art.insert(
        addArt(project, readNewArt(project, {path("Knight/die/0.png"), path("Knight/die/1.png")}))
            .art);
    writeRun("Mage/attack", {"BW", "WB"}, 1);
    writeRun("Mage/die/", {"B", "W"});
    const SkinPlan mage = plan("Mage");
    EXPECT_THAT(rowsOf(mage), ElementsAre("attack1.png > Knight/attack1",
                                          "attack2.png > Knight/attack2", Says("> Knight/die")));
    EXPECT_EQ(mage.count(Fits), 3);
    EXPECT_THAT(addTree("Mage"), ElementsAre("body: Mage"));
}

TEST_F(SkinImport, AnAtlasIsPairedByItsNamesHoweverItIsPacked) {
    const auto writeAtlas = [&](const QString& folder, const QString& letters,
                                const QStringList& names) {
        QString xml = R"(<TextureAtlas imagePath="hero.png">)";
        for (int x = 0; x < names.size(); ++x) {
            xml += QString(R"(<SubTexture name="%1" x="%2" y="0" width="1" height="1"/>)")
                       .arg(names[x])
                       .arg(x);
        }
        write(folder + "/hero.xml", xml.toUtf8() + "</TextureAtlas>");
        writePicture(folder + "/hero.png", letters);
    };
    writeAtlas("Knight", "RRR", {"knight_idle0", "knight_run0", "knight_run1"});
    importFolder("Knight", whole());
    writeAtlas("Mage", "BGW", {"mage_run1", "mage_idle0", "mage_run0"});
    EXPECT_THAT(rowsOf(plan("Mage")), ElementsAre("hero.xml > Knight/hero"));
    EXPECT_THAT(shownBy(addSkin(project, art, plan("Mage"))), ElementsAre("G", "W", "B"));

    writeAtlas("Orc", "BGW", {"orc_idle0", "orc_idle1", "orc_run0"});
    EXPECT_THAT(plan("Orc").files[0].problem, AllOf(Says("orc_idle1"), Says("knight_run0")));
}

TEST_F(SkinImport, OtherLayersOfTheSheetsOwnFileAreASkin) {
    AsepriteFile file({2, 1});
    file.frame()
        .layer({"body"})
        .layer({"hat", 0})
        .cel({0}, pictureOf("R."))
        .cel({1}, pictureOf(".B"));
    file.frame().cel({0}, pictureOf("G."));
    import({write("hero.aseprite", file.bytes())});
    const Id skin = addSkin(project, art, plan("hero.aseprite", {.layers = QStringList{"hat"}}));
    EXPECT_THAT(findSkin(project, skin)->art[0].paths, IsEmpty());
    reload();
    EXPECT_THAT(shownBy(skin), ElementsAre(".B", ".."));
    EXPECT_THAT(plan("hero.aseprite", {.layers = QStringList{"cap"}}).files[0].problem,
                Says("none of the layers \"cap\""));
}

TEST_F(SkinImport, ATreeBecomesSlotsAndSkinsInTheirUsualOrder) {
    for (const char* name : {"Walk", "moves/Slash"}) {
        for (const char* body : {"body/Pale", "body/Dark"}) {
            writePicture(QString("doll/%1/%2.png").arg(body, name), "RRRR");
        }
        for (const char* piece : {"hair/Red", "head/Pale", "shirt/Red", "sword-behind/Steel"}) {
            writePicture(QString("doll/%1/%2.png").arg(piece, name), "B...");
        }
    }
    importFolder("doll/body/Pale", whole());
    const Project bare = project;
    EXPECT_THAT(addTree("doll"),
                ElementsAre("sword-behind: sword-behind/Steel", "body: body/Dark",
                            "head: head/Pale", "shirt: shirt/Red", "hair: hair/Red"));
    EXPECT_THAT(slotsOf(project), ElementsAre("sword-behind", "body", "head", "shirt", "hair"));
    EXPECT_THAT(problems(), IsEmpty());
    const Project dressed = project;
    addTree("doll");
    EXPECT_EQ(project, dressed);

    project = bare;
    EXPECT_THAT(addTree("doll/hair"), ElementsAre("hair: hair/Red"));
    EXPECT_THAT(addTree("doll/head/Pale"), ElementsAre("head: head/Pale"));
    EXPECT_THAT(slotsOf(project), ElementsAre("body", "head", "hair"));
    EXPECT_THAT(addTree("doll/body/Pale"), IsEmpty());
}

TEST_F(SkinImport, ArtBesideTheSheetsOwnIsABodyOnlyIfItCoversThem) {
    writePicture("cast/Knight/Run.png", "RRRR");
    writePicture("cast/Mage/Run.png", "BBB.");
    writePicture("cast/hat/Run.png", "G...");
    importFolder("cast/Knight", whole());
    EXPECT_THAT(addTree("cast"), ElementsAre("body: Mage", "hat: hat"));
}

TEST_F(SkinImport, AFileOfAnyNameMayBeGivenForOneSheet) {
    import({writePicture("hero.png", "RG"), writePicture("coin.png", "RG")}, grid({1, 1}));
    const QStringList file{writePicture("downloads/hero_blue.png", "BB")};
    EXPECT_THAT(planSkins(project, art, file), IsEmpty());
    const std::vector<SkinPlan> plans = planSkins(project, art, file, {"hero"});
    ASSERT_EQ(plans.size(), 1);
    EXPECT_EQ(plans[0].name, "hero_blue");
    EXPECT_EQ(plans[0].slot, "body");
    EXPECT_THAT(rowsOf(plans[0]), ElementsAre("hero_blue.png > hero"));
}

TEST_F(SkinImport, ACellThatOnlyASkinFillsBecomesAFrameAndStaysOne) {
    writePicture("Sword/Swing.png", "R.G/.B.");
    importFolder("Sword");
    addClip(project, "top", {frame(0).id, frame(1).id});
    writePicture("Arm/Swing.png", "WKW/KW.");
    SkinPlan arm = plan("Arm");
    EXPECT_THAT(arm.warnings, ElementsAre(Says("cells that are blank")));
    addSkin(project, art, arm);
    EXPECT_EQ(frames().size(), 3);

    arm.slot = "arm";
    const Id skin = addSkin(project, art, arm);
    EXPECT_THAT(shownBy(skin), ElementsAre("W", "K", "W", "K", "W"));
    EXPECT_THAT(clips(), ElementsAre("Sword/Swing: 0 1 2 3 4", "top: 0 1 2"));
    writePicture("Sword/Swing.png", "W.G/.B.");
    reload();
    EXPECT_THAT(frames(), ElementsAre("W", ".", "G", ".", "B"));
}

TEST_F(SkinImport, SkinsCountTowardsTheBudgetAfterTheSheets) {
    writePicture("Knight/Run.png", "RG");
    writePicture("Mage/Run.png", "BW");
    importFolder("Knight");
    addSkin(project, art, plan("Mage"));
    art = loadProjectArt(project, nullptr, nullptr, nullptr, 3);
    EXPECT_THAT(problems(), ElementsAre(AllOf(Says("skin \"Mage\""), Says("3 pixels in all"))));
}

TEST_F(SkinImport, SkinsAreNoNewArtAndAreRelinkedWithTheirSheet) {
    writePicture("cast/Knight/Run.png", "RG");
    importFolder("cast");
    writePicture("cast/Mage/Run.png", "BW");
    const auto newFiles = [&] {
        return scanLinkedFolders(project, art, [](const QString&) { return false; }).newFiles;
    };
    EXPECT_EQ(newFiles().size(), 1);
    const Id skin = addSkin(project, art, plan("cast/Mage"));
    EXPECT_THAT(newFiles(), IsEmpty());

    ASSERT_TRUE(QDir().rename(path("cast"), path("moved")));
    relinkSheet(project, project.sheets[0]->id, path("moved/Knight/Run.png"));
    reload();
    EXPECT_THAT(shownBy(skin), ElementsAre("B", "W"));

    ASSERT_TRUE(QDir().rename(path("moved/Mage"), path("Mage")));
    reload();
    EXPECT_THAT(problems(), ElementsAre(AllOf(Says("cannot be read"), Says("moved/Mage/Run.png"))));
    addTree("Mage");
    EXPECT_EQ(project.skins.size(), 1);
    EXPECT_THAT(shownBy(skin), ElementsAre("B", "W"));
}

TEST_F(SkinImport, ANewColumnBecomesAStepOfEveryFacing) {
    import({writePicture("walk.png", "RG/BW")}, grid({1, 1}));
    Clip& walk = project.clips[0].edit();
    walk.facings = {270, 90};
    walk.steps = {{.frame = frame(0).id, .otherFrames = {frame(2).id}},
                  {.frame = frame(1).id, .otherFrames = {frame(3).id}}};
    const Project two = project;
    writePicture("walk.png", "RKG/BrW");
    reload();
    ASSERT_THAT(clips(), ElementsAre("walk: 0 1 2"));
    for (std::size_t step = 0; step < 3; ++step) {
        EXPECT_THAT(clip().steps[step].otherFrames, ElementsAre(frame(3 + step).id));
    }
    project = two;
    writePicture("walk.png", "RGK/BW.");
    reload();
    EXPECT_EQ(clip().steps, two.clips[0]->steps);
}

} // namespace
} // namespace ks::test
