#include "compile/preview.h"
#include "formats/import/art_import.h"
#include "project/art/dressing.h"
#include "project/checks/check.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "render/raster.h"
#include "render/stage.h"
#include "tests/support/common/paths.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace ks::test {
namespace {

Stage stageSample(const QString& sample, const QString& animation) {
    Project project = loadProject(samplePath(sample));
    const ArtLibrary art = loadProjectArt(project);
    return {compilePreview(project, art).pack, animation};
}

std::vector<ks_actor_state> showing(Stage& stage, const char* clip) {
    const int index = ks_pack_find(stage.pack().pack.get(), KS_KIND_CLIP, clip);
    std::vector<ks_actor_state> states;
    for (const StageActor& actor : stage.actors()) {
        if (actor.state.clip == index && actor.state.visible != 0) {
            states.push_back(actor.state);
        }
    }
    return states;
}

TEST(Samples, HaveNoProblems) {
    for (const char* name : {"quickfire", "adventurer", "soldier", "title-screen", "turrets"}) {
        Project project = loadProject(samplePath(name));
        const ArtLibrary art = loadProjectArt(project);
        for (const Problem& problem : checkProject(project, art)) {
            ADD_FAILURE() << name << ": " << problem.message.toStdString();
        }
    }
}

TEST(Samples, TheSmokeOfAHitDriftsOnAtHalfSpeed) {
    Stage stage = stageSample("quickfire", "hit");
    stage.advanceTo(milliseconds(1200));
    EXPECT_NEAR(showing(stage, "plane").at(0).x, 144, 1e-3);
    EXPECT_NEAR(showing(stage, "explosion").at(0).x, 160, 1e-3);
    stage.advanceTo(milliseconds(1500));
    EXPECT_TRUE(showing(stage, "plane").empty());
    EXPECT_NEAR(showing(stage, "explosion").at(0).x, 178, 1e-3);
}

TEST(Samples, TheDogfightStaysInItsSkyAndLoopsWithoutASeam) {
    Stage stage = stageSample("quickfire", "dogfight");
    const QRect sky(-240, -135, 480, 270);
    const QImage first = renderQuads(stage.draw(), stage.pack().pages, sky);
    const Ticks end = ks_pack_duration(stage.pack().pack.get(), "dogfight");
    std::size_t mostExplosions = 0;
    for (Ticks time = 0; time < end; time += milliseconds(20)) {
        stage.advanceTo(time);
        EXPECT_TRUE(QRectF(sky).contains(quadBounds(stage.draw()))) << toSeconds(time);
        mostExplosions = std::max(mostExplosions, showing(stage, "explosion").size());
    }
    EXPECT_EQ(mostExplosions, 2U);
    EXPECT_TRUE(renderQuads(stage.draw(), stage.pack().pages, sky) == first);
}

TEST(Samples, TheSoldierHoldsHisGunInEveryPose) {
    Stage stage = stageSample("soldier", "drill");
    const Ticks end = ks_pack_duration(stage.pack().pack.get(), "drill");
    QSet<int> poses;
    int footsteps = 0;
    std::size_t flashes = 0;
    for (Ticks time = 0; time < end; time += milliseconds(30)) {
        footsteps += static_cast<int>(
            std::ranges::count(stage.advanceTo(time), "footstep", &StageEvent::name));
        poses.insert(stage.actors().front().state.frame);
        flashes += showing(stage, "muzzle-flash").size();
        ASSERT_EQ(showing(stage, "rifle").size(), 1U);
    }
    EXPECT_EQ(poses.size(), 30);
    EXPECT_EQ(footsteps, 5);
    EXPECT_GT(flashes, 0U);
}

TEST(Samples, TheAdventurerWalksRunsSkidsAndFights) {
    using enum ScriptedCall::Kind;
    Stage stage = stageSample("adventurer", "hero");
    Ticks time = 0;
    const auto after = [&](ScriptedCall::Kind kind, const char* name, double value, int waitMs) {
        stage.addCall({time, kind, name, value});
        time += milliseconds(waitMs);
        stage.advanceTo(time);
        return stage.actors().at(0).state;
    };
    EXPECT_STREQ(after(SetInput, "speed", 40, 340).playing[0], "walk");
    EXPECT_FALSE(stage.pieces().empty()) << "a footstep raises dust";
    EXPECT_EQ(after(SetInput, "speed", 120, 1).step, 3) << "the run keeps the walk's phase";
    EXPECT_STREQ(after(SetInput, "speed", 0, 100).playing[0], "skid");
    EXPECT_STREQ(after(Fire, "attack", 0, 150).playing[0], "attack");
    std::size_t hitboxes = 0;
    ks_actor_get_hitboxes(stage.world(), stage.lead(), nullptr, 0, &hitboxes);
    EXPECT_EQ(hitboxes, 2U) << "the body and the blade";
    EXPECT_GT(after(Fire, "hurt", 0, 50).flash.a, 0);
    EXPECT_STREQ(after(SetInput, "speed", 0, 500).state, "idle");
}

TEST(Samples, NoneOfTheAdventurersArtIsCutOffByItsCell) {
    Project project = loadProject(samplePath("adventurer"));
    const ArtLibrary art = loadProjectArt(project);
    Recolorer recolorer;
    ASSERT_EQ(project.skins.size(), 9U);
    for (const auto& skin : project.skins) {
        const QHash<Id, SkinPicture> pictures = skinPictures(project, art, *skin, recolorer);
        EXPECT_EQ(pictures.size(), 5) << skin->name.toStdString();
        for (const auto& [sheet, picture] : pictures.asKeyValueRange()) {
            for (const Frame& frame : findSheet(project, sheet)->frames) {
                const Frame cut = picture.cut(frame);
                const QRect drawn = drawnBounds(picture.picture, cut);
                EXPECT_TRUE(drawn.isNull() || QRect({}, cut.rect.size()).contains(drawn, true))
                    << skin->name.toStdString() << ", " << frame.name.toStdString();
            }
        }
    }
}

} // namespace
} // namespace ks::test
