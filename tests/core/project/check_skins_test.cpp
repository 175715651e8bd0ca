#include "runtime/limits.h"
#include "tests/core/project/cast_fixture.h"

#include <cmath>

namespace ks::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using CheckSkins = CastFixture;

TEST_F(CheckSkins, OneWarningNamesAllThatASkinLacksUnlessItIsMeantTo) {
    addGridSheet(project, "Props/coin", 1);
    EXPECT_THAT(problems(), IsEmpty());
    editSkin(project, shirt).art.resize(1);
    EXPECT_THAT(problems(), ElementsAre(R"(Skin "shirt" has no art for "Hero/up", "Hero/down".)"));
    const Problem problem = checkProject(project).at(0);
    EXPECT_EQ(problem.severity, Problem::Severity::Warning);
    EXPECT_EQ(problem.skin, shirt);
    EXPECT_EQ(problem.sheet, sheetOf(up[0]));
    for (const Id frame : {up[0], down[0]}) {
        editSkin(project, shirt).art.push_back({project.takeId(), sheetOf(frame)});
    }
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(CheckSkins, ArtOfTheWrongSizeIsAWarningAndUnreadableArtAnError) {
    ArtLibrary art = paintArt(project);
    const std::vector<SkinArt>& pictures = findSkin(project, shirt)->art;
    const QImage picture(96, 32, QImage::Format_RGBA8888);
    art[pictures[0].id] = art[pictures[1].id] = {picture, picture};
    art[pictures[2].id] = {.error = "down.png: it is cut short"};
    EXPECT_THAT(problems(art), ElementsAre(HasSubstr("down.png: it is cut short"),
                                           AllOf(HasSubstr("/shirt/Hero/idle.png"),
                                                 HasSubstr("96x32"), HasSubstr("32x16"))));
    EXPECT_EQ(checkProject(project, art).at(0).severity, Problem::Severity::Error);
    EXPECT_EQ(checkProject(project, art).at(1).severity, Problem::Severity::Warning);
}

TEST_F(CheckSkins, NamesAndLinksMustHold) {
    project.brokenLinks = {{900, "gone"}, {901, "lost"}};
    project.skins.emplace_back(
        Skin{.id = project.takeId(), .name = "shirt", .art = {{.sheet = 900}}});
    project.skins.emplace_back(Skin{.id = project.takeId()});
    editClip(project, walk).steps[0].otherFrames = {901};
    editClip(project, walk).steps[2].otherFrames.push_back(down[0]);
    project.exportTargets.push_back({.format = "json", .path = "/a.json", .wear = {"hat"}});
    project.cues.push_back({.event = "step", .plays = hero});
    const std::vector<std::string> found = problems();
    for (const char* words :
         {"Two skins are named \"shirt\"", "A skin has no name", "the sheet \"gone\"",
          "the frame \"lost\"", "Step 2 of clip \"Hero/walk\" has 3 frames",
          "wears the skin \"hat\"", "plays the character \"Hero/hero\""}) {
        EXPECT_THAT(found, Contains(HasSubstr(words)));
    }
}

TEST_F(CheckSkins, ASocketThatOneFacingLacksIsFound) {
    editFrames(project, {up[0], up[1], up[2], down[0], down[2]},
               [](Frame& frame) { frame.sockets = {{"hand"}}; });
    addTree(project, "armed",
            node(CompositeNode{},
                 {node(ClipNode{walk}), node(AttachNode{.plays = idle, .socket = "hand"})}));
    const std::vector<Problem> found = checkProject(project);
    const auto problem = std::ranges::find(found, Problem::Kind::MissingSocket, &Problem::kind);
    ASSERT_NE(problem, found.end());
    EXPECT_EQ(problem->frame, down[1]);
}

TEST_F(CheckSkins, EachLimitIsRefusedByName) {
    const Project good = project;
    const auto expectRefused = [&](const char* words) {
        EXPECT_THAT(problems(), ElementsAre(HasSubstr(words)));
        project = good;
    };
    editClip(project, walk).facings.resize(limits::kFacings + 1);
    expectRefused("the number of facings");
    editClip(project, walk).facings[1] = NAN;
    expectRefused("a facing");
    editClip(project, walk).steps.resize(limits::kSteps / 2, {up[0]});
    expectRefused("the number of steps");
    for (int slot = 0; slot < limits::kSlots; ++slot) {
        project.slotOrder << QString::number(slot);
    }
    expectRefused("the number of slots");
    project.skins.resize(limits::kSkins + 1, project.skins[0]);
    expectRefused("the number of skins");
    project.sheets[0].edit().frames.resize(200);
    project.skins.resize(limits::kSkins, project.skins[0]);
    expectRefused("the number of frames of all skins");
    editSkin(project, shirt).slot.fill('x', limits::kNameBytes + 1);
    expectRefused("longer than");
    editCharacter(project, hero).states.resize(limits::kStates + 1);
    expectRefused("the number of states");
    editCharacter(project, hero).bridges.resize(limits::kBridges + 1);
    expectRefused("the number of bridges");
    for (int input = 0; input < limits::kInputs; ++input) {
        editCharacter(project, hero).states[1].when.push_back({QString::number(input), 0});
    }
    expectRefused("the number of inputs");
    editCharacter(project, hero).states[0].when[0].below = INFINITY;
    expectRefused("state \"walk\": below");
}

} // namespace
} // namespace ks::test
