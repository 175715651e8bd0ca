#pragma once

#include "runtime/world/world.h"

namespace ks::runtime {

/// Replaces the world with a saved one that plays from these packs. It keeps its settings, and
/// after a refusal all else too.
Refusal restoreWorld(Bytes saved, std::span<const ks_pack* const> packs, World& world);

} // namespace ks::runtime
