#pragma once

#include <cstddef>
#include <vector>

namespace ks {

/// For each thing, the indices of those that it links to.
using LinkGraph = std::vector<std::vector<std::size_t>>;

/// The indices in groups, each group after all those that it links to. Things share a group when
/// their links form a cycle. Chains of any length are safe.
std::vector<std::vector<std::size_t>> linkGroups(LinkGraph graph);

} // namespace ks
