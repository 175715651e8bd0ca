#pragma once

#include "project/model/sheet.h"

#include <optional>
#include <span>
#include <vector>

namespace ks::art {

/// For each frame of changed art, the old frame that it is, if any.
using FrameMatches = std::vector<std::optional<std::size_t>>;

/// Finds old frames again, though frames were inserted, deleted, moved or repainted. Equal pixels
/// count most, then names if the art gives its frames any, then outline and order.
FrameMatches matchFrames(std::span<const Frame> old, std::span<const Frame> fresh);

} // namespace ks::art
