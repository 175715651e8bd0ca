#pragma once

#include "runtime/chance.h"
#include "runtime/play/node.h"

namespace ks::runtime {

/// Tells one running of a node from all the others in its play.
struct Lineage {
    Lineage ofPass(std::int64_t pass) const {
        return {seedOf(seed, static_cast<std::uint32_t>(pass)), rank};
    }
    Lineage ofChild(const Node& parent, const Node& child) const {
        return {parent.row->as<UseRow>() != nullptr ? seedOf(seed, parent.row->id) : seed,
                rank + child.rankInParent};
    }
    Seed seedFor(const Node& leaf) const { return seedOf(seed, leaf.row->id); }

    /// Hashes the passes and the Uses round it.
    Seed seed = 0;
    /// Its place in the tree, with every Use replaced by what it uses.
    std::uint32_t rank = 0;
};

} // namespace ks::runtime
