#include "objects/actor.h"

#include "objects/values.h"

namespace ks::godot {
namespace {

using Runtime = kinesprite::Actor;

template <auto Set>
Error setPair(Actor& actor, Vector2 pair) {
    return errorOf((actor.runtime().*Set)(pair.x, pair.y));
}

template <auto Call, class Value>
Error callWith(Actor& actor, Value value) {
    if constexpr (std::same_as<Value, const std::string&>) {
        return errorOf((actor.runtime().*Call)(value.c_str()));
    } else {
        return errorOf((actor.runtime().*Call)(value));
    }
}

template <auto Call>
Error playOn(Actor& actor, const std::string& name, int layer) {
    return errorOf((actor.runtime().*Call)(name.c_str(), layer));
}

void bindPose(ClassBuilder& builder) {
    builder.method("set_position", setPair<&Runtime::setPosition>, {"position"},
                   "An attached child's position is relative to where it hangs.");
    builder.method("set_velocity", setPair<&Runtime::setVelocity>, {"velocity"},
                   "The world moves the actor, and released children take a share.");
    builder.method("declare_velocity", setPair<&Runtime::declareVelocity>, {"velocity"},
                   "Moves nothing, but released children take a share.");
    builder.method("set_origin", setPair<&Runtime::setOrigin>, {"origin"},
                   "The point of the art, from the artist's origin, that sits at the position.");
    builder.method("set_scale", setPair<&Runtime::setScale>, {"scale"},
                   "Scales the art and the attached children.");
    builder.method("set_rotation_degrees", callWith<&Runtime::setRotation, float>, {"degrees"},
                   "Turns the art and the attached children clockwise.");
    builder.method(
        "set_flip",
        [](Actor& actor, bool h, bool v) { return errorOf(actor.runtime().setFlip(h, v)); },
        {"flip_h", {"flip_v", false}}, "Mirrors frames, sockets, hitboxes, children and motion.");
    builder.method(
        "set_tint",
        [](Actor& actor, Color tint) { return errorOf(actor.runtime().setTint(tintOf(tint))); },
        {"tint"}, "Multiplies its colours.");
    builder.method("set_visible", callWith<&Runtime::setVisible, bool>, {"visible"},
                   "A hidden actor goes on playing.");
    builder.method("set_depth", callWith<&Runtime::setDepth, float>, {"depth"},
                   "Lower depths are drawn first.");
    builder.method(
        "set_passes", callWith<&Runtime::setPasses, std::uint32_t>, {"passes"},
        "A mask that says which stages draw it. With 0 it takes its parent's, or else 1.");
    builder.method("set_speed", callWith<&Runtime::setSpeed, float>, {"speed"},
                   "How fast it and its attached children play, from 0 to 1000.");
    builder.method("set_survives", callWith<&Runtime::setSurvives, bool>, {"survives"},
                   "A survivor stays when a child would remove it.");
    builder.method("set_seed", callWith<&Runtime::setSeed, std::uint32_t>, {"seed"},
                   "Decides its shakes and pieces.");
    builder.method("set_user", callWith<&Runtime::setUser, std::uint64_t>, {"user"},
                   "A number of your own, such as an instance id, which comes back in events.");
}

Error start(Actor& actor, const std::string& name, int layer, double from, int entry, int ending,
            int motion) {
    const ks_play_settings settings{sizeof settings, layer,  ks_seconds(from),
                                    entry,           ending, motion};
    return errorOf(actor.runtime().start(name.c_str(), settings, &actor.lastPlay));
}

Error followPath(Actor& actor, const Points& points, float speed, int layer, bool isCurved,
                 bool facesDirection) {
    std::vector<ks_point> places;
    for (std::int64_t index = 0, count = points.size(); index < count; ++index) {
        const auto [x, y] = points[index].as<Vector2>();
        places.push_back({x, y});
    }
    const ks_path_settings path{sizeof path, places.data(), places.size(),
                                speed,       isCurved,      facesDirection};
    return errorOf(actor.runtime().followPath(path, layer));
}

void bindPlaying(ClassBuilder& builder) {
    builder.method(
        "start", start,
        {"name", {"layer", 0}, {"from", 0.0}, {"entry", 0}, {"ending", 0}, {"motion", 0}},
        "Plays a clip, animation or character on a layer from 0 to 3. The last three "
        "arguments are an [enum Entry], an [enum Ending] and an [enum Motion].");
    builder.method(
        "get_last_play", [](Actor& actor) { return actor.lastPlay; }, {},
        "The id of the play that [method start] last gave, as events report it.");
    builder.method("play", playOn<&Runtime::play>, {"name", {"layer", 0}},
                   "Stops the layer, and plays on top of what it holds.");
    builder.method("queue", playOn<&Runtime::queue>, {"name", {"layer", 0}},
                   "Plays it once the layer's earlier plays have finished.");
    builder.method("stop", callWith<&Runtime::stop, int>, {{"layer", 0}},
                   "Discards what the running play did, and the queue.");
    builder.method("clear", callWith<&Runtime::clear, int>, {{"layer", 0}},
                   "Stops the layer, and also discards what it holds.");
    builder.method(
        "show_step",
        [](Actor& actor, const std::string& clip, int step, int layer) {
            return errorOf(actor.runtime().show(clip.c_str(), step, layer));
        },
        {"clip", "step", {"layer", 0}}, "Stops the layer, and holds one step of a clip on it.");
    builder.method("follow_path", followPath,
                   {"points", "speed", {"layer", 1}, {"curved", false}, {"faces_direction", false}},
                   "Moves the actor through the points, from where it is.");
    builder.constant("Entry", "ENTRY_IF_NEW", KS_ENTRY_IF_NEW,
                     "Does nothing if the layer runs that name, or holds what it left.");
    builder.constant("Entry", "ENTRY_RESTART", KS_ENTRY_RESTART, "Always starts it.");
    builder.constant("Entry", "ENTRY_QUEUE", KS_ENTRY_QUEUE, "Waits for the layer's other plays.");
    builder.constant("Ending", "ENDING_BY_LAYER", KS_ENDING_BY_LAYER,
                     "Holds on layer 0, and leaves nothing on the others.");
    builder.constant("Ending", "ENDING_HOLDS", KS_ENDING_HOLDS, "Its last frame and pose stay.");
    builder.constant("Ending", "ENDING_LEAVES_NOTHING", KS_ENDING_LEAVES_NOTHING, "Nothing stays.");
    builder.constant("Motion", "MOTION_ADDS", KS_MOTION_ADDS, "It is undone if the play stops.");
    builder.constant("Motion", "MOTION_MOVES", KS_MOTION_MOVES, "It changes the position.");
    builder.constant("Motion", "MOTION_REPORTED", KS_MOTION_REPORTED,
                     "It moves nothing, and the state tells it as moved.");
}

void bindCharacter(ClassBuilder& builder) {
    builder.method(
        "set_input",
        [](Actor& actor, const std::string& input, double value) {
            return errorOf(actor.runtime().setInput(input.c_str(), value));
        },
        {"input", "value"}, "Sets a number that its character tests.");
    builder.method("fire", callWith<&Runtime::fire, const std::string&>, {"trigger"},
                   "Starts the states that wait for the trigger.");
    builder.method("set_facing", callWith<&Runtime::setFacing, float>, {"degrees"},
                   "Clips with facings show the nearest to this, clockwise from the right.");
    builder.method("wear", callWith<&Runtime::wear, const std::string&>, {"skin"},
                   "Puts a skin on, in place of any other in its slot.");
    builder.method(
        "take_off",
        [](Actor& actor, const std::string& slot) {
            return errorOf(actor.runtime().takeOff(nameOrNull(slot)));
        },
        {{"slot", ""}}, "Takes off the skin in a slot, or else all of them.");
}

Error attachTo(Actor& actor, const Ref<Actor>& parent, Vector2 offset, const std::string& socket,
               bool isBehind, std::uint32_t inherits, bool outlivesParent, float velocityShare) {
    const ks_attach_settings settings{sizeof settings, offset.x, offset.y,       nameOrNull(socket),
                                      isBehind,        inherits, outlivesParent, velocityShare};
    return parent ? errorOf(actor.runtime().attachTo(parent->runtime(), settings))
                  : Error::InvalidParameter;
}

void bindFamily(ClassBuilder& builder) {
    const ks_attach_settings defaults = KS_ATTACH_SETTINGS_INIT;
    builder.method("attach_to", attachTo,
                   {"parent",
                    {"offset", Vector2{}},
                    {"socket", ""},
                    {"behind", false},
                    {"inherit", defaults.inherit},
                    {"outlives_parent", false},
                    {"velocity_share", defaults.velocity_share}},
                   "Hangs it on another actor of its world. [param inherit] is a sum of "
                   "[enum Inherit] values.");
    builder.method(
        "release", [](Actor& actor) { return errorOf(actor.runtime().release()); }, {},
        "It leaves its parent, keeps its pose and drifts on.");
    builder.method(
        "remove", [](Actor& actor) { return errorOf(actor.runtime().remove()); }, {},
        "Each attached child goes too or is released, as its attachment says.");
    builder.constant("Inherit", "INHERIT_ROTATION", KS_INHERIT_ROTATION, "Turns with its parent.");
    builder.constant("Inherit", "INHERIT_SCALE", KS_INHERIT_SCALE, "Grows with its parent.");
    builder.constant("Inherit", "INHERIT_FLIP", KS_INHERIT_FLIP, "Flips with its parent.");
    builder.constant("Inherit", "INHERIT_TINT", KS_INHERIT_TINT, "Takes its tint and flash.");
    builder.constant("Inherit", "INHERIT_VISIBILITY", KS_INHERIT_VISIBILITY, "Hides with it.");
    builder.constant("Inherit", "INHERIT_ALL", KS_INHERIT_ALL, "All of those.");
}

} // namespace

Ref<Actor> Actor::of(const std::shared_ptr<LiveWorld>& world, ks_actor handle) {
    if (handle == KS_NO_ACTOR) {
        return {};
    }
    Actor*& known = world->actorObjects[handle];
    if (known != nullptr) {
        return Ref<Actor>(known->self());
    }
    auto made = Ref<Actor>::make();
    made->m_world = world;
    made->m_handle = handle;
    known = made.get();
    return made;
}

Array Actor::arrayOf(const std::shared_ptr<LiveWorld>& world, std::span<const ks_actor> handles) {
    Array actors;
    for (const ks_actor handle : handles) {
        actors.append(of(world, handle));
    }
    return actors;
}

Actor::~Actor() {
    if (m_world) {
        m_world->actorObjects.erase(m_handle);
    }
}

kinesprite::Actor Actor::runtime() const {
    return m_world ? m_world->runtime().actor(m_handle) : kinesprite::Actor();
}

void Actor::bind(ClassBuilder& builder) {
    builder.describe("One sprite in a [KinespriteWorld].",
                     "You set its base pose, and animations add their changes to that. A call that "
                     "fails changes nothing. Once the actor has been removed, calls give "
                     "[constant ERR_UNAVAILABLE], and an unknown name gives "
                     "[constant ERR_DOES_NOT_EXIST].");
    bindPose(builder);
    bindPlaying(builder);
    bindCharacter(builder);
    bindFamily(builder);
    bindActorQuestions(builder);
}

} // namespace ks::godot
