#pragma once

#include "runtime/nodes/offspring.h"
#include "runtime/play/extent.h"
#include "runtime/play/flipbook.h"
#include "runtime/play/measured_path.h"

namespace ks::runtime {

/// Bits for what a node, or anything below it, does.
enum Trait : std::uint32_t {
    Moves = 1U << 0U,
    Turns = 1U << 1U,
    Faces = 1U << 2U,
    Scales = 1U << 3U,
    Tints = 1U << 4U,
    Hides = 1U << 5U,
    ShowsClip = 1U << 6U,
    /// Several Clips, of which the one that started last wins.
    ShowsRivalClips = 1U << 7U,
    /// Leaves a value behind when it ends or is cut off.
    Keeps = 1U << 8U,
    Reports = 1U << 9U,
    Spawns = 1U << 10U,
    Flashes = 1U << 11U,
    Blends = 1U << 12U,
    Shakes = 1U << 13U,
    /// Throws off pieces, by an Emit or a cue.
    Emits = 1U << 14U,
    /// Has a child with the marker that removes its parent.
    MayBeRemoved = 1U << 15U,
    /// Turns or scales about another point than the origin. It then also has Turns and Scales.
    Pivots = 1U << 16U,
    ChangesPose =
        Moves | Turns | Faces | Scales | Tints | Hides | ShowsClip | Flashes | Blends | Shakes,
};

/// A node ready to play.
struct Node : TimeTree<Node> {
    bool has(unsigned anyOf) const { return (traits & anyOf) != 0; }
    /// The settings of a node that is known to be of this kind.
    template <class Kind>
    const Kind& settings() const {
        return std::get<Kind>(row->settings);
    }

    /// Passes that take no time all happen at once.
    int passesAtOnce() const { return duration == 0 ? std::max(rule.passes.value_or(1), 1) : 1; }

    const NodeRow* row = nullptr;
    std::uint32_t traits = 0;
    /// Its own, or else that of the last node below it that has one.
    Vec pivot;
    /// The same among those that turn. Finished passes turn about it.
    Vec turningPivot;
    const Flipbook* flipbook = nullptr;
    const MeasuredPath* path = nullptr;
    std::span<const KeyRow> keys;
    /// The socket of an Attach or an Emit, as an index of the pack's socket names.
    std::int32_t socket = kNone;
    /// What each finished pass adds.
    Vec passShift;
    float passTurns = 0;

    Extent extent;
    /// How long the longest-lived of the children that it spawns lasts.
    Ticks longestChild = 0;
    Offspring offspring;
    /// How many nodes come between its parent and it, counted through Use, plus 1.
    std::uint32_t rankInParent = 1;
    /// For an Event: a Composite of the Emit nodes that stand for its cues, if it has any.
    const Node* cues = nullptr;
    /// For an Emit: the roots of what its pieces play.
    std::vector<const Node*> choices;
    /// For an Emit: the longest that a piece lives, and the longest short of for ever.
    Ticks longestLife = 0;
    Ticks longestEndingLife = 0;
    /// For an Emit whose pieces have events, children or pieces of their own.
    bool needsActors = false;
};

/// Whether a piece of the Emit shows a still picture in place of playing that.
inline bool holdsStill(const Spray& spray, const Node& choice) {
    return spray.shows == PieceArt::Afterimage ||
           (spray.shows == PieceArt::RandomFrame && choice.flipbook != nullptr);
}

inline Vec offsetOf(const AttachRow& attach) {
    return {static_cast<float>(attach.x), static_cast<float>(attach.y)};
}

/// A clip or animation.
struct Playable {
    const char* name = nullptr;
    const Node* root = nullptr;
    /// The node that makes up the whole of it and plays in passes, if any.
    const Node* loop = nullptr;
};

} // namespace ks::runtime
