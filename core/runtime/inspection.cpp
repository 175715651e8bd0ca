#include "runtime/inspection.h"

#include "runtime/world/world.h"

namespace ks::runtime {

ks_result skipAhead(ks_world& world, Ticks step) {
    return world.advance(step, false) ? KS_OK : KS_ERROR_LIMIT;
}

ActorSpaces spacesOf(const ks_world& world, ks_actor actor) {
    const Scene scene = world.scene();
    const Slot slot = scene.store.find(actor);
    const Relations& relations = scene.store.relations(slot);
    const Pose pose = kinematicsOf(scene, slot).pose;
    const FramePlacement frame = scene.pack.placementOf(pose.step);
    ActorSpaces spaces{.sprite = {pose.position, pose.basis},
                       .frame = {frame.corner, {{1, 0}, frame.flips}},
                       .attachNode = relations.attachNode};
    if (scene.store[slot].has(Attached)) {
        const Pose parent = kinematicsOf(scene, relations.parent).pose;
        const Mount mount = mountOf(scene, scene.store[slot], parent);
        spaces.mount = {parent.position + mount.shift, mount.basis};
    }
    return spaces;
}

} // namespace ks::runtime
