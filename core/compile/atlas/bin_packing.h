#pragma once

#include <QPoint>
#include <QSize>

#include <optional>
#include <span>
#include <vector>

namespace ks {

/// Where each box went, or nothing for one that did not fit.
using BinSpots = std::vector<std::optional<QPoint>>;

// Each takes the boxes in the order given and puts them as near the top of the bin as they fit.

/// Quick for any number of boxes, but never fills a hole beneath a box.
BinSpots packSkyline(std::span<const QSize> boxes, QSize bin);

/// Keeps every largest free rectangle, so it fills holes. Takes quadratic time.
BinSpots packMaxRects(std::span<const QSize> boxes, QSize bin);

} // namespace ks
