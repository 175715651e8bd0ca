#include "runtime/pixels/page_decoder.h"

#include "runtime/pixels/block_decoder.h"

namespace ks::runtime {
namespace {

/// Places with their extrusion never overlap, so a page that claims more would only waste time.
bool placesFitPage(std::span<const PageRect> places, int extrusion, const StoredPage& page) {
    std::uint64_t area = 0;
    for (const PageRect& place : places) {
        area += std::uint64_t(std::min(place.width + 2 * extrusion, page.width)) *
                std::uint64_t(std::min(place.height + 2 * extrusion, page.height));
    }
    return area <= std::uint64_t(page.width) * std::uint64_t(page.height);
}

/// Moves the cutouts that a block names out of `waiting`. Empty if it names any twice.
std::vector<PageRect> takeBlockCutouts(StreamReader& reader, std::vector<PageRect>& waiting) {
    std::vector<PageRect> cutouts;
    for (std::size_t ranges = reader.number(waiting.size()); ranges > 0; --ranges) {
        const std::size_t first = reader.number(waiting.size());
        const std::size_t count = reader.number(waiting.size() - first);
        for (PageRect& cutout : std::span(waiting).subspan(first, count)) {
            if (cutout.area() == 0) {
                return {};
            }
            cutouts.push_back(cutout);
            cutout = {};
        }
        if (count == 0) {
            return {};
        }
    }
    return cutouts;
}

} // namespace

bool decodePage(const StoredPage& page, std::span<std::uint8_t> rgba) {
    StreamReader reader(page.pixels);
    const auto extrusion = int(reader.number(kMaxExtrusion));
    const std::vector<PageRect> places = placesOnPage(page.regions, page.index);
    if (reader.failed() || rgba.size() / 4 < PageRect{0, 0, page.width, page.height}.area() ||
        !placesFitPage(places, extrusion, page)) {
        return false;
    }
    std::fill(rgba.begin(), rgba.end(), std::uint8_t{0});
    std::vector<PageRect> waiting;
    for (const PageRect& place : places) {
        appendCutouts(place, waiting);
    }
    for (std::size_t done = 0; done < waiting.size();) {
        const std::vector<PageRect> cutouts = takeBlockCutouts(reader, waiting);
        if (!decodeBlock(reader, cutouts, page.width, rgba.data())) {
            return false;
        }
        done += cutouts.size();
    }
    for (const PageRect& place : places) {
        extrudePlace(place, extrusion, page.width, page.height, rgba.data());
    }
    return reader.atEnd();
}

} // namespace ks::runtime
