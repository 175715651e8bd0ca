#pragma once

#include "runtime/world/world.h"

namespace ks::runtime {

/// Replaces `bytes` with the saved world.
void saveWorld(const World& world, std::vector<std::uint8_t>& bytes);

} // namespace ks::runtime
