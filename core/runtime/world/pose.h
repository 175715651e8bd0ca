#pragma once

#include "runtime/tint.h"
#include "runtime/world/placement.h"
#include "runtime/world/scene.h"

#include <utility>

/// From an actor's base pose, its animations and its parent to a place in the world. Drawing and
/// reading both go this way.
namespace ks::runtime {

/// It starts as the base pose, animations add to it, and compose() moves it into the world. Its
/// angle is held apart, so that drawing can take many sines at a time.
struct alignas(32) Pose {
    bool has(std::uint32_t anyOf) const { return (flags & anyOf) != 0; }
    Placement placement(const Vec& direction) const {
        return {Float4::load(&position), Float4::loadTwice(&direction)};
    }

    /// Once composed, where the artist's origin is.
    Vec position;
    Vec scale;
    Tint tint;
    /// The actor's, with Hidden, Behind and InOtherPass as they turn out.
    std::uint32_t flags;
    std::int32_t step;
    Seat actor;
};

KS_INLINE void startPose(Pose& pose, const Actor& actor, Seat seat) {
    Float4::load(&actor.position).store(&pose.position);
    pose.tint = actor.tint;
    pose.flags = actor.flags;
    pose.step = kNone;
    pose.actor = seat;
}

/// How far a change's pivot moves a sprite that the change takes from one basis to the other.
inline Vec swingOf(Vec anchor, Vec pivot, const Basis& before, const Basis& after) {
    return before.apply(anchor) - after.apply(pivot);
}

/// `motion` is the change's shift as it moves this sprite. A heading replaces the one before.
inline void addChange(const PoseChange& change, Vec motion, Pose& pose, float& turns,
                      float& heading) {
    const Vec flips = flipsOf(pose.flags);
    const Vec scaleBefore = std::exchange(pose.scale, pose.scale * change.scale);
    const float turnsBefore = std::exchange(turns, turns + flips.x * flips.y * change.turns);
    heading = change.hasHeading ? flips.x * flips.y * change.heading : heading;
    pose.position += motion;
    if (change.hasPivot()) {
        pose.position +=
            swingOf(change.anchor, change.pivot, {directionOf(turnsBefore + heading), scaleBefore},
                    {directionOf(turns + heading), pose.scale});
    }
    pose.tint = multiplyTints(pose.tint, change.tint);
    pose.flags |= change.hidden ? std::uint32_t{Hidden} : 0U;
    pose.step = change.step != kNone ? change.step : pose.step;
}

/// The size and tint that a piece has by now, for one that is an actor.
inline void addFlightLook(const Scene& scene, const Actor& piece, Pose& pose) {
    const Flight flight = scene.flightOf(piece);
    pose.scale = pose.scale * flight.scale;
    pose.tint = multiplyTints(pose.tint, flight.tint);
}

inline void addEffects(Vec jolt, Flash flash, std::int32_t blend, Pose& pose, Flash& poseFlash) {
    pose.position += jolt * flipsOf(pose.flags);
    pose.flags = withBlend(pose.flags, blend);
    poseFlash = combineFlashes(poseFlash, flash);
}

/// A child takes its parent's flash as it takes the tint.
inline Flash inheritFlash(const Pose& pose, Flash own, Flash parents) {
    return pose.has(Attached) && pose.has(InheritTint) ? combineFlashes(own, parents) : own;
}

/// What an attached child hangs on.
struct Mount {
    /// Measured from the parent's position.
    Placement placement;
    /// Behind if the socket is, and Hidden if the parent's frame lacks it.
    std::uint32_t flags = 0;
};

KS_INLINE Mount mountOn(const Catalog& catalog, const Pose& parent, const Vec& direction,
                        std::int32_t socket) {
    const Placement sprite = parent.placement(direction).movedTo(Float4::of(0, 0, 0, 0));
    if (socket == kNone) {
        return {sprite};
    }
    const Catalog::Shelf& shelf = catalog.shelfOf(parent.step);
    const StepSockets& step = shelf.sockets[Catalog::rowOf(parent.step)];
    for (const SocketPlace& place : step.sockets) {
        if (shelf.socketNames[static_cast<std::uint32_t>(place.name)] == socket) {
            const Float4 frame = Float4::load(&step.frame);
            const Float4 flips = frame.pick<2, 3, 2, 3>();
            const Float4 own = Float4::load(&place.point);
            const Float4 mirrors =
                (flips ^ frame.pick<3, 2, 3, 2>()) & Float4::of(0, -0.F, 0, -0.F);
            const Placement inSprite{(frame + own * flips).pick<0, 1, 2, 3>(frame),
                                     own.pick<2, 3, 2, 3>() ^ mirrors};
            return {sprite.around(inSprite), place.behind ? std::uint32_t{Behind} : 0U};
        }
    }
    return {sprite, Hidden};
}

inline bool inheritsWholeBasis(std::uint32_t flags) {
    return (~flags & (InheritRotation | InheritScale | InheritFlip)) == 0;
}

/// Moves the pose to its origin and, with `snap`, to a whole pixel from its parent.
KS_INLINE Placement settled(const Scene& scene, const Pose& pose, Placement placed, bool snap) {
    if (pose.has(HasOrigin)) {
        const Vec origin = scene.store.findExtras(scene.store[pose.actor])->origin;
        placed = placed.movedTo(placed.around(Placement::of(origin * -1, {})).place);
    }
    if (snap) {
        const Vec position = placed.position();
        placed = placed.movedTo(Float4::of(rounded(position.x), rounded(position.y), 0, 0));
    }
    return placed;
}

/// Moves a pose into the world. The parent's is read only if it is attached, and is there already.
KS_INLINE void compose(const Scene& scene, Pose& pose, Vec& direction, const Pose& parent,
                       const Vec& parentDirection, bool snap) {
    Placement own = pose.placement(direction);
    const std::uint32_t flags = pose.flags;
    if ((flags & Attached) == 0) {
        if (snap || (flags & HasOrigin) != 0) {
            settled(scene, pose, own, snap).place.store(&pose.position);
        }
        return;
    }
    Mount mount = mountOn(scene.catalog, parent, parentDirection,
                          (flags & OnSocket) != 0 ? scene.store[pose.actor].socket() : kNone);
    if (!inheritsWholeBasis(flags)) {
        // Its offset still lies in the parent's whole space. Only its own motion does not.
        const Placement offset =
            Placement::of(scene.basePlaceOf(scene.store[pose.actor]).position, {});
        mount.placement =
            mount.placement.movedTo(mount.placement.around(offset).place).inheriting(flags);
        own = own.movedTo(own.place - offset.place);
    }
    const Placement placed = settled(
        scene, pose, own.changesNothing() ? mount.placement : mount.placement.around(own), snap);
    placed.movedTo(Float4::load(&parent.position) + placed.place).place.store(&pose.position);
    placed.direction.storeFirstTwo(&direction);
    if (parent.tint != kNoTint && (flags & InheritTint) != 0) {
        pose.tint = multiplyTints(pose.tint, parent.tint);
    }
    constexpr std::uint32_t toInherited = std::uint32_t{Hidden} / InheritVisibility;
    static_assert(InheritsPasses * toInherited == InOtherPass);
    pose.flags =
        flags | mount.flags | (parent.flags & flags * toInherited & (Hidden | InOtherPass));
}

} // namespace ks::runtime
