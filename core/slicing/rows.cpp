#include "slicing/rows.h"

#include <algorithm>
#include <numeric>

namespace ks {
namespace {

bool sharesRow(const QRect& a, const QRect& b) {
    const int overlap = std::min(a.bottom(), b.bottom()) - std::max(a.top(), b.top()) + 1;
    return 2 * overlap >= std::min(a.height(), b.height());
}

} // namespace

std::vector<std::vector<std::size_t>> groupIntoRows(std::span<const QRect> rects) {
    std::vector<std::size_t> order(rects.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return rects[i].top(); });
    std::vector<std::vector<std::size_t>> rows;
    for (const std::size_t index : order) {
        if (rows.empty() || !sharesRow(rects[rows.back().front()], rects[index])) {
            rows.emplace_back();
        }
        rows.back().push_back(index);
    }
    for (std::vector<std::size_t>& row : rows) {
        std::ranges::stable_sort(row, {}, [&](std::size_t i) { return rects[i].left(); });
    }
    return rows;
}

std::vector<QRect> inReadingOrder(std::span<const QRect> rects) {
    std::vector<QRect> ordered;
    ordered.reserve(rects.size());
    for (const std::vector<std::size_t>& row : groupIntoRows(rects)) {
        for (const std::size_t index : row) {
            ordered.push_back(rects[index]);
        }
    }
    return ordered;
}

} // namespace ks
