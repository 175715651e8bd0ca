#pragma once

#include "runtime/play/node.h"

/// The moments at which a tree reports an event or spawns a child.
namespace ks::runtime {

struct Happening {
    enum class Kind : std::uint8_t { Looped, StepEvents, Event, Spawn };
    Kind kind = Kind::Looped;
    const Node* node = nullptr;
    std::int32_t step = kNone;
    /// For a Spawn: how much later its node is cut off.
    Ticks cutAfter = kEndless;
};

/// The first time at or after `from` at which something happens, or kEndless.
Ticks nextHappening(const Playable& playable, Ticks from);

/// Replaces `list` with what happens at exactly that time, in order. False if there was more than
/// `most`.
bool listHappenings(const Playable& playable, Ticks time, std::size_t most,
                    std::vector<Happening>& list);

} // namespace ks::runtime
