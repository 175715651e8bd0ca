#pragma once

#include "runtime/appearance.h"
#include "runtime/chance.h"
#include "runtime/pack/character.h"
#include "runtime/play/pose_change.h"
#include "runtime/tint.h"
#include "runtime/world/clock.h"
#include "runtime/world/pool.h"
#include "runtime/world/route.h"

/// An actor's state, split by how often it is needed. Every actor has an `Actor`, which drawing
/// reads, and `Relations`. The other parts exist only while an actor uses them.
namespace ks::runtime {

inline constexpr int kLayers = KS_LAYERS;

/// In place of a playable or an Attach node: the pack that had it has gone.
inline constexpr std::int32_t kLost = -2;
/// In place of a playable: a path that the game gave.
inline constexpr std::int32_t kRoute = -3;

/// Saved worlds store these numbers.
enum PlayMode : std::uint8_t {
    LeavesNothing = 1,
    MovesBase = 2,
    ReportsMotion = 4,
    /// It was under way when its actor was released, and so goes on in the same direction.
    Thrown = 8,
    /// On a layer above 0, it counts as held even if it leaves no pose, which costs a Layer.
    Remembered = 16,
    /// A looping clip ends after one cycle.
    Once = 32,
    AllModes = 63,
};

struct Play {
    bool runs() const { return playable != kNone; }
    bool has(unsigned anyOf) const { return (mode & anyOf) != 0; }

    /// On the actor's clock.
    Ticks start = 0;
    /// The next happening, measured from the start.
    Ticks next = kEndless;
    std::int32_t playable = kNone;
    ks_play id = 0;
    std::uint8_t mode = 0;
};

/// The low bits are those of Inherit. Saved worlds store those up to SavedFlags.
enum ActorFlag : std::uint32_t {
    /// It has no mask of passes of its own.
    InheritsPasses = 1U << 5U,
    /// Once removed, an actor stays as a ghost while it holds the place of released children.
    Alive = 1U << 6U,
    Attached = 1U << 7U,
    Behind = 1U << 8U,
    Hidden = 1U << 9U,
    /// Only in a pose: it is drawn if the world's pass is not, and the other way round.
    InOtherPass = 1U << 10U,
    FlippedX = 1U << 11U,
    FlippedY = 1U << 12U,
    Survives = 1U << 13U,
    RemovedWhenFinished = 1U << 14U,
    OutlivesParent = 1U << 15U,
    /// Drawn by its own depth, not beside a parent.
    Root = 1U << 16U,
    OnSocket = 1U << 17U,
    /// It shows a child that the next advance will spawn. Nothing happens to it until then.
    Foreseen = 1U << 18U,
    /// Layer 0 runs what its Attach node gave it, on which the node's markers count.
    PlaysAsAttached = 1U << 19U,
    PassedRemoveParent = 1U << 20U,
    /// The play that spawned it is still running, on that layer of its parent.
    OfRunningPlay = 1U << 21U,
    OfLayerLow = 1U << 22U,
    OfLayerHigh = 1U << 23U,
    /// It stands for the pieces of one Emit node, and holds their place among its parent's
    /// children.
    /// No game gets its handle.
    Swarm = 1U << 28U,
    /// A child of a swarm: a piece that needs an actor, for its events, children or own pieces.
    IsPiece = 1U << 29U,
    /// These two hold a BlendMode.
    BlendLow = 1U << 30U,
    BlendHigh = 1U << 31U,
    SavedFlags = (((1U << 24U) - 1) & ~InOtherPass) | Swarm | IsPiece | BlendLow | BlendHigh,

    // ActorStore::summarise() works out these two, and InheritsPasses.
    /// Its position changes with time: it is a piece, or has a velocity, a route or a play that
    /// moves it.
    Travels = 1U << 24U,
    HasOrigin = 1U << 25U,

    /// The World lists it among those whose motion it reports.
    Reporter = 1U << 26U,
    /// It was born while the World caught up on the past, and the game has not heard of it yet.
    Unannounced = 1U << 27U,
};

constexpr ks_blend blendOf(std::uint32_t flags) {
    return static_cast<ks_blend>(flags / BlendLow);
}

/// `mode` is a BlendMode, or kNone to change nothing.
constexpr std::uint32_t withBlend(std::uint32_t flags, auto mode) {
    return static_cast<std::int32_t>(mode) == kNone
               ? flags
               : flags % BlendLow | static_cast<std::uint32_t>(mode) * BlendLow;
}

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
    Vec scale() const { return flippedScale * flips(); }
    void setScale(Vec scale) { flippedScale = scale * flips(); }
    void setFlips(Vec flips) {
        const Vec unflipped = scale();
        set(FlippedX, flips.x < 0);
        set(FlippedY, flips.y < 0);
        setScale(unflipped);
    }
    /// The layer of its parent whose play spawned it.
    int parentsLayer() const { return static_cast<int>(flags / OfLayerLow & 3U); }
    bool isOfPlayOn(int layer) const { return has(OfRunningPlay) && parentsLayer() == layer; }
    std::int32_t socket() const { return has(OnSocket) ? static_cast<std::int32_t>(place) : kNone; }
    bool hasOptionalParts() const { return (extras & firstLayer) != kNoSeat; }

