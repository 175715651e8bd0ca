#include "runtime/pixels/page_format.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace ks::runtime {

std::vector<PageRect> placesOnPage(std::span<const Region> regions, std::int32_t page) {
    std::vector<PageRect> places;
    std::vector<std::pair<std::uint64_t, std::size_t>> keys;
    for (const Region& region : regions) {
        if (region.page == page && region.width > 0 && region.height > 0) {
            const std::array sides{std::uint16_t(region.x), std::uint16_t(region.y),
                                   std::uint16_t(region.width), std::uint16_t(region.height)};
            keys.emplace_back(std::bit_cast<std::uint64_t>(sides), places.size());
            places.push_back({region.x, region.y, region.width, region.height});
        }
    }
    std::sort(keys.begin(), keys.end());
    for (std::size_t at = 1; at < keys.size(); ++at) {
        if (keys[at].first == keys[at - 1].first) {
            places[keys[at].second] = {};
        }
    }
    std::erase(places, PageRect{});
    return places;
}

void appendCutouts(const PageRect& place, std::vector<PageRect>& cutouts) {
    const std::int32_t rows = std::max(1, std::int32_t(kBlockPixels) / place.width);
    for (std::int32_t top = 0; top < place.height; top += rows) {
        cutouts.push_back(
            {place.x, place.y + top, place.width, std::min(rows, place.height - top)});
    }
}

std::size_t totalArea(std::span<const PageRect> cutouts) {
    std::size_t area = 0;
    for (const PageRect& cutout : cutouts) {
        area += cutout.area();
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
    // Column by column, so that the long loop is the inner one.
    const auto copyColumn = [&](int from, int to) {
        for (int y = place.y; y < bottom; ++y) {
            std::memcpy(at(to, y), at(from, y), 4);
        }
    };
    for (int x = outerLeft; x < place.x; ++x) {
        copyColumn(place.x, x);
    }
    for (int x = right; x < outerRight; ++x) {
        copyColumn(right - 1, x);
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
