#pragma once

#include "runtime/play/lineage.h"

namespace ks::runtime {

/// One running of an Attach node. Its times are measured from the start of the whole tree.
struct Spawn {
    const Node* node = nullptr;
    Ticks bornAt = 0;
    /// When the node is cut off, unless it keeps its child then.
    Ticks cutAt = kEndless;
    /// As in its Happening.
    Seed seed = 0;
};

/// The spawns that a tree has made up to `time` and whose children live on after it, in order.
/// It takes the work that it does from `budget`, and gives nothing if that runs out.
std::optional<std::vector<Spawn>> livingSpawns(const Node& root, Ticks time, std::size_t& budget);

} // namespace ks::runtime
