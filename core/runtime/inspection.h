#pragma once

#include "runtime/geometry.h"
#include "runtime/ticks.h"

#include <kinesprite/kinesprite.h>

#include <vector>

/// What the editor and the command line need of a world beyond the public API. They use nothing
/// else of it, so its insides are free to change.
namespace ks::runtime {

/// As ks_world_advance(), but it gathers no events, and so is quick over a long time.
ks_result skipAhead(ks_world& world, Ticks step);

/// A space within the world: where its 0,0 lies, and how it is turned and scaled.
struct Space {
    Vec origin;
    Basis basis;
};

struct ActorSpaces {
    /// In which the sprite's position is 0,0.
    Space sprite;
    /// The pixels of its untrimmed frame. This one lies within the sprite's space.
    Space frame;
    /// While it is attached, the space in which its offset is measured.
    Space mount;
    /// The pack's index of the Attach node that spawned it, or -1.
    int attachNode = -1;
    /// Its position without what pivots and shakes add; within its mount while it is attached.
    Vec travelled;
};

/// `actor` is one that ks_world_actors() has just listed.
ActorSpaces spacesOf(const ks_world& world, ks_actor actor);

struct PieceState {
    ks_actor_state state{};
    Ticks born = 0;
    std::uint32_t seed = 0;
    /// The pack's index of the Emit node that threw it off, or -1 for a cue.
    int emitNode = -1;
};

/// Those that are alive, in order of birth.
std::vector<PieceState> piecesOf(const ks_world& world);

/// When the last of them ends, leaving out those that never do. The world's time if there is none.
Ticks whenPiecesEnd(const ks_world& world);

} // namespace ks::runtime
