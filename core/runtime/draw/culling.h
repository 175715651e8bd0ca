#pragma once

#include "runtime/world/world.h"

namespace ks::runtime {

/// Replaces `roots` with those whose families may show in the view, oldest first.
void findRootsInView(World& world, const ks_view_settings& view, std::vector<Roots::Entry>& roots);

} // namespace ks::runtime
