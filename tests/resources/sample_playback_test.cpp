#include "compile/preview.h"
#include "formats/import/art_import.h"
#include "project/checks/check.h"
#include "project/files/project_file.h"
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
    for (const char* name : {"quickfire", "soldier", "title-screen", "turrets"}) {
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

} // namespace
} // namespace ks::test
