#pragma once

#include "runtime/play/lanes.h"

namespace ks::runtime {

/// Adds a leaf's value to the channels. In lanes where it has ended, that is its last value.
void runLeaf(const Node& node, const Lanes& lanes, Channels& out);

} // namespace ks::runtime
