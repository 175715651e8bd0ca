#include "objects/actor.h"
#include "objects/values.h"

namespace ks::godot {
namespace {

Dictionary stateOf(Actor& actor) {
    const std::optional<ks_actor_state> known = actor.runtime().state();
    if (!known) {
        return {};
    }
    const ks_actor_state& state = *known;
    Array layers;
    for (int layer = 0; layer < KS_LAYERS; ++layer) {
        layers.append(dictionaryOf({{"playing", state.playing[layer]},
                                    {"time", secondsOf(state.time[layer])},
                                    {"play", state.play[layer]}}));
    }
    return dictionaryOf({{"position", Vector2{state.x, state.y}},
                         {"velocity", Vector2{state.velocity_x, state.velocity_y}},
                         {"rotation_degrees", state.rotation},
                         {"scale", Vector2{state.scale_x, state.scale_y}},
                         {"flip_h", state.flip_x != 0},
                         {"flip_v", state.flip_y != 0},
                         {"tint", colorOf(state.tint)},
                         {"flash", colorOf(state.flash)},
                         {"blend", state.blend},
                         {"visible", state.visible != 0},
                         {"frame", ks_pack_name(state.pack, KS_KIND_FRAME, state.frame)},
                         {"clip", ks_pack_name(state.pack, KS_KIND_CLIP, state.clip)},
                         {"step", state.step},
                         {"top_left", Vector2{state.bounds.left, state.bounds.top}},
                         {"bottom_right", Vector2{state.bounds.right, state.bounds.bottom}},
                         {"parent", Actor::of(actor.world(), state.parent)},
                         {"attached", state.attached != 0},
                         {"layers", layers},
                         {"user", state.user},
                         {"moved", Vector2{state.moved.x, state.moved.y}},
                         {"character", state.character},
                         {"state", state.state},
                         {"bridging", state.bridging != 0},
                         {"facing", state.facing}});
}

Dictionary socketOf(Actor& actor, const std::string& name) {
    const std::optional<ks_socket> socket = actor.runtime().socket(name.c_str());
    return socket ? dictionaryOf({{"position", Vector2{socket->x, socket->y}},
                                  {"rotation_degrees", socket->angle},
                                  {"behind", socket->behind != 0}})
                  : Dictionary();
}

Array hitboxesOf(Actor& actor) {
    Array all;
    for (const ks_hitbox& hitbox : actor.runtime().hitboxes()) {
        all.append(dictionaryOf({{"name", hitbox.name},
                                 {"corners", pointsOf(cornersOf(hitbox))},
                                 {"bounds", rectOf(hitbox.bounds)}}));
    }
    return all;
}

bool hits(Actor& actor, const std::string& hitbox, const Ref<Actor>& other,
          const std::string& otherHitbox) {
    const std::optional<ks_hitbox> own = actor.runtime().hitbox(hitbox.c_str());
    const std::optional<ks_hitbox> theirs =
        other ? other->runtime().hitbox(otherHitbox.c_str()) : std::nullopt;
    return own && theirs && kinesprite::overlap(*own, *theirs);
}

Array childrenOf(Actor& actor) {
    Array children;
    for (const kinesprite::Actor child : actor.runtime().children()) {
        children.append(Actor::of(actor.world(), child.handle()));
    }
    return children;
}

} // namespace

void bindActorQuestions(ClassBuilder& builder) {
    builder.method(
        "get_id", [](Actor& actor) { return actor.runtime().handle(); }, {},
        "A number that names it in its world, also after a save is restored.");
    builder.method(
        "exists", [](Actor& actor) { return actor.runtime().exists(); }, {},
        "False once it has been removed.");
    builder.method(
        "get_state", stateOf, {},
        "Its position, velocity, rotation_degrees, scale, flip_h, flip_v, tint, flash, "
        "blend, visible, frame, clip, step, top_left, bottom_right, parent, attached, "
        "user, moved, character, state, bridging and facing, in its world's space. Each "
        "of its layers has playing, time and play. It is empty once the actor has gone.");
    builder.method("get_children", childrenOf, {}, "Attached and released ones, oldest first.");
    builder.method(
        "get_skin",
        [](Actor& actor, const std::string& slot) {
            return Variant(actor.runtime().skin(slot.c_str())).text();
        },
        {"slot"}, "The skin that it wears there, or an empty string.");
    builder.method("get_socket", socketOf, {"name"},
                   "The position, rotation_degrees and behind of a socket. It is empty if the "
                   "frame that shows has no such socket.");
    builder.method("get_hitboxes", hitboxesOf, {},
                   "The name, corners and bounds of each hitbox of the frame that shows.");
    builder.method("hits", hits, {"hitbox", "other", "other_hitbox"},
                   "Whether one of its hitboxes shares any area with one of another actor's.");
}

} // namespace ks::godot
