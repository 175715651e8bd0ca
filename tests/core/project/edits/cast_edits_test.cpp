#include "project/edits/clip_edits.h"
#include "project/edits/copies.h"
#include "project/edits/folder_edits.h"
#include "project/edits/frame_edits.h"
#include "project/edits/library_edits.h"
#include "project/files/project_file.h"
#include "project/queries/playable.h"
#include "project/queries/skins.h"
#include "tests/core/project/cast_fixture.h"
#include "tests/support/common/failures.h"
#include "tests/support/common/random_cast.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using CastEdits = CastFixture;

TEST_F(CastEdits, DeletingAFrameOfOneFacingTakesTheStepFromAll) {
    EXPECT_THAT(usersOf(project, {down[1]}), ElementsAre(walk));
    deleteFrames(project, {down[1]});
    EXPECT_THAT(frameIds(*findClip(project, walk)),
                testing::UnorderedElementsAre(up[0], up[2], down[0], down[2]));
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(CastEdits, DeletingTheSheetOfOneFacingKeepsTheOthers) {
    deleteItems(project, {sheetOf(up[0])});
    EXPECT_THAT(findClip(project, walk)->facings, ElementsAre(90));
    EXPECT_EQ(frameIds(*findClip(project, walk)), down);
    EXPECT_EQ(findSkin(project, shirt)->art.size(), 2);
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(CastEdits, ASlotGoesWhenItsLastSkinLosesAllItsSheets) {
    project.slotOrder = slotsOf(project);
    const Skin doomed = *findSkin(project, shirt);
    ASSERT_TRUE(project.slotOrder.contains(doomed.slot));
    for (const SkinArt& each : doomed.art) {
        deleteItems(project, {each.sheet});
    }
    EXPECT_EQ(findSkin(project, shirt), nullptr);
    EXPECT_FALSE(slotsOf(project).contains(doomed.slot));
}

TEST_F(CastEdits, MergingAndSlicingAgainReachEveryFacing) {
    mergeFrames(project, {down[0], down[1]});
    ASSERT_EQ(findClip(project, walk)->steps.size(), 3);
    EXPECT_THAT(findClip(project, walk)->steps[1].otherFrames, ElementsAre(down[0]));
    reslice(project, sheetOf(down[0]), {Slicing::Mode::Manual}, {{0, 0, 32, 16}});
    EXPECT_EQ(findClip(project, walk)->steps.size(), 2);
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(CastEdits, StepsKeepTheirFacingsOnlyInAClipThatHasThem) {
    const std::vector<Step> steps =
        pasteSteps(project, copyOfSteps(project, findClip(project, walk)->steps));
    insertSteps(project, walk, 0, steps);
    insertSteps(project, idle, 0, steps);
    EXPECT_THAT(findClip(project, walk)->steps[0].otherFrames, ElementsAre(down[0]));
    EXPECT_EQ(project.skins[0]->art.size(), 3);
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(CastEdits, DeletingAClipTakesItsStatesAndTheirBridges) {
    EXPECT_THAT(usersOf(project, {walk}), ElementsAre(hero));
    deleteItems(project, {walk});
    EXPECT_EQ(*findCharacter(project, hero),
              (Character{hero, "Hero/hero", {{"idle", idle}}, {{"idle", "", idle}}}));
}

TEST_F(CastEdits, AFolderHoldsItsCharactersAndASkinGoesWithItsLastSheet) {
    renameFolder(project, "Hero", "Cast/Knight");
    EXPECT_EQ(nameOf(project, hero), "Cast/Knight/hero");
    editSkin(project, shirt).colors = {{0xff000000, 0xffffffff}};
    project.exportTargets.push_back({.format = "json", .path = "/a.json", .wear = {"shirt"}});
    project.skins.emplace_back(
        Skin{.id = project.takeId(), .name = "poisoned", .colors = {{0xff000000, 0xff00ff00}}});
    deleteFolder(project, "Cast");
    EXPECT_THAT(project.characters, IsEmpty());
    ASSERT_EQ(project.skins.size(), 1);
    EXPECT_EQ(project.skins[0]->name, "poisoned");
    EXPECT_THAT(project.exportTargets.at(0).wear, IsEmpty());
}

TEST_F(CastEdits, ACharacterSharesItsNameWithNothingAndIsPlayedByNothing) {
    EXPECT_THAT(errorOf([&] { renameItem(project, walk, "Hero/hero"); }), HasSubstr("character"));
    EXPECT_THAT(errorOf([&] { addAnimation(project, "a", hero); }), HasSubstr("character"));
    EXPECT_THAT(errorOf([&] { renameItems(project, {{hero, "Hero/walk"}}); }),
                HasSubstr("character"));
}

TEST_F(CastEdits, APastedCharacterBringsItsFacingsAndSkinsOnlyWhereTheyAreNew) {
    const QByteArray copy = copyOfItems(project, {hero});
    const Id twin = pasteItems(project, copy).at(0);
    EXPECT_EQ(findCharacter(project, twin)->states, findCharacter(project, hero)->states);
    EXPECT_EQ(project.skins.size(), 1);

    project = {};
    addFlipbook(project, "other", 30);
    const Id pasted = pasteItems(project, copy).at(0);
    const Clip& clip = *findClip(project, findCharacter(project, pasted)->states[0].plays);
    EXPECT_EQ(nameOf(project, clip.steps[2].frameFacing(1)), "Hero/down_2");
    const SkinArt* art =
        findSkinArt(*findSkin(project, QString("shirt")), sheetOf(clip.steps[2].frameFacing(1)));
    ASSERT_NE(art, nullptr);
    EXPECT_THAT(art->paths, ElementsAre("/shirt/Hero/down.png"));
    EXPECT_GT(art->id, pasted);
    EXPECT_THAT(slotsOf(project), ElementsAre("shirt", "body"));
    EXPECT_THAT(problems(), IsEmpty());
}

TEST(RandomCastEdits, NoDeletionOrPasteBreaksALink) {
    const auto expectWhole = [](const Project& project) {
        for (const Problem& problem : checkProject(project)) {
            EXPECT_FALSE(problem.kind == Problem::Kind::BrokenLink &&
                         problem.severity == Problem::Severity::Error)
                << qPrintable(problem.message);
        }
    };
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        SCOPED_TRACE(seed);
        Project project = randomCast(seed);
        std::vector<Id> items;
        for (auto& sheet : project.sheets) {
            sheet.edit().paths = QStringList{'/' + QString::number(sheet->id) + ".png"};
            items.push_back(sheet->id);
            std::ranges::copy(frameIds(*sheet), std::back_inserter(items));
        }
        for (const Playable& playable : playablesOf(project)) {
            items.push_back(playable.id);
            Project other;
            pasteItems(other, copyOfItems(project, {playable.id}));
            expectWhole(other);
        }
        for (const Id item : items) {
            Project less = project;
            deleteItems(less, {item});
            expectWhole(less);
        }
    }
}

TEST_F(CastEdits, AfterAMergeSkinsAndCharactersLinkToTheirOwnSide) {
    const auto branch = [](const QString& who) {
        Project side;
        const Id clip = addFlipbook(side, "Idle", 2);
        side.sheets[0].edit().paths = QStringList{'/' + who + ".png"};
        side.skins.emplace_back(Skin{.id = side.takeId(),
                                     .name = who,
                                     .art = {{side.takeId(), side.sheets[0]->id, {"/skin.png"}}}});
        side.characters.emplace_back(Character{side.takeId(), who, {{"idle", clip}}});
        return nlohmann::json::parse(projectToJson(side, {}).toStdString());
    };
    nlohmann::json all = branch("ours");
    const nlohmann::json theirs = branch("theirs");
    for (const char* list : {"sheets", "clips", "skins", "characters"}) {
        all[list].push_back(theirs[list][0]);
    }
    project = projectFromJson(QByteArray::fromStdString(all.dump()), "game.kinesprite");
    for (const std::size_t side : {0, 1}) {
        EXPECT_EQ(project.skins[side]->art[0].sheet, project.sheets[side]->id);
        EXPECT_EQ(project.characters[side]->states[0].plays, project.clips[side]->id);
    }
    EXPECT_NE(project.skins[0]->art[0].id, project.skins[1]->art[0].id);
}

} // namespace
} // namespace ks::test
