#pragma once

#include "runtime/world/kinematics.h"
#include "runtime/world/world.h"

/// Sprites as the C API describes them.
namespace ks::runtime {

float degreesOf(Vec direction);

/// A rectangle of the frame that shows, in world space.
ks_hitbox placeBox(const Catalog& catalog, const Kinematics& actor, const HitboxRow& box);

/// The part of a state that a piece has too. `position` is where the game takes it to be.
ks_actor_state describePose(const Catalog& catalog, const Kinematics& own, Vec position);

ks_actor_state describe(const World& world, Seat seat);

} // namespace ks::runtime
