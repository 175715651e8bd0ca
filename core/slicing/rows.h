#pragma once

#include <QRect>

#include <span>
#include <vector>

namespace ks {

/// Indices into `rects`, grouped into rows from top to bottom, each from left to right.
std::vector<std::vector<std::size_t>> groupIntoRows(std::span<const QRect> rects);

/// The rectangles row by row, from left to right.
std::vector<QRect> inReadingOrder(std::span<const QRect> rects);

} // namespace ks
