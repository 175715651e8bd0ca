#include "resources/sample_maker/art/soldier.h"

#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/art/palette.h"
#include "resources/sample_maker/projects/projects.h"

namespace ks::samples {
namespace {

std::vector<Frame> addBody(SampleBuilder& sample) {
    const std::vector<SoldierPose> poses = soldierPoses();
    Sheet& sheet =
        sample.sheet("soldier", sequence(30, [&](int index) { return poses[index].picture; }), 6);
    for (std::size_t index = 0; index < poses.size(); ++index) {
        Frame& frame = sheet.frames[index];
        frame.offset = -kSoldierOrigin;
        frame.sockets = {{"shoulder", poses[index].shoulder}};
        frame.hitboxes = {{"head", poses[index].head}, {"body", poses[index].body}};
    }
    return sheet.frames;
}

Id addFlash(SampleBuilder& sample, const QString& name, const Ramp& ramp) {
    Sheet& sheet = sample.sheet(name, muzzleFlashFrames(ramp));
    for (Frame& frame : sheet.frames) {
        frame.offset = -kFlashPivot;
    }
    return sample.clip(name, sheet.frames, 40, 1).id;
}

/// Adds the clip NAME of an arm that kicks once a shot, and returns its animation NAME-fire.
Id addGun(SampleBuilder& sample, const QString& name, const std::vector<GunArm>& arms, Id flash,
          int shotMs) {
    Sheet& sheet = sample.sheet(name, sequence(3, [&](int index) { return arms[index].picture; }));
    for (std::size_t index = 0; index < arms.size(); ++index) {
        sheet.frames[index].offset = -kArmPivot;
        sheet.frames[index].sockets = {{"muzzle", arms[index].muzzle}};
    }
    Clip& arm = sample.clip(name, sheet.frames, 60);
    arm.steps[0].duration = milliseconds(shotMs - 120);
    arm.steps[1].events = QStringList{"shot"};
    const AttachNode blaze{.plays = flash, .socket = "muzzle", .orphan = OrphanRule::Remove};
    return sample.animation(
        name + "-fire", together({show(arm.id), repeated(0, after(shotMs - 120, leaf(blaze)))}));
}

Node onShoulder(Id gun) {
    return leaf(AttachNode{.plays = gun, .socket = "shoulder", .orphan = OrphanRule::Remove});
}

} // namespace

void buildSoldier(SampleBuilder& sample) {
    const std::vector<Frame> body = addBody(sample);
    const std::span poses(body);
    const Id stand = sample.clip("stand", poses.subspan(0, 6), 120).id;
    Clip& runClip = sample.clip("run", poses.subspan(6, 12), 60);
    runClip.steps[0].events = runClip.steps[6].events = QStringList{"footstep"};
    const Id run = runClip.id;
    const Id jump = sample.clip("jump", poses.subspan(18, 6), 60, 1).id;
    Clip& fallClip = sample.clip("fall", poses.subspan(24, 6), 60, 1);
    fallClip.steps[5].events = QStringList{"footstep"};
    const Id fall = fallClip.id;

    const Id rifle =
        addGun(sample, "rifle", rifleArms(), addFlash(sample, "muzzle-flash", kFire), 360);
    const Id blaster =
        addGun(sample, "blaster", blasterArms(), addFlash(sample, "plasma-flash", kPlasma), 720);
    sample.animation("hold-rifle", together({onShoulder(rifle)}), run);
    sample.animation("hold-blaster", together({onShoulder(blaster)}), run);

    const Node arc = tween(TweenProperty::Position,
                           {{60, {0, 0}}, {360, {0, -26}, kEaseOut}, {660, {0, 0}, kEaseIn}});
    const Node moves = inTurn({timed(720, show(stand)), timed(1440, show(run)),
                               together({inTurn({show(jump), show(fall)}), arc})});
    sample.headline("drill", during({moves, onShoulder(rifle)}));
    sample.headline("run-and-gun", together({show(run), onShoulder(rifle)}));
}

} // namespace ks::samples
