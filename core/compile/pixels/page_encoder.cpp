#include "compile/pixels/page_encoder.h"

#include "compile/pixels/arrangements.h"
#include "compile/pixels/methods.h"

#include <QHash>

#include <map>
#include <numeric>
#include <ranges>
#include <unordered_set>

namespace ks {
namespace {

using ColourSet = std::unordered_set<std::uint32_t>;

using runtime::kNarrowPaletteColours;

/// Some cutouts of one page, and their numbers there.
struct PixelBlock {
    std::vector<std::size_t> numbers;
    std::vector<runtime::PageRect> cutouts;
    std::vector<QPoint> trims;
    std::size_t area = 0;

    void add(std::size_t number, const runtime::PageRect& cutout, QPoint trim) {
        trims.push_back(trim);
        numbers.push_back(number);
        cutouts.push_back(cutout);
        area += cutout.area();
    }
};

/// Indices of each sheet's frames: first those that clips play, in that order, then the rest.
std::vector<std::vector<std::size_t>> playingOrder(const Project& project) {
    QHash<Id, qsizetype> firstPlayed;
    for (const auto& clip : project.clips) {
        for (std::size_t facing = 0; facing == 0 || facing < clip->facings.size(); ++facing) {
            for (const Step& step : clip->steps) {
                if (!firstPlayed.contains(step.frameFacing(facing))) {
                    firstPlayed.insert(step.frameFacing(facing), firstPlayed.size());
                }
            }
        }
    }
    std::vector<std::vector<std::size_t>> orders;
    std::size_t first = 0;
    for (const auto& sheet : project.sheets) {
        auto& order = orders.emplace_back(sheet->frames.size());
        std::iota(order.begin(), order.end(), first);
        std::ranges::stable_sort(order, {}, [&](std::size_t index) {
            return firstPlayed.value(sheet->frames[index - first].id, firstPlayed.size());
        });
        first += order.size();
    }
    return orders;
}

/// Stops counting once there are too many for a narrow palette.
ColourSet coloursUpToNarrow(const PixelBlock& block, const QImage& page) {
    ColourSet colours{0};
    std::uint32_t last = 0;
    for (const std::uint32_t pixel : gatherCells(page, runtime::layOutBlock(block.cutouts, {}))) {
        if (pixel != last && colours.insert(pixel).second &&
            colours.size() > kNarrowPaletteColours) {
            break;
        }
        last = pixel;
    }
    return colours;
}

/// For each page, blocks that each hold frames of one sheet.
std::vector<std::vector<PixelBlock>> blocksBySheet(const Project& project, const Atlas& atlas) {
    struct PageCutouts {
        std::vector<runtime::PageRect> cutouts;
        /// For each place that no block has yet: its first cutout, and one past its last.
        std::map<runtime::PageRect, std::pair<std::size_t, std::size_t>> waiting;
        std::vector<PixelBlock> blocks;
        const void* openFor = nullptr;
    };
    const auto placeOf = [](const runtime::Region& region) {
        return runtime::PageRect{region.x, region.y, region.width, region.height};
    };
    std::vector<PageCutouts> pages(atlas.pages.size());
    for (const runtime::Region& region : atlas.regions) {
        PageCutouts& page = pages[region.page];
        if (region.width > 0 && !page.waiting.contains(placeOf(region))) {
            const std::size_t first = page.cutouts.size();
            runtime::appendCutouts(placeOf(region), page.cutouts);
            page.waiting[placeOf(region)] = {first, page.cutouts.size()};
        }
    }
    for (const auto& sheet : playingOrder(project)) {
        for (const std::size_t frame : sheet) {
            const runtime::Region& region = atlas.regions[frame];
            PageCutouts& page = pages[region.page];
            const auto place = page.waiting.extract(placeOf(region));
            if (!place) {
                continue;
            }
            for (auto [number, end] = place.mapped(); number < end; ++number) {
                const runtime::PageRect& cutout = page.cutouts[number];
                if (page.openFor != &sheet ||
                    page.blocks.back().area + cutout.area() > runtime::kBlockPixels) {
                    page.blocks.emplace_back();
                    page.openFor = &sheet;
                }
                page.blocks.back().add(number, cutout, {region.trimX, region.trimY});
            }
        }
    }
    std::vector<std::vector<PixelBlock>> blocks;
    blocks.reserve(pages.size());
    for (PageCutouts& page : pages) {
        blocks.push_back(std::move(page.blocks));
    }
    return blocks;
}

/// Joins neighbours, which then learn from each other, unless that costs one its narrow palette.
std::vector<PixelBlock> joinBlocks(std::vector<PixelBlock> blocks, const QImage& page) {
    std::vector<PixelBlock> joined;
    ColourSet lastColours;
    for (PixelBlock& block : blocks) {
        ColourSet colours = coloursUpToNarrow(block, page);
        ColourSet together = colours;
        together.insert(lastColours.begin(), lastColours.end());
        const bool bothWide = std::min(colours.size(), lastColours.size()) > kNarrowPaletteColours;
        if (joined.empty() || joined.back().area + block.area > runtime::kBlockPixels ||
            (together.size() > kNarrowPaletteColours && !bothWide)) {
            joined.push_back(std::move(block));
            lastColours = std::move(colours);
            continue;
        }
        for (std::size_t at = 0; at < block.cutouts.size(); ++at) {
            joined.back().add(block.numbers[at], block.cutouts[at], block.trims[at]);
        }
        lastColours = std::move(bothWide ? colours : together);
    }
    return joined;
}

QByteArray encodeCutoutRanges(const std::vector<std::size_t>& numbers) {
    QByteArray ranges;
    std::size_t count = 0;
    for (std::size_t first = 0, end = 1; first < numbers.size(); first = end++, ++count) {
        while (end < numbers.size() && numbers[end] == numbers[end - 1] + 1) {
            ++end;
        }
        appendPixelVarint(ranges, numbers[first]);
        appendPixelVarint(ranges, end - first);
    }
    QByteArray bytes;
    appendPixelVarint(bytes, count);
    return bytes + ranges;
}

/// The last few percent would take minutes on a large atlas.
BlockEffort effortFor(const std::vector<std::vector<PixelBlock>>& pages, bool modelled) {
    std::size_t area = 0;
    for (const PixelBlock& block : pages | std::views::join) {
        area += block.area;
    }
    if (area <= runtime::kBlockPixels / 2) {
        return {.modelled = modelled};
    }
    if (area <= 2 * runtime::kBlockPixels) {
        return {.finalists = 2, .modelled = modelled};
    }
    if (area <= 16 * runtime::kBlockPixels) {
        return {.trialLevel = 2, .finalists = 1, .zstdLevel = 16, .modelled = modelled};
    }
    return {.trialLevel = 2,
            .finalists = 1,
            .zstdLevel = 10,
            .modelled = modelled,
            .triesSample = !modelled};
}

} // namespace

std::vector<QByteArray> encodePages(const Project& project, const Atlas& atlas,
                                    ProgressShare progress) {
    std::vector<std::vector<PixelBlock>> blocksOfPages = blocksBySheet(project, atlas);
    const BlockEffort effort = effortFor(blocksOfPages, project.atlas.smallestPack);
    QByteArray head;
    appendPixelVarint(head, std::size_t(project.atlas.extrude));
    std::vector<QByteArray> pages(atlas.pages.size(), head);
    const auto count = double(pages.size());
    for (std::size_t number = 0; number < pages.size(); ++number) {
        const QImage page = atlas.pages[number].whole();
        const std::vector<PixelBlock> blocks = joinBlocks(std::move(blocksOfPages[number]), page);
        std::vector<QByteArray> encoded(blocks.size());
        const ProgressShare share =
            progress.part(double(number) / count, double(number + 1) / count);
        forEachInParallel(blocks.size(), share, [&](std::size_t index) {
            const PixelBlock& block = blocks[index];
            encoded[index] = encodeCutoutRanges(block.numbers) +
                             encodeBlock({page, block.cutouts, block.trims}, effort, share);
        });
        for (const QByteArray& block : encoded) {
            pages[number] += block;
        }
    }
    return pages;
}

} // namespace ks
