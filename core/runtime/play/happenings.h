#pragma once

#include "runtime/play/lineage.h"

/// The moments at which a tree reports an event, spawns a child or throws off pieces.
namespace ks::runtime {

struct Happening {
    enum class Kind : std::uint8_t { Looped, StepEvents, Event, Spawn, Pieces };
    Kind kind = Kind::Looped;
    const Node* node = nullptr;
    std::int32_t step = kNone;
    /// For a Spawn: how much later its node is cut off.
    Ticks cutAfter = kEndless;
    /// Its seed tells this happening from the play's others. All Pieces of one running share it.
    Lineage lineage;
    /// For Pieces: the numbers of the first, and of the one after the last.
    std::int32_t firstPiece = 0;
    std::int32_t endPiece = 1;
};

/// The first time at or after `from` at which something happens, or kEndless.
Ticks nextHappening(const Playable& playable, Ticks from);

/// For seeking to `until`: passes over events, and over children and pieces that would be gone by
/// then. `speed` is that of the actor's clock, by which pieces and released children do not go.
Ticks nextLastingHappening(const Playable& playable, Ticks from, Ticks until, double speed);

/// Replaces `list` with what happens at exactly that time, in order. False if there was more than
/// `most`.
bool listHappenings(const Playable& playable, Ticks time, std::size_t most,
                    std::vector<Happening>& list);

} // namespace ks::runtime
