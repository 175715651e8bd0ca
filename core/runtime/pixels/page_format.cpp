#include "runtime/pixels/page_format.h"

#include <algorithm>
#include <cstring>
#include <set>

namespace ks::runtime {

std::vector<PageRect> placesOnPage(std::span<const Region> regions, std::int32_t page) {
    std::vector<PageRect> places;
    std::set<PageRect> seen;
    for (const Region& region : regions) {
        const PageRect place{region.x, region.y, region.width, region.height};
        if (region.page == page && place.area() > 0 && seen.insert(place).second) {
            places.push_back(place);
        }
    }
    return places;
}

void appendPieces(const PageRect& place, std::vector<PageRect>& pieces) {
    const std::int32_t rows = std::max(1, std::int32_t(kBlockPixels) / place.width);
    for (std::int32_t top = 0; top < place.height; top += rows) {
        pieces.push_back({place.x, place.y + top, place.width, std::min(rows, place.height - top)});
    }
}

std::size_t totalArea(std::span<const PageRect> pieces) {
    std::size_t area = 0;
    for (const PageRect& piece : pieces) {
        area += piece.area();
    }
    return area;
}

void extrudePlace(const PageRect& place, int extrusion, std::int32_t pageWidth,
                  std::int32_t pageHeight, std::uint8_t* rgba) {
    const auto at = [&](int x, int y) { return rgba + (std::size_t(y) * pageWidth + x) * 4; };
    const int right = place.x + place.width;
    const int bottom = place.y + place.height;
    const int outerLeft = std::max(0, place.x - extrusion);
    const int outerRight = std::min(pageWidth, right + extrusion);
    for (int y = place.y; y < bottom; ++y) {
        for (int x = outerLeft; x < place.x; ++x) {
            std::memcpy(at(x, y), at(place.x, y), 4);
        }
        for (int x = right; x < outerRight; ++x) {
            std::memcpy(at(x, y), at(right - 1, y), 4);
        }
    }
    const std::size_t rowBytes = std::size_t(outerRight - outerLeft) * 4;
    for (int y = std::max(0, place.y - extrusion); y < place.y; ++y) {
        std::memcpy(at(outerLeft, y), at(outerLeft, place.y), rowBytes);
    }
    for (int y = bottom; y < std::min(pageHeight, bottom + extrusion); ++y) {
        std::memcpy(at(outerLeft, y), at(outerLeft, bottom - 1), rowBytes);
    }
}

} // namespace ks::runtime
