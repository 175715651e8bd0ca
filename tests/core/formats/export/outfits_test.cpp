#include "compile/footage/footage.h"
#include "compile/pack_reader.h"
#include "formats/export/export_parts.h"
#include "formats/export/flattening.h"
#include "project/support/name_lists.h"
#include "tests/core/formats/export/export_test.h"
#include "tests/support/common/failures.h"

namespace ks::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr QRgb kRedCloth = 0xffff0000;
constexpr QRgb kBlueCloth = 0xff0000ff;

/// The clip "hero/walk" has two steps, and faces down and right with frames of 16 x 16.
class Outfits : public ExportTest {
protected:
    Outfits() {
        Clip& clip = editClip(project, walk);
        clip.facings = {90, 0};
        clip.steps = {{.frame = frames[0], .otherFrames = {frames[2]}},
                      {.frame = frames[1], .offset = {3, 1}, .otherFrames = {frames[3]}}};
        art = paintArt(project);
    }

    /// Each of its cells has one pixel, at `dot`.
    Id addSkin(const QString& name, const QString& slot, QRgb color, QPoint dot, int scale = 1) {
        QImage picture(art[sheet].image.size() * scale, QImage::Format_RGBA8888);
        picture.fill(0);
        for (const Frame& frame : findSheet(project, sheet)->frames) {
            picture.setPixel(frame.rect.topLeft() * scale + dot, color);
        }
        const SkinArt cloth{project.takeId(), sheet, {path(name + ".png")}};
        art.insert(cloth.id, {.source = picture, .image = picture});
        return project.skins.emplace_back(Skin{project.takeId(), name, slot, {cloth}})->id;
    }

    Id addHero(const QString& name, Id rest) {
        return project.characters
            .emplace_back(Character{project.takeId(),
                                    name,
                                    {{.name = "hit", .plays = walk, .on = "hurt"},
                                     {.name = "walk", .plays = walk, .when = {{"speed", 10}}},
                                     {.name = "rest", .plays = rest}}})
            ->id;
    }

    /// What the runtime draws at each step, in a box round the sprite's position.
    static std::vector<QImage> shown(const ExportSource& source, const QString& name,
                                     const std::vector<Id>& outfit = {}, double facing = 0) {
        Progress progress;
        const Footage footage(
            performanceOf(source.project, source.art, findPlayable(source.project, name), outfit),
            {.frameRate = 10, .facing = facing}, progress);
        std::vector<QImage> pictures;
        for (std::size_t index = 0; index < footage.count(); ++index) {
            pictures.push_back(footage.picture(index).copy(
                QRect(-32, -32, 64, 64).translated(-footage.view().topLeft())));
        }
        return pictures;
    }

    const Id walk = addFlipbook(project, "hero/walk", 4);
    const Id sheet = project.sheets[0]->id;
    const std::vector<Id> frames = frameIds(*project.sheets[0]);
};

TEST_F(Outfits, EachFacingIsAClipThatShowsWhatTheRuntimeDraws) {
    editClip(project, walk).mirrors = true;
    addSkin("red", "shirt", kRedCloth, {8, 8});
    const std::vector outfit{addSkin("blue", "shirt", kBlueCloth, {7, 8}),
                             addSkin("sword", "weapon", kRedCloth, {30, 1}, 2)};
    const ExportSource flat = exportAndImport(
        {.format = "json", .path = path("a.json"), .wear = {"red", "sword", "blue"}});
    ASSERT_THAT(namesOf(flat.project.clips),
                ElementsAre("hero/walk_down", "hero/walk_right", "hero/walk_left"));
    for (const auto& [name, facing] : {std::pair("down", 90), {"right", 0}, {"left", 180}}) {
        const std::vector<QImage> pictures = shown(flat, QString("hero/walk_") + name);
        EXPECT_TRUE(pictures == shown(source(), "hero/walk", outfit, facing)) << name;
        EXPECT_FALSE(pictures == shown(source(), "hero/walk", {}, facing)) << name;
    }
    EXPECT_EQ(shown(flat, "hero/walk_down")[0].pixel(31, 32), kBlueCloth);
    EXPECT_EQ(shown(flat, "hero/walk_down")[0].pixel(46, 17), kRedCloth);
}

