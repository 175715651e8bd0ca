#include "runtime/api/arguments.h"
#include "runtime/world/kinematics.h"

using namespace ks::runtime;

namespace {

float degreesOf(Vec direction) {
    return turnsOf(direction) * 360 + 0.F;
}

/// A rectangle of the frame that shows, in world space.
ks_hitbox placeBox(const Catalog& catalog, const Kinematics& actor, const HitboxRow& box) {
    const FramePlacement& frame = catalog.frameOf(actor.pose.step);
    const Vec from{static_cast<float>(box.x), static_cast<float>(box.y)};
    const Vec to = from + Vec{static_cast<float>(box.width), static_cast<float>(box.height)};
    const std::array<Vec, 4> corners{from, {to.x, from.y}, to, {from.x, to.y}};
    ks_hitbox placed{box.name.c_str(), {}, {HUGE_VALF, HUGE_VALF, -HUGE_VALF, -HUGE_VALF}};
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const Vec at = actor.placement().apply(frame.apply(corners[corner]));
        placed.corners[corner] = {at.x, at.y};
        const ks_rect known = placed.bounds;
        placed.bounds = {std::min(known.left, at.x), std::min(known.top, at.y),
                         std::max(known.right, at.x), std::max(known.bottom, at.y)};
    }
    return placed;
}

std::span<const HitboxRow> hitboxesOf(const Catalog& catalog, const Kinematics& actor) {
    return catalog.shelfOf(actor.pose.step).pack->hitboxesOf(catalog.indexOf(actor.pose.step));
}

void describeFrame(const Catalog& catalog, const Kinematics& actor, ks_actor_state& state) {
    const ks_pack& pack = *catalog.shelfOf(actor.pose.step).pack;
    const std::int32_t step = catalog.indexOf(actor.pose.step);
    state.pack = step != kNone ? &pack : nullptr;
    state.frame = pack.frameOf(step);
    state.clip = pack.clipOf(step);
    state.step = state.clip != kNone ? step - pack.flipbook(state.clip).firstStep : kNone;
    state.bounds = {state.x, state.y, state.x, state.y};
    if (state.frame != kNone) {
        const FrameRow& frame = pack.tables().frames[static_cast<std::size_t>(state.frame)];
        state.bounds =
            placeBox(catalog, actor, {.width = frame.width, .height = frame.height}).bounds;
    }
}

ks_actor_state describe(const World& world, Slot slot) {
    const Scene scene = world.scene();
    const ActorStore& store = scene.store;
    const Actor& actor = store[slot];
    const Kinematics own = kinematicsOf(scene, slot);
    const Basis basis = own.placement().basis();
    const Extras* extras = store.findExtras(actor);
    const Vec position =
        actor.has(HasOrigin) ? own.placement().apply(extras->origin) : own.pose.position;
    ks_actor_state state{};
    state.x = position.x;
    state.y = position.y;
    state.velocity_x = own.velocity.x;
    state.velocity_y = own.velocity.y;
    state.rotation = degreesOf(basis.direction);
    state.scale_x = std::abs(basis.scale.x);
    state.scale_y = std::abs(basis.scale.y);
    state.flip_x = basis.flips().x < 0 ? 1 : 0;
    state.flip_y = basis.flips().y < 0 ? 1 : 0;
    state.tint = std::bit_cast<ks_color>(own.pose.tint);
    state.visible = own.pose.has(Hidden) ? 0 : 1;
    describeFrame(scene.catalog, own, state);
    state.parent = store.handleOf(store.relations(slot).parent);
    state.user = store.userOf(slot);
    state.attached = actor.has(Attached) ? 1 : 0;
    store.forEachPlay(slot, [&](int layer, const Play& play) {
        state.playing[layer] = world.nameOf(play);
        state.time[layer] = scene.timeSince(actor, play.start);
        state.play[layer] = play.id;
    });
    if (extras != nullptr) {
        state.moved = {extras->moved.x, extras->moved.y};
    }
    return state;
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
    return readActor(world, actor, true, [](Slot) {}) == KS_OK ? 1 : 0;
}

ks_result ks_actor_children(ks_world* world, ks_actor actor, ks_actor* children, size_t capacity,
                            size_t* count) {
    const bool isValid = count != nullptr && (children != nullptr || capacity == 0);
    return readActor(world, actor, isValid, [&](Slot slot) {
        const ActorStore& store = world->store();
        *count = 0;
        store.forEachChild(slot, [&](Slot child) {
            if (store[child].has(Alive) && ++*count <= capacity) {
                children[*count - 1] = store.handleOf(child);
            }
        });
    });
}

ks_result ks_actor_get_state(ks_world* world, ks_actor actor, ks_actor_state* state, size_t size) {
    return readActor(world, actor, state != nullptr, [&](Slot slot) {
        const ks_actor_state known = describe(world->world, slot);
        std::memset(state, 0, size);
        std::memcpy(state, &known, std::min(size, sizeof known));
    });
}

ks_result ks_actor_get_socket(ks_world* world, ks_actor actor, const char* name,
                              ks_socket* socket) {
    return readActor(world, actor, name != nullptr && socket != nullptr, [&](Slot slot) {
        const int32_t wanted = world->catalog().findSocket(name);
        const auto [placement, flags] =
            kinematicsOf(world->world.scene(), slot).mount(world->catalog(), wanted);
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
    return readActor(world, actor, name != nullptr && hitbox != nullptr, [&](Slot slot) {
        const Kinematics own = kinematicsOf(world->world.scene(), slot);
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
    return readActor(world, actor, isValid, [&](Slot slot) {
        const Kinematics own = kinematicsOf(world->world.scene(), slot);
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
