#pragma once

#include "runtime/pack/container.h"
#include "runtime/play/node.h"

namespace ks::runtime {

/// Joins the nodes into trees and works out their durations and traits.
/// Refuses cycles, and trees that are too deep or too large.
Refusal link(const Tables& tables, std::span<Node> nodes, std::span<Playable> playables);

} // namespace ks::runtime
