#pragma once

#include <cstdint>

namespace ks::runtime {

/// Where a frame's pixels lie on a page. Equal frames may share a place. An empty frame has no
/// width and no height.
struct Region {
    std::int32_t page = 0;
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;
    /// The transparent columns and rows that were trimmed from the frame's left and top.
    std::int32_t trimX = 0;
    std::int32_t trimY = 0;
    bool operator==(const Region&) const = default;
};

/// How far a skin's frame, which is `scale` times as large, starts before a frame of that size.
constexpr int overhang(int size, int scale) {
    return size * (scale - 1) / 2;
}

} // namespace ks::runtime
