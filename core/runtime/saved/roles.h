#pragma once

#include "runtime/saved/layout.h"
#include "runtime/world/catalog.h"

namespace ks::runtime {

SavedRole describeRole(const Catalog& catalog, const Role& role);

/// Fills in the role for the character of that name in `shelf`, which is null if no pack has it.
void restoreRole(const SavedRole& saved, const Catalog::Shelf* shelf, Role& role);

} // namespace ks::runtime
