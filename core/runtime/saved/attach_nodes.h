#pragma once

#include "runtime/saved/layout.h"
#include "runtime/world/catalog.h"

/// Attach nodes have no names, so a saved world knows each by its child, offset and place.
namespace ks::runtime {

SavedAttaches attachesOf(const Catalog& catalog, std::int32_t animation);

/// For each old node, its place among the new ones, or kLost. No two get the same.
std::vector<std::int32_t> matchAttaches(const SavedAttaches& old, const SavedAttaches& now);

} // namespace ks::runtime