TEST_F(Outfits, ClothThatIsPartlyClearKeepsItsColourAndItsAlpha) {
    constexpr QRgb shadow = qRgba(22, 16, 31, 64);
    addSkin("shadow", "ground", shadow, {2, 1}, 2);
    addSkin("red", "shirt", qRgba(255, 0, 0, 128), {30, 1}, 2);
    addSkin("blue", "cape", qRgba(0, 0, 255, 128), {30, 1}, 2);
    project.slotOrder = {"ground", "body", "shirt", "cape"};
    const ExportSource flat = exportAndImport(
        {.format = "json", .path = path("a.json"), .wear = {"shadow", "red", "blue"}});
    const Frame& first = *findFrame(flat.project, flat.project.clips[0]->steps[0].frame);
    const QImage picture = cutFrame(flat.art[flat.project.sheets[0]->id].image, first)
                               .copy(QRect(QPoint(-16, -16) - first.offset, QSize(32, 32)));
    EXPECT_EQ(picture.pixel(2, 1), shadow);
    EXPECT_EQ(picture.pixel(30, 1), qRgba(85, 0, 170, 192));
}

TEST_F(Outfits, AGrownFrameKeepsItsMarksOnTheArt) {
    editFrame(project, frames[0]).sockets = {{"hand", {3, 4.5}}};
    editFrame(project, frames[0]).hitboxes = {{"body", {1, 2, 3, 4}}};
    addSkin("sword", "weapon", kRedCloth, {0, 0}, 2);
    const Frame grown = *findFrame(
        encode({.format = "json", .path = path("a.json"), .wear = {"sword"}}).carried, frames[0]);
    EXPECT_EQ(grown.rect.size(), QSize(32, 32));
    EXPECT_EQ(grown.offset, QPoint(-16, -16));
    EXPECT_EQ(grown.sockets.at(0).point, QPointF(11, 12.5));
    EXPECT_EQ(grown.hitboxes.at(0).rect, QRect(9, 10, 3, 4));
}

TEST_F(Outfits, EqualPixelsAreStoredOnce) {
    addSkin("ghost", "body", kRedCloth, {8, 8});
    EXPECT_EQ(encode("json", "a.json").atlas->pictures, 4);
    EXPECT_EQ(encode({.format = "json", .path = path("a.json"), .wear = {"ghost"}}).atlas->pictures,
              1);
}

TEST_F(Outfits, FacingsGetWordsOrAnglesAndNamesStayUnique) {
    Clip& clip = editClip(project, walk);
    clip.facings = {-45, 22.5};
    clip.mirrors = true;
    editClip(project, addFlipbook(project, "hero/walk_up_left", 1)).facings = {90};
    flattenFacings(project);
    EXPECT_THAT(namesOf(project.clips),
                ElementsAre("hero/walk_up_right", "hero/walk_22.5", "hero/walk_up_left_2",
                            "hero/walk_157.5", "hero/walk_up_left"));
}

TEST_F(Outfits, EveryFacingsFramesCountAsUsed) {
    project.atlas.dropUnused = true;
    for (const char* format : {"json", "pack"}) {
        EXPECT_EQ(FrameIndex(encode(format, "a").carried).size(), 4) << format;
    }
    EXPECT_EQ(encode("frames", "a").files.size(), 4U);
}

TEST_F(Outfits, AnAnimationIsBakedInTheOutfitForEachFacing) {
    const Id shirt = addSkin("red", "shirt", kRedCloth, {8, 8});
    const Node child = node(AttachNode{.plays = walk, .offset = {12, 0}});
    addTree(project, "pair",
            node(TimedNode{milliseconds(200)},
                 {node(CompositeNode{.endsWithShortest = true}, {node(ClipNode{walk}), child})}));
    const ExportSource flat =
        exportAndImport({.format = "json", .path = path("a.json"), .bake = true, .wear = {"red"}});
    const ExportSource packed = [&] {
        const QByteArray bytes =
            encode({.format = "pack", .path = path("a.kspack"), .bake = true}).files[0].bytes;
        const UnpackedProject unpacked = unpack(loadPack(bytes, "a.kspack"));
        return ExportSource{unpacked.project, unpacked.art};
    }();
    for (const auto& [name, facing] : {std::pair("pair_down", 90), {"pair_right", 0}}) {
        EXPECT_TRUE(shown(flat, name) == shown(source(), "pair", {shirt}, facing)) << name;
        EXPECT_TRUE(shown(packed, "pair", {}, facing) == shown(source(), "pair", {}, facing))
            << name;
    }
    EXPECT_FALSE(shown(flat, "pair_down") == shown(flat, "pair_right"));
}

