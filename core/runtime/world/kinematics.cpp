#include "runtime/world/kinematics.h"

namespace ks::runtime {
namespace {

/// Its pose within its mount, with the velocity of its animations' motion.
Kinematics animated(const Scene& scene, Slot slot) {
    const Actor& actor = scene.store[slot];
    const BasePlace base = scene.basePlaceOf(actor);
    const auto speed = static_cast<float>(scene.store.clockOf(actor).speed);
    Kinematics own{};
    startPose(own.pose, actor, slot);
    own.pose.position = base.position;
    float turns = base.turns;
    float heading = 0;
    for (int index = 0; index < (actor.firstLayer != kNoSlot ? kLayers : 1); ++index) {
        if (const Layer* layer = scene.store.findLayer(actor, index)) {
            addChange(layer->kept, layer->kept.shift * actor.flips(), own.pose, turns, heading);
        }
        if (const Play play = scene.store.playOn(slot, index); play.playable >= 0) {
            const auto [change, velocity] = scene.sampleNow(actor, play);
            addChange(change, scene.motionOf(actor, play, change.shift), own.pose, turns, heading);
            own.velocity += scene.motionOf(actor, play, velocity * speed);
        }
    }
    own.direction = directionOf(turns + heading);
    return own;
}

} // namespace

Mount Kinematics::mount(const Catalog& catalog, std::int32_t socket) const {
    const auto [placed, flags] = mountOn(catalog, pose, direction, socket);
    return {placed.movedTo(placement().place + placed.place), flags};
}

Kinematics kinematicsOf(const Scene& scene, Slot slot) {
    const Actor& actor = scene.store[slot];
    Kinematics own = animated(scene, slot);
    Kinematics parent{};
    if (actor.has(Attached)) {
        parent = kinematicsOf(scene, scene.store.relations(slot).parent);
        const Placement mount = parent.mount(scene.catalog, actor.socket()).placement;
        own.velocity = parent.velocity + mount.basis().apply(scene.baseVelocityOf(actor)) +
                       mount.inheriting(actor.flags).basis().apply(own.velocity);
    } else {
        own.velocity = scene.baseVelocityOf(actor) + own.velocity;
    }
    compose(scene, own.pose, own.direction, parent.pose, parent.direction, false);
    return own;
}

Mount mountOf(const Scene& scene, Slot slot) {
    return kinematicsOf(scene, scene.store.relations(slot).parent)
        .mount(scene.catalog, scene.store[slot].socket());
}

} // namespace ks::runtime
