#include "project/art/dressing.h"
#include "project/queries/facings.h"
#include "render/raster.h"
#include "render/stage.h"
#include "runtime/pack/compass.h"
#include "tests/core/runtime/game_test.h"
#include "tests/support/common/random_cast.h"

#include <QPainter>

namespace ks::test {
namespace {

/// "walk" has two steps of 100 ms, in the facings up, right and down. Step s of facing f shows the
/// frame 2f + s, whose socket "hand" is f + 1 pixels to the right.
class Appearances : public GameTest {
protected:
    Appearances() {
        const std::vector<Id> frames = addGridSheet(project, "walk", 6);
        for (int index = 0; index < 6; ++index) {
            const int facing = index / 2;
            editFrame(project, frames[index]).sockets = {{"hand", {9.0 + facing, 8}}};
        }
        Clip walk{.id = project.takeId(), .name = "walk", .facings = {270, 0, 90}, .mirrors = true};
        for (int step = 0; step < 2; ++step) {
            walk.steps.push_back(
                {.frame = frames[step], .otherFrames = {frames[2 + step], frames[4 + step]}});
        }
        project.clips.emplace_back(std::move(walk));
        project.slotOrder = QStringList{"cape", "body", "shirt"};
    }

    /// For the first sheet, at that many times its size.
    void addSkin(const QString& name, const QString& slot, int scale = 1) {
        while ((project.nextId % 3 == 0) != (scale == 2)) {
            project.takeId();
        }
        const SkinArt art{project.takeId(), project.sheets[0]->id, {}, QStringList{"other"}};
        project.skins.emplace_back(Skin{project.takeId(), name, slot, {art}});
    }

    std::vector<float> quadWidths() {
        std::vector<float> widths;
        for (const ks_quad& quad : world().draw().quads) {
            widths.push_back(quad.corners[1].x - quad.corners[0].x);
        }
        return widths;
    }
};

TEST_F(Appearances, TheNearestFacingShowsAndTheEarlierOnATie) {
    const kinesprite::Actor actor = spawn("walk");
    advance(ms(150));
    for (const auto& [facing, frame] : {std::pair{0.F, 3},
                                        {45.F, 3},
                                        {45.01F, 5},
                                        {-45.F, 1},
                                        {-44.F, 3},
                                        {630.F, 1},
                                        {135.F, 5}}) {
        actor.setFacing(facing);
        EXPECT_EQ(actor.state()->frame, frame) << facing;
        EXPECT_EQ(actor.state()->step, 1);
        EXPECT_EQ(actor.state()->clip, 0);
    }
    EXPECT_EQ(actor.state()->time[0], ms(150));
}

TEST_F(Appearances, AMirrorImageTakesItsSocketsAlongButIsNoFlip) {
    const kinesprite::Actor actor = spawn("walk");
    EXPECT_THAT(actor.socket("hand").value(), IsAt(2, 0));
    actor.setFacing(180);
    EXPECT_THAT(actor.socket("hand").value(), IsAt(-2, 0));
    EXPECT_THAT(quadWidths(), ElementsAre(-14));
    EXPECT_EQ(actor.state()->flip_x, 0);
}

TEST(Compass, AgreesWithTheRuleAtEveryAngle) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        std::vector<double> facings(random.between(0, 8));
        std::ranges::generate(facings, [&] {
            return round % 2 == 0 ? 15 * random.between(-30, 30) : random.real(-400, 400);
        });
        const bool mirrors = random.oneIn(2);
        const runtime::Compass compass(facings, mirrors);
        for (int quarter = 0; quarter < 4 * 360; ++quarter) {
            const float angle = static_cast<float>(quarter) / 4;
            const ShownFacing shown = nearestFacing(facings, mirrors, angle);
            ASSERT_EQ(compass.wayOf(angle),
                      shown.index +
                          (shown.isMirrored ? std::max<std::size_t>(facings.size(), 1) : 0))
                << round << " at " << angle;
        }
    }
}

TEST_F(Appearances, SlotsAreDrawnInOrderAndHoldOneSkinEach) {
    addSkin("big cape", "cape", 2);
    addSkin("big shirt", "shirt", 2);
    addSkin("shirt", "shirt");
    const kinesprite::Actor actor = spawn("walk");
    EXPECT_THAT(quadWidths(), ElementsAre(14));
    for (const char* skin : {"big shirt", "big cape", "shirt"}) {
        EXPECT_EQ(actor.wear(skin), KS_OK);
    }
    EXPECT_THAT(quadWidths(), ElementsAre(28, 14, 14));
    EXPECT_THAT(world().draw().quads[0].corners[0], IsAt(-14, -14));
    EXPECT_STREQ(actor.skin("shirt"), "shirt");
    EXPECT_EQ(world().drawView(KS_PASS_WORLD, ks_rect{12, 12, 20, 20}).quads.size(), 1U);
    EXPECT_EQ(actor.takeOff("cape"), KS_OK);
    EXPECT_THAT(quadWidths(), ElementsAre(14, 14));
    EXPECT_EQ(actor.wear("hat"), KS_ERROR_NOT_FOUND);
    EXPECT_EQ(actor.takeOff("hat"), KS_ERROR_NOT_FOUND);
    EXPECT_EQ(actor.takeOff(), KS_OK);
    EXPECT_EQ(actor.skin("shirt"), nullptr);
}

