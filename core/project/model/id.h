#pragma once

#include <cstdint>

namespace ks {

/// Names a sheet, frame, clip, node or other part for life. Unique across a whole project.
using Id = std::uint32_t;

inline constexpr Id kNoId = 0;

} // namespace ks
