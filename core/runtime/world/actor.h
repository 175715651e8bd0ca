#pragma once

#include "runtime/play/measured_path.h"
#include "runtime/play/pose_change.h"
#include "runtime/world/clock.h"
#include "runtime/world/pool.h"

/// An actor's state, split by how often it is needed: drawing reads only `Actor`, and the last two
/// parts exist only for actors that use them.
namespace ks::runtime {

inline constexpr int kLayers = KS_LAYERS;

struct Layer {
    /// In place of a playable: a path that the game gave.
    static constexpr std::int32_t kRoute = -2;

    /// On the actor's clock.
    Ticks start = 0;
    /// The next happening, measured from the start.
    Ticks next = kEndless;
    std::int32_t playable = kNone;
};

/// The low bits are those of Inherit.
enum ActorFlag : std::uint32_t {
    Alive = 1U << 5U,
    /// Removed, but holding the place of its released children in the draw order.
    Ghost = 1U << 6U,
    Attached = 1U << 7U,
    Behind = 1U << 8U,
    Hidden = 1U << 9U,
    FlippedX = 1U << 10U,
    FlippedY = 1U << 11U,
    Survives = 1U << 12U,
    RemovedWhenFinished = 1U << 13U,
    OutlivesParent = 1U << 14U,
    /// Drawn by its own depth, not beside a parent.
    Root = 1U << 15U,
    AwaitsPlace = 1U << 16U,
    AwaitsRelease = 1U << 17U,
    AwaitsRemoveParent = 1U << 18U,
    /// One bit for each layer: the animation running on that layer of its parent spawned it.
    OwnedByLayer0 = 1U << 19U,
    OwnedByAnyLayer = ((1U << unsigned{kLayers}) - 1) * OwnedByLayer0,
};

constexpr std::size_t flipIndex(std::uint32_t flags) {
    return flags / FlippedX & 3U;
}

/// A table, because a branch on the way that an actor faces could not be predicted.
inline Vec flipsOf(std::uint32_t flags) {
    static constexpr std::array<Vec, 4> kFlips{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    return kFlips[flipIndex(flags)];
}

struct alignas(64) Actor {
    bool has(std::uint32_t anyOf) const { return (flags & anyOf) != 0; }
    void set(std::uint32_t which, bool on) { flags = on ? flags | which : flags & ~which; }
    Vec flips() const { return flipsOf(flags); }
    void setFlips(bool x, bool y) {
        const Vec scale = flippedScale * flips();
        set(FlippedX, x);
        set(FlippedY, y);
        setScale(scale);
    }
    void setScale(Vec scale) { flippedScale = scale * flips(); }

    Layer firstLayer;
    Vec position;
    /// The scale times flips(), ready for drawing.
    Vec flippedScale{1, 1};
    Tint tint = kNoTint;
    std::uint32_t flags = 0;
    float turns = 0;
    Slot firstChild = kNoSlot;
    Slot nextSibling = kNoSlot;
    Slot extras = kNoSlot;
};

/// Where an actor stands among the others.
struct Relations {
    /// Counts spawns.
    std::uint64_t serial = 0;
    std::uint32_t generation = 1;
    float depth = 0;
    Slot parent = kNoSlot;
    /// The first child's is the last child.
    Slot previousSibling = kNoSlot;
    Slot scheduleIndex = kNoSlot;
    /// The node that spawned it, and its parent's velocity at that moment.
    std::int32_t attachNode = kNone;
    Vec spawnVelocity;
};

struct Extras {
    Clock clock;
    float ownSpeed = 1;
    /// The actor's position is the one it had at the world's time `movedAt`.
    Vec velocity;
    Ticks movedAt = 0;
    Vec origin;
    /// What a released child inherited, so that its motion goes on in the same direction.
    Basis motionBasis;
    /// When its Attach node is cut off, on its parent's clock.
    Ticks cutAt = kEndless;
    std::int32_t socket = kNone;
    /// For a child that the game attached.
    float velocityShare = 0;
    Slot layers = kNoSlot;
};

struct Route {
    MeasuredPath path;
    Ticks duration = 0;
    bool faces = false;
};

struct LayerMemory {
    /// What finished animations left behind.
    PoseChange kept;
    std::vector<std::int32_t> queue;
    std::unique_ptr<Route> route;
};

struct LayerStack {
    std::array<Layer, kLayers - 1> upper;
    std::array<LayerMemory, kLayers> memory;
};

} // namespace ks::runtime
