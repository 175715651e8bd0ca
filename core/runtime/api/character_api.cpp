#include "runtime/api/arguments.h"

using namespace ks::runtime;

namespace {

ks_result foundIf(bool found) {
    return found ? KS_OK : KS_ERROR_NOT_FOUND;
}

bool hasSlot(const ks_world& world, const char* slot) {
    return slot == kBodySlotName ||
           std::ranges::any_of(world.catalog().shelves(), [slot](const Catalog::Shelf& shelf) {
               return shelf.pack->findSlot(slot) != kNone;
           });
}

} // namespace

ks_result ks_actor_set_input(ks_world* world, ks_actor actor, const char* input, double value) {
    return changeActor(
        world, actor, input != nullptr && std::isfinite(value),
        [=](World& in, Seat seat) { return foundIf(in.setInput(seat, input, value)); });
}

ks_result ks_actor_fire(ks_world* world, ks_actor actor, const char* trigger) {
    return changeActor(world, actor, trigger != nullptr,
                       [=](World& in, Seat seat) { return foundIf(in.fire(seat, trigger)); });
}

ks_result ks_actor_set_facing(ks_world* world, ks_actor actor, float degrees) {
    return changeActor(world, actor, areSane(degrees),
                       [=](World& in, Seat seat) { in.setFacing(seat, degrees); });
}

ks_result ks_actor_wear(ks_world* world, ks_actor actor, const char* skin) {
    return changeActor(world, actor, skin != nullptr,
                       [=](World& in, Seat seat) { return foundIf(in.wear(seat, skin)); });
}

ks_result ks_actor_take_off(ks_world* world, ks_actor actor, const char* slot) {
    return changeActor(world, actor, true, [=](World& in, Seat seat) {
        if (slot != nullptr && !hasSlot(*world, slot)) {
            return KS_ERROR_NOT_FOUND;
        }
        in.takeOff(seat, slot);
        return KS_OK;
    });
}

ks_result ks_actor_get_skin(ks_world* world, ks_actor actor, const char* slot, const char** skin) {
    return readActor(world, actor, slot != nullptr && skin != nullptr, [=](Seat seat) {
        *skin = world->world.skinIn(seat, slot);
        return foundIf(hasSlot(*world, slot));
    });
}
