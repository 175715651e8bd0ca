#include "runtime/api/arguments.h"
#include "runtime/api/states.h"

using namespace ks::runtime;

namespace {

std::span<const HitboxRow> hitboxesOf(const Catalog& catalog, const Kinematics& actor) {
    return catalog.shelfOf(actor.pose.step).pack->hitboxesOf(catalog.indexOf(actor.pose.step));
}

/// Whether a line along one of the first box's sides has the boxes on opposite sides of it.
bool isPartedFrom(const ks_hitbox& box, const ks_hitbox& other) {
    for (std::size_t side = 0; side < 2; ++side) {
        const double acrossX = double{box.corners[side].y} - box.corners[side + 1].y;
        const double acrossY = double{box.corners[side + 1].x} - box.corners[side].x;
        const auto shadowOf = [&](const ks_hitbox& of) {
            const auto along = [&](ks_point at) { return at.x * acrossX + at.y * acrossY; };
            return std::minmax({along(of.corners[0]), along(of.corners[1]), along(of.corners[2]),
                                along(of.corners[3])});
        };
        const auto [least, most] = shadowOf(box);
        const auto [othersLeast, othersMost] = shadowOf(other);
        if (!(std::max(least, othersLeast) < std::min(most, othersMost))) {
            return true;
        }
    }
    return false;
}

} // namespace

int32_t ks_actor_exists(ks_world* world, ks_actor actor) {
    return readActor(world, actor, true, [](Seat) {}) == KS_OK ? 1 : 0;
}

ks_result ks_actor_children(ks_world* world, ks_actor actor, ks_actor* children, size_t capacity,
                            size_t* count) {
    const bool isValid = count != nullptr && (children != nullptr || capacity == 0);
    return readActor(world, actor, isValid, [&](Seat seat) {
        const ActorStore& store = world->store();
        *count = 0;
        store.forEachChild(seat, [&](Seat child) {
            if (store[child].has(Alive) && !store[child].has(Swarm) && ++*count <= capacity) {
                children[*count - 1] = store.handleOf(child);
            }
        });
    });
}

ks_result ks_actor_get_state(ks_world* world, ks_actor actor, ks_actor_state* state, size_t size) {
    return readActor(world, actor, state != nullptr, [&](Seat seat) {
        const ks_actor_state known = describe(world->world, seat);
        std::memset(state, 0, size);
        std::memcpy(state, &known, std::min(size, sizeof known));
    });
}

ks_result ks_actor_get_socket(ks_world* world, ks_actor actor, const char* name,
                              ks_socket* socket) {
    return readActor(world, actor, name != nullptr && socket != nullptr, [&](Seat seat) {
        const int32_t wanted = world->catalog().findSocket(name);
        const auto [placement, flags] =
            kinematicsOf(world->world.scene(), seat).mount(world->catalog(), wanted);
        if (wanted == kNone || (flags & Hidden) != 0) {
            return KS_ERROR_NOT_FOUND;
        }
        const Vec at = placement.position();
        const Basis basis = placement.basis();
        *socket = {at.x, at.y, degreesOf(basis.direction * basis.flips().x),
                   (flags & Behind) != 0 ? 1 : 0};
        return KS_OK;
    });
}

ks_result ks_actor_get_hitbox(ks_world* world, ks_actor actor, const char* name,
                              ks_hitbox* hitbox) {
    return readActor(world, actor, name != nullptr && hitbox != nullptr, [&](Seat seat) {
        const Kinematics own = kinematicsOf(world->world.scene(), seat);
        const std::span<const HitboxRow> boxes = hitboxesOf(world->catalog(), own);
        const auto found = std::ranges::find(boxes, std::string_view(name), &HitboxRow::name);
        if (found == boxes.end()) {
            return KS_ERROR_NOT_FOUND;
        }
        *hitbox = placeBox(world->catalog(), own, *found);
        return KS_OK;
    });
}

ks_result ks_actor_get_hitboxes(ks_world* world, ks_actor actor, ks_hitbox* hitboxes,
                                size_t capacity, size_t* count) {
    const bool isValid = count != nullptr && (hitboxes != nullptr || capacity == 0);
    return readActor(world, actor, isValid, [&](Seat seat) {
        const Kinematics own = kinematicsOf(world->world.scene(), seat);
        const std::span<const HitboxRow> boxes = hitboxesOf(world->catalog(), own);
        *count = boxes.size();
        for (std::size_t box = 0; box < std::min(capacity, boxes.size()); ++box) {
            hitboxes[box] = placeBox(world->catalog(), own, boxes[box]);
        }
    });
}

int32_t ks_hitboxes_overlap(const ks_hitbox* first, const ks_hitbox* second) {
    return first != nullptr && second != nullptr && !isPartedFrom(*first, *second) &&
                   !isPartedFrom(*second, *first)
               ? 1
               : 0;
}
