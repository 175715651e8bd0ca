#pragma once

#include "runtime/pack/tables.h"

#include <span>

namespace ks::runtime {

struct Node;

/// A clip unrolled into one cycle of its playing order. Steps are numbered across the pack.
struct Flipbook {
    struct Beat {
        Ticks start = 0;
        std::int32_t step = 0;
    };

    Flipbook(const ClipRow& clip, std::span<const StepRow> allSteps, std::int32_t first);

    /// The step that shows at a time within the cycle.
    std::int32_t stepAt(Ticks timeInCycle) const;
    /// The first beat with events that starts at or after `from`; its start is kEndless if none.
    Beat nextEventBeat(Ticks from) const;

    std::int32_t firstStep = 0;
    /// The beat at which the first pass ends.
    std::int32_t turningBeat = 0;
    std::vector<Beat> cycle;
    std::vector<Beat> eventBeats;
    /// For each event of a cycle that has cues, as in Node::cues.
    std::vector<const Node*> cues;
    Ticks cycleDuration = 0;
    Ticks duration = 0;
    /// The duration of each step if all are equal, else 0.
    Ticks evenStep = 0;
    /// How far its art and sockets lie from the sprite's position.
    float radius = 0;
};

/// The clip's own time once a node has played it for `time` at `speed`; -1 before it starts.
Ticks clipTimeAt(Ticks time, double speed);

/// The first time at which clipTimeAt() reaches `clipTime`.
Ticks timeOfClipTime(Ticks clipTime, double speed);

} // namespace ks::runtime
