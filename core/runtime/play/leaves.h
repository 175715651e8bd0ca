#pragma once

#include "runtime/play/lanes.h"

namespace ks::runtime {

/// What the node itself does, apart from its children, as bits of Trait.
unsigned ownTraits(const Node& node);

/// Bounds on what the node itself does.
Extent ownExtent(const Node& node);

/// Adds a leaf's value to the channels. In lanes where it has ended, that is its last value.
void runLeaf(const Node& node, const Lanes& lanes, Channels& out);

} // namespace ks::runtime