    Vec position;
    /// The scale times flips(), ready for drawing.
    Vec flippedScale{1, 1};
    /// Of the play on layer 0.
    Ticks start = 0;
    std::int32_t playable = kNone;
    Tint tint = kNoTint;
    std::uint32_t flags = 0;
    float turns = 0;
    std::uint32_t generation = 1;
    /// A root's index among the Roots, or the name of the socket that it hangs on.
    std::uint32_t place = 0;
    Seat firstChild = kNoSeat;
    Seat nextSibling = kNoSeat;
    Seat extras = kNoSeat;
    Seat firstLayer = kNoSeat;
};
static_assert(sizeof(Actor) == 64 && kLayers == 4);

/// Drawing reads every actor, so small pages would slow a large crowd.
template <>
inline constexpr Seat kItemsInPage<Actor> = 256;

/// Where an actor stands among the others.
struct Relations {
    /// Counts spawns.
    std::uint64_t serial = 0;
    /// Of the play on layer 0.
    Ticks next = kEndless;
    ks_play play = 0;
    Seat parent = kNoSeat;
    /// The first child's is the last child.
    Seat previousSibling = kNoSeat;
    /// The node that spawned it, and when that was within its parent's play.
    std::int32_t attachNode = kNone;
    Ticks bornAt = 0;
    /// Its parent's velocity then. If the game attached it, the share that it takes instead.
    Vec drift;
};

struct Extras {
    Clock clock;
    /// The actor's position is the one it had at the world's time `movedAt`.
    Ticks movedAt = 0;
    Vec velocity;
    Vec origin;
    std::uint32_t passes = 0;
    float ownSpeed = 1;
    /// When its Attach node is cut off, on its parent's clock.
    Ticks cutAt = kEndless;
    Vec declaredVelocity;
    /// By the plays that report their motion, in the last advance.
    Vec moved;
    Seat past = kNoSeat;
    /// Of a swarm, or the one that this actor is.
    Seat pieces = kNoSeat;
};

/// What an actor's randomness starts from. Plays are counted only in a World that has any.
struct Luck {
    Seed seed = 0;
    std::uint16_t plays = 0;
    /// How many plays came before the one on layer 0.
    std::uint16_t playsBefore = 0;

    bool operator==(const Luck&) const = default;
};

/// An attached actor is given its parent's facing and outfit, until it has its own.
struct OwnAppearance {
    Appearance shown;
    bool ownsFacing = false;
    bool ownsOutfit = false;
    bool operator==(const OwnAppearance&) const = default;
};

/// An actor's part as a character, whose states play on its layer 0.
struct Role {
    StateSet stateBit() const { return state != kNone ? StateSet{1} << state : 0; }
    /// The Catalog's number for something that the character plays, or kNone.
    std::int32_t numberOf(std::int32_t plays) const {
        return plays != kNone ? firstPlayable + plays : kNone;
    }

    /// Null only while a reload has lost it.
    const Character* character = nullptr;
    InputValues inputs;
    /// The states whose tests hold, and those whose triggers were fired since it last decided.
    StateSet holding = 0;
    StateSet fired = 0;
    /// When it last changed its state, on the world's clock, and which it showed before that tick.
    Ticks changedAt = 0;
    std::int32_t before = kNone;
    std::int32_t state = kNone;
    std::int32_t firstPlayable = 0;
    /// Of the character itself. Each state's play has its own.
    ks_play play = 0;
    /// MovesBase or ReportsMotion.
    std::uint8_t motion = MovesBase;
    bool isBridging = false;
    /// The next advance starts by choosing its state.
    bool isUndecided = false;
};

/// What an Attach node gives its child.
struct OwnLook {
    static OwnLook of(const ChildLook& look) {
        return {vecOf(look.scale), turnsFromDegrees(look.rotation), tintOf(look.tint),
                static_cast<std::uint8_t>(look.blend)};
    }
    void giveTo(Actor& child) const {
        child.setScale(scale);
        child.turns = turns;
        child.tint = tint;
        child.flags = withBlend(child.flags, blend);
    }
    bool operator==(const OwnLook&) const = default;

    Vec scale;
    float turns = 0;
    Tint tint = kNoTint;
    std::uint8_t blend = 0;
};

/// What a released actor remembers.
struct Past {
    /// The rotation and scale that it inherited, which plays that were Thrown still move in.
    Basis thrown;
    /// Its own pose before the release.
    Vec scale{1, 1};
    Vec flips{1, 1};
    float turns = 0;
    Tint tint = kNoTint;
    /// Which parts of that are to come back, as bits of Inherit and InheritsPasses.
    std::uint32_t borrowed = 0;
};

/// A layer that is above 0 and runs, or that has anything to remember.
struct Layer {
    /// On layer 0, only the mode. The rest is in the Actor and its Relations.
    Play play;
    /// The actor's next higher Layer.
    Seat above = kNoSeat;
    int index = 0;
    /// What finished plays left behind, and the playable of the last one.
    PoseChange kept;
    std::int32_t held = kNone;
    /// As in Luck, for a layer above 0.
    std::uint16_t playsBefore = 0;
    /// How much of the play's motion has been accounted for, if it does not simply add.
    Vec travelled;
    std::vector<Play> queue;
    /// The play's Attach nodes whose children went early. A reload does not bring those back.
    std::vector<std::int32_t> dismissed;
    std::shared_ptr<const Route> route;
};

} // namespace ks::runtime
