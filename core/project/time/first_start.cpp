#include "project/time/first_start.h"

#include <algorithm>

namespace ks {
namespace {

/// `known` is by animation, because many nodes can share what they use or attach.
Ticks startWithin(const Timeline& timeline, Id animation, Id node,
                  std::unordered_map<Id, Ticks>& known) {
    if (timeline.playable(animation).animation == nullptr) {
        return kEndless;
    }
    if (const auto found = known.find(animation); found != known.end()) {
        return found->second;
    }
    Ticks first = kEndless;
    for (const NodeRun& run : timeline.runs(animation)) {
        if (run.starts()) {
            const Ticks inside =
                run.node->id == node
                    ? 0
                    : startWithin(timeline, timeline.resolved(*run.node).plays, node, known);
            first = std::min(first, addTicks(run.start, inside));
        }
    }
    return known[animation] = first;
}

} // namespace

Ticks firstStart(const Timeline& timeline, Id animation, Id node) {
    std::unordered_map<Id, Ticks> known;
    return startWithin(timeline, animation, node, known);
}

} // namespace ks
