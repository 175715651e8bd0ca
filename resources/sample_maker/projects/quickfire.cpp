#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/art/palette.h"
#include "resources/sample_maker/projects/dogfight.h"
#include "resources/sample_maker/projects/projects.h"

namespace ks::samples {
namespace {

std::vector<Frame> addPlane(SampleBuilder& sample, const QString& name, const Pictures& pictures) {
    Sheet& sheet = sample.sheet(name, pictures);
    for (Frame& frame : sheet.frames) {
        frame.sockets = {{"gun", {50, 16}}};
        frame.hitboxes = {{"hull", {6, 8, 44, 12}}};
    }
    return sheet.frames;
}

/// What the example game needs beyond the dogfight's cast.
void addGameParts(SampleBuilder& sample, Id plane) {
    sample.flipbook("spark", sparkFrames(), 40, 1);
    sample.flipbook("digits", digitFrames(), 500);
    const Node flicker =
        together({leaf(BlinkNode{milliseconds(80)}), leaf(ColorNode{qRgb(255, 150, 140)})});
    sample.animation("hurt", together({timed(1200, flicker)}), plane);
}

} // namespace

void buildQuickfire(SampleBuilder& sample) {
    Squadron squadron;
    squadron.plane = sample.clip("plane", addPlane(sample, "plane", heroPlaneFrames()), 50).id;
    const Id explosion = sample.flipbook("explosion", explosionFrames(), 50, 1);
    const std::vector<Frame> enemy = addPlane(sample, "enemy", enemyPlaneFrames());
    squadron.enemy = sample.clip("enemy", enemy, 50).id;
    Clip& westward = sample.clip("enemy-westward", enemy, 50);
    for (Step& step : westward.steps) {
        step.flipY = true;
    }
    squadron.enemyWestward = westward.id;
    squadron.bullet = sample.flipbook("bullet", tracerFrames(kFire), 50);
    squadron.enemyBullet = sample.flipbook(
        "enemy-bullet", tracerFrames({kViolet[0], kRed[0], kRed[1], kRed[2], kWhite}), 50);
    squadron.smoke = sample.flipbook("smoke", smokeFrames(), 60, 1);
    squadron.sky = sample.still("sky", sky());
    const std::vector<Frame> clouds = sample.sheet("clouds", cloudFrames()).frames;
    for (const QString size : {"large", "medium", "small"}) {
        const auto frame = std::span(clouds).subspan(squadron.clouds.size(), 1);
        squadron.clouds.push_back(sample.clip("cloud-" + size, frame, 1000).id);
    }

    const Node blast = leaf(AttachNode{.plays = explosion,
                                       .offset = {16, -4},
                                       .inherit = InheritFlip | InheritScale,
                                       .release = Marker{Marker::Unit::Frame, 4},
                                       .removeParent = Marker{Marker::Unit::Frame, 5}});
    squadron.explode = sample.animation("explode", together({blast}), squadron.enemy);
    addGameParts(sample, squadron.plane);

    sample.headline("dogfight", stageDogfight(sample, squadron));
    sample.headline("hit", together({timed(2000, show(squadron.plane)),
                                     through({{0, 0}, {240, 0}}, 120), after(1000, blast)}));
}

} // namespace ks::samples
