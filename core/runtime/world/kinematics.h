#pragma once

#include "runtime/world/piece_pose.h"

namespace ks::runtime {

/// One actor at one moment in world space, worked out apart from all but its ancestors.
struct Kinematics {
    Placement placement() const { return pose.placement(direction); }
    /// On its position, or on one of its sockets, in world space.
    Mount mount(const Catalog& catalog, std::int32_t socket) const;

    Pose pose;
    Vec direction;
    Vec velocity;
    Flash flash = kNoFlash;
    /// Within its mount, and without what pivots and jolts add.
    Vec travelled;
};

Kinematics kinematicsOf(const Scene& scene, Seat seat);

/// For one that is alive, in a swarm whose pieces are not actors.
Kinematics kinematicsOf(const Scene& scene, const PieceArtist& artist, const Flights& flights,
                        std::size_t lane);

/// What an attached actor hangs on, in world space.
Mount mountOf(const Scene& scene, Seat seat);

} // namespace ks::runtime