TEST_F(Appearances, WhereASkinLacksASheetOnlyTheBodyShows) {
    addFlipbook(project, "other", 1);
    addSkin("giant", "body", 2);
    addSkin("shirt", "shirt");
    const kinesprite::Actor actor = spawn("walk");
    actor.wear("giant");
    actor.wear("shirt");
    EXPECT_THAT(quadWidths(), ElementsAre(28, 14));
    actor.play("other");
    EXPECT_THAT(quadWidths(), ElementsAre(14));
}

TEST_F(Appearances, AChildFollowsItsParentUntilItIsReleasedOrHasItsOwn) {
    addSkin("shirt", "shirt");
    const kinesprite::Actor parent = spawn("walk");
    const kinesprite::Actor child = spawn("walk");
    parent.setFacing(90);
    child.attachTo(parent);
    parent.wear("shirt");
    EXPECT_EQ(child.state()->facing, 90);
    EXPECT_STREQ(child.skin("shirt"), "shirt");
    child.takeOff();
    child.release();
    parent.setFacing(270);
    EXPECT_EQ(child.state()->facing, 90);
    child.attachTo(parent);
    EXPECT_EQ(child.state()->facing, 270);
    EXPECT_EQ(child.skin("shirt"), nullptr);
}

TEST_F(Appearances, AnAfterimageKeepsTheOutfitAndFacingOfItsMoment) {
    addSkin("big cape", "cape", 2);
    EmitNode ghost;
    ghost.shows = PieceArt::Afterimage;
    ghost.life = {ms(500), ms(500)};
    addTree(project, "dash",
            node(CompositeNode{}, {node(ClipNode{project.clips[0]->id}), node(ghost)}));
    const kinesprite::Actor actor = spawn("dash");
    actor.setFacing(180);
    actor.wear("big cape");
    advance(ms(10));
    actor.setFacing(0);
    actor.takeOff();
    EXPECT_THAT(quadWidths(), ElementsAre(14, -28, -14));
}

TEST_F(Appearances, ASkinShowsOnEveryPackThatHasItsName) {
    addSkin("shirt", "shirt");
    const kinesprite::Actor actor = spawn("walk");
    actor.wear("shirt");
    project.clips[0].edit().name = "swim";
    project.skins.clear();
    addSkin("shirt", "shirt", 2);
    ASSERT_EQ(world().addPack(packOf(project)), KS_OK);
    EXPECT_THAT(quadWidths(), ElementsAre(14, 14));
    actor.play("swim");
    EXPECT_THAT(quadWidths(), ElementsAre(14, 28));
}

TEST_F(Appearances, OutfitsThatAreStillWornSurviveThousandsThatAreNot) {
    for (int index = 0; index < 120; ++index) {
        addSkin(QString::number(index), index < 60 ? "cape" : "shirt");
    }
    const kinesprite::Actor steady = spawn("walk");
    const kinesprite::Actor fickle = spawn("walk");
    steady.wear("7");
    for (int index = 0; index < 3600; ++index) {
        fickle.wear(std::to_string(index / 60).c_str());
        fickle.wear(std::to_string(60 + index % 60).c_str());
    }
    EXPECT_STREQ(steady.skin("cape"), "7");
    EXPECT_STREQ(fickle.skin("cape"), "59");
    EXPECT_EQ(world().draw().quads.size(), 5U);
}

TEST(RandomCasts, TheRuntimeDrawsWhatTheDresserLaysTogether) {
    for (std::uint32_t seed = 0; seed < 40; seed += 2) {
        SCOPED_TRACE(seed);
        const Project project = randomCast(seed);
        const ArtLibrary art = paintArt(project);
        const Clip& clip = *project.clips[0];
        StageScript script{{{clip.name.toStdString()}}};
        script.facing = 37.0 * seed;
        std::vector<Id> outfit;
        for (const auto& skin : project.skins) {
            outfit.push_back(skin->id);
            script.outfit.push_back(skin->name.toStdString());
        }
        Stage stage(loadPack(packBytesOf(project), "random.kspack"), script);
        QImage drawn(160, 160, QImage::Format_RGB32);
        drawn.fill(Qt::gray);
        QImage expected = drawn;
        drawQuads(drawn, stage.draw(), stage.pack().pages, QTransform::fromTranslate(80, 80));

        const Step step =
            facedStep(clip.steps[stage.actors()[0].state.step], shownFacing(clip, script.facing));
        const Frame& frame = *findFrame(project, step.frame);
        Recolorer recolorer;
        const auto [picture, corner] = Dresser(project, art, outfit, recolorer)
                                           .dress(findSheetOfFrame(project, step.frame)->id, frame);
        {
            QPainter painter(&expected);
            painter.translate(QPoint(80, 80) + step.offset);
            painter.scale(step.flipX ? -1 : 1, step.flipY ? -1 : 1);
            painter.drawImage(frame.offset + corner, picture);
        }
        ASSERT_EQ(drawn, expected);
    }
}

} // namespace
} // namespace ks::test
