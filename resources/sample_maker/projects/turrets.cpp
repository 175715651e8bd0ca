#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/projects/projects.h"

namespace ks::samples {
namespace {

/// A clip of two frames that a game picks between.
Id addChoice(SampleBuilder& sample, const QString& name, const Pictures& pictures,
             const QString& first, const QString& second) {
    Sheet& sheet = sample.sheet(name, pictures);
    sheet.frames[0].name = name + '_' + first;
    sheet.frames[1].name = name + '_' + second;
    return sample.clip(name, sheet.frames, 1000).id;
}

} // namespace

void buildTurrets(SampleBuilder& sample) {
    const Id bullet = sample.flipbook("bullet", orbFrames(), 50);
    const Id hero = addChoice(sample, "hero", knightFrames(), "right", "left");
    const Id heart = addChoice(sample, "heart", heartFrames(), "full", "empty");
    const Id treasure = addChoice(sample, "treasure", treasureFrames(), "common", "rare");
    Clip& turretClip = sample.clip("turret", sample.sheet("turret", turretFrames()).frames, 100);
    turretClip.steps.front().duration = milliseconds(800);
    const Id turret = turretClip.id;

    const Id shot = sample.animation(
        "shot", during({show(bullet), through({{0, 0}, {170, 0}}, 170),
                        tween(TweenProperty::Scale,
                              {{0, {0.4, 0.4}}, {100, {1, 1}}, {850, {1, 1}}, {1000, {0, 0}}})}));
    AttachNode round = dropped(shot, {26, -1});
    round.waits = false;
    const Id firing = sample.animation(
        "turret-fire", together({show(turret), repeated(0, timed(1000, after(800, leaf(round))))}));

    const Node leap =
        tween(TweenProperty::Position,
              {{150, {0, 0}}, {450, {0, -36}, kEaseOut}, {750, {0, 0}, kEaseIn}, {1000, {0, 0}}});
    const Id dodging = sample.animation("hero-dodge", together({show(hero), repeated(0, leap)}));

    sample.headline(
        "turrets",
        together({leaf(AttachNode{firing, {-110, -4}}), leaf(AttachNode{dodging, {26, 0}}),
                  leaf(AttachNode{treasure, {110, 3}}), leaf(AttachNode{heart, {110, -20}})}));
}

} // namespace ks::samples
