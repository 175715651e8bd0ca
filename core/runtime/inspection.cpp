#include "runtime/inspection.h"

#include "runtime/api/world_handle.h"
#include "runtime/world/kinematics.h"

namespace ks::runtime {

ks_result skipAhead(ks_world& world, Ticks step) {
    return world.world.advance(step, false) ? KS_OK : KS_ERROR_LIMIT;
}

ActorSpaces spacesOf(const ks_world& world, ks_actor actor) {
    const Scene scene = world.world.scene();
    const Slot slot = scene.store.find(actor);
    const Kinematics own = kinematicsOf(scene, slot);
    const FramePlacement frame = scene.catalog.frameOf(own.pose.step);
    ActorSpaces spaces{.sprite = {own.pose.position, own.placement().basis()},
                       .frame = {frame.corner, {{1, 0}, frame.flips}},
                       .attachNode = scene.catalog.indexOf(scene.store.relations(slot).attachNode)};
    if (scene.store[slot].has(Attached)) {
        const Placement mount = mountOf(scene, slot).placement;
        spaces.mount = {mount.position(), mount.basis()};
    }
    return spaces;
}

} // namespace ks::runtime
