#include "runtime/api/states.h"

namespace ks::runtime {
namespace {

void describeFrame(const Catalog& catalog, const Kinematics& actor, ks_actor_state& state) {
    const ks_pack& pack = *catalog.shelfOf(actor.pose.step).pack;
    const std::int32_t step = catalog.indexOf(actor.pose.step);
    state.pack = step != kNone ? &pack : nullptr;
    state.frame = pack.frameOf(step);
    state.clip = pack.clipOf(step);
    state.step =
        state.clip != kNone ? pack.unturned(step) - pack.flipbook(state.clip).firstStep : kNone;
    state.bounds = {state.x, state.y, state.x, state.y};
    if (state.frame != kNone) {
        const FrameRow& frame = pack.tables().frames[static_cast<std::size_t>(state.frame)];
        state.bounds =
            placeBox(catalog, actor, {.width = frame.width, .height = frame.height}).bounds;
    }
}

} // namespace

float degreesOf(Vec direction) {
    return turnsOf(direction) * 360 + 0.F;
}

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

ks_actor_state describePose(const Catalog& catalog, const Kinematics& own, Vec position) {
    const Basis basis = own.placement().basis();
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
    describeFrame(catalog, own, state);
    state.flash = std::bit_cast<ks_color>(own.flash);
    state.blend = blendOf(own.pose.flags);
    return state;
}

ks_actor_state describe(const World& world, Seat seat) {
    const Scene scene = world.scene();
    const ActorStore& store = scene.store;
    const Actor& actor = store[seat];
    const Kinematics own = kinematicsOf(scene, seat);
    const Extras* extras = store.findExtras(actor);
    const Vec position =
        actor.has(HasOrigin) ? own.placement().apply(extras->origin) : own.pose.position;
    ks_actor_state state = describePose(scene.catalog, own, position);
    state.parent =
        store.handleOf(actor.has(IsPiece) ? store.throwerOf(seat) : store.relations(seat).parent);
    state.user = store.userOf(seat);
    state.attached = actor.has(Attached) ? 1 : 0;
    store.forEachPlay(seat, [&](int layer, const Play& play) {
        state.playing[layer] = world.nameOf(play);
        state.time[layer] = scene.timeSince(actor, play.start);
        state.play[layer] = play.id;
    });
    state.facing = store.appearanceOf(seat).shown.facing;
    if (const Role* role = store.findRole(seat)) {
        state.character = role->character->name();
        state.state =
            role->state != kNone ? role->character->state(role->state).name.c_str() : nullptr;
        state.bridging = role->isBridging ? 1 : 0;
    }
    if (extras != nullptr) {
        state.moved = {extras->moved.x, extras->moved.y};
    }
    return state;
}

} // namespace ks::runtime
