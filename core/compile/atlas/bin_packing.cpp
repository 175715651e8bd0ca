#include "compile/atlas/bin_packing.h"

#include <stb_rect_pack.h>

#include <algorithm>
#include <tuple>

namespace ks {
namespace {

struct FreeRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool holds(QSize box) const {
        return right - left >= box.width() && bottom - top >= box.height();
    }
    bool contains(const FreeRect& other) const {
        return left <= other.left && top <= other.top && right >= other.right &&
               bottom >= other.bottom;
    }
    bool overlaps(const FreeRect& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
};

/// Replaces the free rectangles that `taken` overlaps by what is left of them on each side.
void occupy(std::vector<FreeRect>& free, const FreeRect& taken) {
    std::vector<FreeRect> rests;
    const auto keep = [&](const FreeRect& rest) {
        const auto covers = [&](const FreeRect& other) { return other.contains(rest); };
        if (rest.holds({1, 1}) && std::ranges::none_of(rests, covers)) {
            std::erase_if(rests, [&](const FreeRect& other) { return rest.contains(other); });
            rests.push_back(rest);
        }
    };
    std::erase_if(free, [&](const FreeRect& rect) {
        if (!rect.overlaps(taken)) {
            return false;
        }
        keep({rect.left, rect.top, taken.left, rect.bottom});
        keep({taken.right, rect.top, rect.right, rect.bottom});
        keep({rect.left, rect.top, rect.right, taken.top});
        keep({rect.left, taken.bottom, rect.right, rect.bottom});
        return true;
    });
    for (const FreeRect& rest : rests) {
        if (std::ranges::none_of(free, [&](const FreeRect& rect) { return rect.contains(rest); })) {
            free.push_back(rest);
        }
    }
}

} // namespace

BinSpots packSkyline(std::span<const QSize> boxes, QSize bin) {
    stbrp_context context;
    std::vector<stbrp_node> nodes(bin.width());
    stbrp_init_target(&context, bin.width(), bin.height(), nodes.data(), bin.width());
    BinSpots spots(boxes.size());
    QSize refused = bin + QSize(1, 1);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const QSize box = boxes[index];
        if (box.width() >= refused.width() && box.height() >= refused.height()) {
            continue;
        }
        // One at a time, because stb's own sorting orders ties differently on each system.
        stbrp_rect rect{.w = box.width(), .h = box.height()};
        if (stbrp_pack_rects(&context, &rect, 1) != 0) {
            spots[index] = QPoint(rect.x, rect.y);
        } else {
            refused = box;
        }
    }
    return spots;
}

BinSpots packMaxRects(std::span<const QSize> boxes, QSize bin) {
    std::vector<FreeRect> free{{0, 0, bin.width(), bin.height()}};
    BinSpots spots(boxes.size());
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const QSize box = boxes[index];
        const FreeRect* best = nullptr;
        for (const FreeRect& rect : free) {
            if (rect.holds(box) &&
                (!best || std::tie(rect.top, rect.left) < std::tie(best->top, best->left))) {
                best = &rect;
            }
        }
        if (best) {
            spots[index] = QPoint(best->left, best->top);
            occupy(free,
                   {best->left, best->top, best->left + box.width(), best->top + box.height()});
        }
    }
    return spots;
}

} // namespace ks