TEST_F(Outfits, BakingKeepsAMotionThatAStatePlays) {
    addHero("hero", addTree(project, "spin", node(RotateNode{})));
    const ExportOutput output = encode({.format = "pack", .path = path("a.kspack"), .bake = true});
    EXPECT_THAT(namesOf(output.carried.animations), ElementsAre("spin"));
}

TEST_F(Outfits, ALaterSkinReplacesAnEarlierOneEvenWhereItHasNoArt) {
    addSkin("red", "shirt", kRedCloth, {8, 8});
    addFlipbook(project, "bat/fly", 1);
    const Id other = project.sheets.back()->id;
    art.insert(other, paintArt(project)[other]);
    project.skins.emplace_back(
        Skin{project.takeId(), "wings", "shirt", {{project.takeId(), other, {path("wings.png")}}}});
    for (ExportTarget target :
         {ExportTarget{.format = "frames", .path = path("a"), .items = {walk}},
          {.format = "png", .path = path("a.png"), .render = RenderSettings{walk}}}) {
        const QByteArray bare = encode(target).files[0].bytes;
        target.wear = QStringList{"red", "wings"};
        EXPECT_EQ(encode(target).files[0].bytes, bare);
        target.wear = QStringList{"wings", "red"};
        EXPECT_NE(encode(target).files[0].bytes, bare);
    }
}

TEST_F(Outfits, NotesSayWhatAFormatCannotCarry) {
    addSkin("red", "shirt", kRedCloth, {8, 8});
    addSkin("blue", "shirt", kBlueCloth, {8, 8});
    addHero("hero", walk);
    const std::string flat =
        joinedNotes(encode({.format = "godot4", .path = path("a.tres"), .wear = {"red"}}));
    EXPECT_THAT(flat, HasSubstr("Cannot carry characters (hero)"));
    EXPECT_THAT(flat, HasSubstr("These skins are not worn: blue."));
    EXPECT_THAT(flat, HasSubstr("a clip of its own: hero/walk."));
    const ExportOutput plain = encode("pack", "a.kspack");
    const ExportOutput worn = encode({.format = "pack", .path = path("a.kspack"), .wear = {"red"}});
    EXPECT_EQ(joinedNotes(plain), "");
    EXPECT_THAT(joinedNotes(worn), HasSubstr("A pack holds every skin"));
    EXPECT_EQ(worn.files[0].bytes, plain.files[0].bytes);
    EXPECT_THAT(
        errorOf([&] { encode({.format = "json", .path = path("a.json"), .wear = {"green"}}); }),
        HasSubstr("there is no skin \"green\" to wear; the skins are: red, blue"));
}

TEST_F(Outfits, ArtThatDoesNotFitIsNamedAndTheRestIsWorn) {
    const Id torn = addSkin("torn", "cape", kBlueCloth, {7, 8});
    const QImage tooSmall(5, 5, QImage::Format_RGBA8888);
    art[findSkin(project, torn)->art[0].id] = {.source = tooSmall, .image = tooSmall};
    addSkin("red", "shirt", kRedCloth, {8, 8});
    const ExportOutput both =
        encode({.format = "frames", .path = path("a"), .wear = {"torn", "red"}});
    const ExportOutput one = encode({.format = "frames", .path = path("a"), .wear = {"red"}});
    EXPECT_EQ(both.files[0].bytes, one.files[0].bytes);
    EXPECT_THAT(joinedNotes(both), HasSubstr("\"torn\""));
    EXPECT_THAT(joinedNotes(one), Not(HasSubstr("\"torn\"")));
}

