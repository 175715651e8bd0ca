#pragma once

#include "project/time/timeline.h"

namespace ks {

struct TimedEvent {
    QString name;
    Ticks time = 0;
    bool operator==(const TimedEvent&) const = default;
};

/// The events of a node's steps, Event nodes and attached children, from `from` and before `to`,
/// counted from the node's start. It is for showing them, and stops after some thousands of steps.
std::vector<TimedEvent> eventTimes(const Timeline& timeline, const Node& node, Ticks from,
                                   Ticks to);

} // namespace ks
