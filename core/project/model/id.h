#pragma once

#include <cstdint>

namespace ks {

/// Names a sheet, frame, clip, animation or node for life. Unique across a whole project.
using Id = std::uint32_t;

inline constexpr Id kNoId = 0;

} // namespace ks
