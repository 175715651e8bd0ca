#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/art/palette.h"
#include "resources/sample_maker/projects/dogfight.h"
#include "resources/sample_maker/projects/effect_kit.h"
#include "resources/sample_maker/projects/projects.h"
#include "resources/sample_maker/sound/sounds.h"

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
    sample.flipbook("digits", digitFrames(), 500);
    const Node flicker =
        together({leaf(BlinkNode{milliseconds(80)}), leaf(ColorNode{qRgb(255, 150, 140)})});
    sample.animation("hurt", together({timed(1200, flicker)}), plane);
}

/// The game's planes and the dogfight's are struck and explode in the same way.
void addDamage(SampleBuilder& sample, Squadron& squadron, const Node& blast) {
    EffectKit kit(sample, 48);
    sample.sound("shot", shotSound());
    sample.cue({.event = "struck", .plays = sample.flipbook("strike", sparkFrames(), 40, 1)});
    sample.sound("struck", hitSound());
    sample.sound("boom", boomSound());

    EmitNode scrape = kit.sparks(5);
    scrape.speed = {80, 200};
    scrape.life = {milliseconds(160), milliseconds(280)};
    const Node flash = leaf(FlashNode{.duration = milliseconds(130)});
    squadron.struck = sample.animation(
        "struck",
        together({leaf(EventNode{"struck"}), flash, leaf(kit.shake(2, 200)), leaf(scrape)}),
        squadron.enemy);

    EmitNode ring = kit.ring();
    ring.size = {1.3, 1.3};
    EmitNode sparks = kit.sparks(18);
    sparks.speed = {120, 300};
    EmitNode glow = kit.fireball();
    glow.size = {1.6, 1.6};
    glow.drag = 1;
    for (EmitNode* spray : {&ring, &sparks, &glow}) {
        spray->offset = pairOf(std::get<AttachNode>(blast.data).offset);
    }
    EmitNode wreckage = kit.debris();
    wreckage.spread = 220;
    wreckage.speed = {60, 130};
    wreckage.gravity = {0, 190};
    wreckage.life = {milliseconds(550), milliseconds(750)};
    wreckage.tint = 0xFFA8D078;
    // The wreckage flies just before the fireball removes the plane.
    squadron.explode = sample.animation(
        "explode",
        together({leaf(EventNode{"boom"}), flash, leaf(kit.shake(3, 250)), blast, leaf(ring),
                  leaf(sparks), leaf(glow), after(120, leaf(wreckage))}),
        squadron.enemy);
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
    addDamage(sample, squadron, blast);
    addGameParts(sample, squadron.plane);

    sample.headline("dogfight", stageDogfight(sample, squadron));
    sample.headline("hit", together({timed(2000, show(squadron.plane)),
                                     through({{0, 0}, {240, 0}}, 120), after(1000, blast)}));
}

} // namespace ks::samples
