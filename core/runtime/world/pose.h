#pragma once

#include "runtime/pack/pack.h"
#include "runtime/world/actor_store.h"

/// From an actor's base pose, its animations' change and its parent to a place in the world.
namespace ks::runtime {

struct Pose {
    /// Where the artist's origin is.
    Vec position;
    Basis basis;
    Tint tint = kNoTint;
    std::int32_t step = kNone;
    bool visible = false;
    bool behind = false;

    Vec toWorld(Vec point) const { return position + basis.apply(point); }
};

/// Where the game has put an actor, by now.
struct BasePlace {
    Vec position;
    float turns = 0;
};

/// What an attached child hangs on.
struct Mount {
    /// From the parent's position to the socket.
    Vec shift;
    /// The space of the child's offset: the parent's, turned by the socket.
    Basis basis;
    /// As much of that as the child inherits.
    Basis inherited;
    bool hasSocket = true;
    bool behind = false;
};

/// What posing needs to know about a World at one moment.
struct Scene {
    const Pack& pack;
    const ActorStore& store;
    Ticks now = 0;
};

BasePlace basePlaceOf(const Scene& scene, const Actor& actor);
/// How far along its path a route layer is.
float routeDistance(const Route& route, Ticks time);
/// What the actor's finished animations have left, on all its layers.
PoseChange keptBy(const LayerStack& stack);
/// Sets `change` to what all its layers do. Returns the velocity of their motion, in the same space
/// as the change's shift.
Vec sampleLayers(const Scene& scene, const Actor& actor, PoseChange& change);

/// A mount on the parent's position, or on one of its sockets.
Mount mountOn(const Pack& pack, const Pose& parent, std::int32_t socket, std::uint32_t inherit);

/// `parent` is null unless the actor is attached. With `snap`, its position is already whole.
Pose compose(const Scene& scene, const Actor& actor, const PoseChange& change, const Pose* parent,
             bool snap);

/// One actor at one moment, worked out apart from all others.
struct Kinematics {
    Pose pose;
    Vec velocity;
};

Kinematics kinematicsOf(const Scene& scene, Slot slot);

/// For an attached actor.
Mount mountOf(const Scene& scene, const Actor& actor, const Pose& parent);

} // namespace ks::runtime
