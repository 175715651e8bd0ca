#include "runtime/api/arguments.h"

using namespace ks::runtime;

namespace {

float degreesOf(Vec direction) {
    return turnsOf(direction) * 360 + 0.F;
}

/// A rectangle of the frame that shows, in world space.
ks_hitbox placeBox(const Pack& pack, const Pose& pose, const HitboxRow& box) {
    const FramePlacement frame = pack.placementOf(pose.step);
    const Vec from{static_cast<float>(box.x), static_cast<float>(box.y)};
    const Vec to = from + Vec{static_cast<float>(box.width), static_cast<float>(box.height)};
    const std::array<Vec, 4> corners{from, {to.x, from.y}, to, {from.x, to.y}};
    ks_hitbox placed{box.name.c_str(), {}, {HUGE_VALF, HUGE_VALF, -HUGE_VALF, -HUGE_VALF}};
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const Vec at = pose.toWorld(frame.apply(corners[corner]));
        placed.corners[corner] = {at.x, at.y};
        const ks_rect known = placed.bounds;
        placed.bounds = {std::min(known.left, at.x), std::min(known.top, at.y),
                         std::max(known.right, at.x), std::max(known.bottom, at.y)};
    }
    return placed;
}

void describeFrame(const Pack& pack, const Pose& pose, ks_actor_state& state) {
    state.frame = pack.frameOf(pose.step);
    state.clip = pack.clipOf(pose.step);
    state.step = state.clip != kNone ? pose.step - pack.flipbook(state.clip).firstStep : kNone;
    state.bounds = {state.x, state.y, state.x, state.y};
    if (state.frame != kNone) {
        const FrameRow& frame = pack.tables().frames[static_cast<std::size_t>(state.frame)];
        state.bounds = placeBox(pack, pose, {.width = frame.width, .height = frame.height}).bounds;
    }
}

ks_actor_state describe(const World& world, Slot slot) {
    const ActorStore& store = world.store();
    const Actor& actor = store[slot];
    const auto [pose, velocity] = kinematicsOf(world.scene(), slot);
    const Extras* extras = store.findExtras(actor);
    const Vec position = extras != nullptr ? pose.toWorld(extras->origin) : pose.position;
    ks_actor_state state{};
    state.x = position.x;
    state.y = position.y;
    state.velocity_x = velocity.x;
    state.velocity_y = velocity.y;
    state.rotation = degreesOf(pose.basis.direction);
    state.scale_x = std::abs(pose.basis.scale.x);
    state.scale_y = std::abs(pose.basis.scale.y);
    state.flip_x = pose.basis.flips().x < 0 ? 1 : 0;
    state.flip_y = pose.basis.flips().y < 0 ? 1 : 0;
    state.tint = std::bit_cast<ks_color>(pose.tint);
    state.visible = pose.visible ? 1 : 0;
    describeFrame(world.pack(), pose, state);
    state.parent = store.handleOf(store.relations(slot).parent);
    state.user = store.userOf(slot);
    state.attached = actor.has(Attached) ? 1 : 0;
    for (int index = 0; index < store.layerCount(actor); ++index) {
        if (const Layer& layer = store.layer(actor, index); layer.playable != kNone) {
            state.playing[index] = world.nameOf(layer);
            state.time[index] = store.clockOf(actor).at(world.now()) - layer.start;
        }
    }
    return state;
}

} // namespace

int32_t ks_actor_exists(ks_world* world, ks_actor actor) {
    return withSettledActor(world, actor, true, [](Slot) {}) == KS_OK ? 1 : 0;
}

ks_result ks_actor_children(ks_world* world, ks_actor actor, ks_actor* children, size_t capacity,
                            size_t* count) {
    const bool isValid = count != nullptr && (children != nullptr || capacity == 0);
    return withSettledActor(world, actor, isValid, [&](Slot slot) {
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
    return withSettledActor(world, actor, state != nullptr, [&](Slot slot) {
        const ks_actor_state known = describe(*world, slot);
        std::memset(state, 0, size);
        std::memcpy(state, &known, std::min(size, sizeof known));
    });
}

ks_result ks_actor_get_socket(ks_world* world, ks_actor actor, const char* name,
                              ks_socket* socket) {
    return withSettledActor(world, actor, name != nullptr && socket != nullptr, [&](Slot slot) {
        const Pose pose = kinematicsOf(world->scene(), slot).pose;
        const int32_t wanted = world->pack().findSocketName(name);
        const Mount mount = mountOn(world->pack(), pose, wanted, ks::InheritAll);
        if (wanted == kNone || !mount.hasSocket) {
            return KS_ERROR_NOT_FOUND;
        }
        const Vec at = pose.position + mount.shift;
        *socket = {at.x, at.y, degreesOf(mount.basis.direction * mount.basis.flips().x),
                   mount.behind ? 1 : 0};
        return KS_OK;
    });
}

ks_result ks_actor_get_hitbox(ks_world* world, ks_actor actor, const char* name,
                              ks_hitbox* hitbox) {
    return withSettledActor(world, actor, name != nullptr && hitbox != nullptr, [&](Slot slot) {
        const Pose pose = kinematicsOf(world->scene(), slot).pose;
        const std::span<const HitboxRow> boxes = world->pack().hitboxesOf(pose.step);
        const auto found = std::ranges::find(boxes, std::string_view(name), &HitboxRow::name);
        if (found == boxes.end()) {
            return KS_ERROR_NOT_FOUND;
        }
        *hitbox = placeBox(world->pack(), pose, *found);
        return KS_OK;
    });
}

ks_result ks_actor_get_hitboxes(ks_world* world, ks_actor actor, ks_hitbox* hitboxes,
                                size_t capacity, size_t* count) {
    const bool isValid = count != nullptr && (hitboxes != nullptr || capacity == 0);
    return withSettledActor(world, actor, isValid, [&](Slot slot) {
        const Pose pose = kinematicsOf(world->scene(), slot).pose;
        const std::span<const HitboxRow> boxes = world->pack().hitboxesOf(pose.step);
        *count = boxes.size();
        for (std::size_t box = 0; box < std::min(capacity, boxes.size()); ++box) {
            hitboxes[box] = placeBox(world->pack(), pose, boxes[box]);
        }
    });
}