TEST_F(Outfits, AnExportNeverReplacesASkinsArt) {
    addSkin("red", "shirt", kRedCloth, {8, 8});
    Progress progress;
    EXPECT_THAT(
        errorOf([&] {
            writeTargets(
                source(),
                {{.format = "png", .path = path("red.png"), .render = RenderSettings{walk}}},
                progress);
        }),
        HasSubstr("the project's own files"));
}

TEST_F(Outfits, ACharacterGoesWithTheFolderThatItIsNamedAfter) {
    addSkin("hero/red", "shirt", kRedCloth, {8, 8});
    addHero("hero", walk);
    addHero("bat/brain", addFlipbook(project, "bat/fly", 1));
    art.insert(paintArt(project));
    const std::vector<ExportTarget> split = splitByFolder(
        project,
        {{.format = "pack", .path = path("cast.kspack"), .eachFolder = true, .shortNames = true}});
    ASSERT_EQ(split.size(), 2U);
    EXPECT_EQ(split[1].path, path("cast/hero.kspack"));
    const Project bat = encode(split[0]).carried;
    EXPECT_THAT(namesOf(bat.characters), ElementsAre("brain"));
    EXPECT_THAT(namesOf(bat.clips), ElementsAre("hero/walk", "fly"));
    const Project hero = encode(split[1]).carried;
    EXPECT_THAT(namesOf(hero.characters), ElementsAre("hero"));
    EXPECT_THAT(namesOf(hero.clips), ElementsAre("walk"));
    EXPECT_THAT(namesOf(hero.skins), ElementsAre("red"));
}

TEST_F(Outfits, TheHeaderHasTheNewNames) {
    EXPECT_THAT(encode("header", "a.h").files[0].bytes.toStdString(), Not(HasSubstr("SLOT")));
    addSkin("shirt/Red", "shirt", kRedCloth, {8, 8});
    addHero("hero", walk);
    addHero("twin", walk);
    EXPECT_THAT(encode("header", "a.h").files[0].bytes.toStdString(),
                HasSubstr(R"(#define A_CLIP_HERO_WALK "hero/walk"

#define A_CHARACTER_HERO "hero"
#define A_CHARACTER_TWIN "twin"

#define A_STATE_HIT "hit"
#define A_STATE_WALK "walk"
#define A_STATE_REST "rest"

#define A_INPUT_SPEED "speed"

#define A_TRIGGER_HURT "hurt"

#define A_SKIN_SHIRT_RED "shirt/Red"

#define A_SLOT_BODY "body"
#define A_SLOT_SHIRT "shirt"

#endif)"));
}

TEST_F(Outfits, ACharacterIsDrawnUntilWhatFollowsItsLastCallHasPlayedOnce) {
    const Id hero = addHero("hero", addFlipbook(project, "hero/rest", 5));
    const Id stop = addFlipbook(project, "hero/stop", 3);
    art = paintArt(project);
    editCharacter(project, hero).bridges = {{"", "rest", stop}};
    const auto lengthWith = [&](std::vector<ScriptedCall> calls) {
        Performance performance = performanceOf(project, art, hero);
        performance.calls = std::move(calls);
        Progress progress;
        return Footage(performance, {}, progress).length() / kTicksPerMillisecond;
    };
    using enum ScriptedCall::Kind;
    EXPECT_EQ(lengthWith({}), 500);
    EXPECT_EQ(lengthWith({{0, SetInput, "speed", 50}}), 200);
    EXPECT_EQ(lengthWith({{milliseconds(1050), SetInput, "speed", 50}}), 1050 + 200);
    EXPECT_EQ(lengthWith({{milliseconds(1050), Fire, "hurt"}}), 1050 + 200 + 300 + 500);
    editClip(project, findPlayable(project, "hero/rest")).passes = 2;
    EXPECT_EQ(lengthWith({{0, Fire, "hurt"}}), 200 + 300 + 1000);
    editCharacter(project, hero).states.pop_back();
    editCharacter(project, hero).bridges.clear();
    EXPECT_EQ(lengthWith({{0, Fire, "hurt"}}), 200);
}

} // namespace
} // namespace ks::test
