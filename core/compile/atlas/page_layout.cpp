#include "compile/atlas/page_layout.h"

#include "compile/atlas/bin_packing.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "runtime/limits.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <mutex>
#include <numeric>

namespace ks {
namespace {

/// Above this many boxes on a page, holes matter little and MaxRects would take too long.
constexpr std::size_t kMostForMaxRects = 2500;

std::int64_t areaOf(QSize size) {
    return std::int64_t{size.width()} * size.height();
}

std::int64_t areaOf(std::span<const QSize> sizes) {
    return std::accumulate(sizes.begin(), sizes.end(), std::int64_t{0},
                           [](std::int64_t sum, QSize size) { return sum + areaOf(size); });
}

int largestPageSide(const AtlasSettings& settings) {
    return settings.powerOfTwo ? int(std::bit_floor(unsigned(settings.maxPageSize)))
                               : settings.maxPageSize;
}

/// The boxes that still need a page, largest first by some measure.
struct BoxQueue {
    std::vector<std::size_t> indices;
    std::vector<QSize> boxes;

    void removePlaced(const std::vector<bool>& placed) {
        std::size_t kept = 0;
        for (std::size_t at = 0; at < indices.size(); ++at) {
            if (!placed[indices[at]]) {
                indices[kept] = indices[at];
                boxes[kept++] = boxes[at];
            }
        }
        indices.resize(kept);
        boxes.resize(kept);
    }
};

template <class Measure>
BoxQueue queueBy(const std::vector<QSize>& boxes, Measure measure) {
    BoxQueue queue;
    queue.indices.resize(boxes.size());
    std::iota(queue.indices.begin(), queue.indices.end(), 0);
    std::ranges::stable_sort(queue.indices, std::greater(),
                             [&](std::size_t index) { return measure(boxes[index]); });
    for (const std::size_t index : queue.indices) {
        queue.boxes.push_back(boxes[index]);
    }
    return queue;
}

struct PageAttempt {
    const BoxQueue* queue = nullptr;
    int width = 0;
    /// Packs towards the left edge instead of the top.
    bool sideways = false;
};

struct PageFill {
    std::size_t attempt = 0;
    BinSpots spots;
    QSize page;
    std::int64_t placedArea = 0;
    /// Without the padding that a page saves at two edges, which would always favour a strip.
    std::int64_t takenArea = 0;

    /// Lower is better.
    auto rank() const {
        return std::tuple(-placedArea, takenArea, page.width() + page.height(), attempt);
    }
};

/// Each box is a picture with its extrusion, and its padding on the right and below.
class PageFiller {
public:
    PageFiller(std::span<const QSize> pictures, const AtlasSettings& settings)
        : m_settings(settings), m_edge(2 * settings.border - settings.padding),
          m_binSide(largestPageSide(settings) - m_edge), m_placed(pictures.size()) {
        const int growth = 2 * settings.extrude + settings.padding;
        std::vector<QSize> boxes;
        for (const QSize picture : pictures) {
            boxes.push_back(picture + QSize(growth, growth));
        }
        m_queues = {queueBy(boxes, [](QSize box) { return std::pair(box.height(), box.width()); }),
                    queueBy(boxes, [](QSize box) { return std::pair(box.width(), box.height()); }),
                    queueBy(boxes, [](QSize box) { return std::pair(areaOf(box), box.height()); }),
                    queueBy(boxes, [](QSize box) { return std::max(box.width(), box.height()); })};
    }

    std::size_t waiting() const { return m_queues[0].boxes.size(); }

    void fillPage(PageLayout& layout, ProgressShare progress) {
        const std::vector<PageAttempt> attempts = planAttempts();
        std::optional<PageFill> best;
        std::mutex mutex;
        forEachInParallel(attempts.size(), progress, [&](std::size_t index) {
            PageFill fill = tryAttempt(attempts[index]);
            fill.attempt = index;
            const std::scoped_lock lock(mutex);
            if (!best || fill.rank() < best->rank()) {
                best = std::move(fill);
            }
        });
        const int inset = m_settings.border + m_settings.extrude;
        const BoxQueue& queue = *attempts[best->attempt].queue;
        for (std::size_t at = 0; at < best->spots.size(); ++at) {
            if (const auto& spot = best->spots[at]) {
                layout.spots[queue.indices[at]] = {int(layout.pages.size()),
                                                   *spot + QPoint(inset, inset)};
                m_placed[queue.indices[at]] = true;
            }
        }
        layout.pages.push_back(best->page);
        for (BoxQueue& each : m_queues) {
            each.removePlaced(m_placed);
        }
    }

private:
    /// Sweeps the widths at which the rest might fit, more finely the fewer boxes there are.
    std::vector<int> widthsToTry(int widestBox) const {
        const std::int64_t area = areaOf(m_queues[0].boxes);
        const auto least = std::max<std::int64_t>(widestBox, area / m_binSide);
        std::vector<int> widths{m_binSide};
        if (least >= m_binSide) {
            return widths;
        }
        if (m_settings.powerOfTwo) {
            for (int side = largestPageSide(m_settings) / 2; side > 0 && side - m_edge >= least;
                 side /= 2) {
                widths.push_back(side - m_edge);
            }
            return widths;
        }
        // Wider pages are the narrow ones of the sideways attempts.
        const auto square = std::int64_t(std::sqrt(double(area)));
        const auto most = std::clamp<std::int64_t>(2 * square, least, m_binSide);
        const auto count = std::int64_t(std::clamp<std::size_t>(
            std::min(12'000 / waiting(), 4'000'000 / waiting() / waiting()), 3, 300));
        for (std::int64_t step = 0; step <= count; ++step) {
            const auto width = int(least + (most - least) * step / count);
            if (width != widths.back()) {
                widths.push_back(width);
            }
        }
        return widths;
    }

    std::vector<PageAttempt> planAttempts() const {
        const BoxQueue& byHeight = m_queues[0];
        const BoxQueue& byWidth = m_queues[1];
        std::vector<PageAttempt> attempts;
        for (const bool sideways : {false, true}) {
            const int widest = sideways ? byHeight.boxes[0].height() : byWidth.boxes[0].width();
            for (const int width : widthsToTry(widest)) {
                for (const BoxQueue& queue : m_queues) {
                    if (waiting() <= kMostForMaxRects ||
                        &queue == (sideways ? &byWidth : &byHeight)) {
                        attempts.push_back({&queue, width, sideways});
                    }
                }
            }
        }
        return attempts;
    }

    PageFill tryAttempt(const PageAttempt& attempt) const {
        std::vector<QSize> boxes = attempt.queue->boxes;
        if (attempt.sideways) {
            std::ranges::for_each(boxes, &QSize::transpose);
        }
        const std::int64_t area = areaOf(boxes);
        const QSize bin(attempt.width, m_binSide);
        const bool few = std::int64_t(boxes.size()) * std::min(area, areaOf(bin)) / area <=
                         std::int64_t{kMostForMaxRects};
        PageFill fill{.spots = few ? packMaxRects(boxes, bin) : packSkyline(boxes, bin)};
        QSize extent(0, 0);
        for (std::size_t at = 0; at < boxes.size(); ++at) {
            if (auto& spot = fill.spots[at]) {
                spot = attempt.sideways ? spot->transposed() : *spot;
                const QSize box = attempt.queue->boxes[at];
                extent = extent.expandedTo(box + QSize(spot->x(), spot->y()));
                fill.placedArea += areaOf(box);
            }
        }
        fill.page = {pageSide(extent.width()), pageSide(extent.height())};
        fill.takenArea = areaOf(fill.page + QSize(m_settings.padding, m_settings.padding));
        return fill;
    }

    int pageSide(int extent) const {
        const int side = std::max(1, extent + m_edge);
        return m_settings.powerOfTwo ? int(std::bit_ceil(unsigned(side))) : side;
    }

    AtlasSettings m_settings;
    /// How much larger a page is than the boxes on it.
    int m_edge;
    int m_binSide;
    std::array<BoxQueue, 4> m_queues;
    std::vector<bool> m_placed;
};

} // namespace

int largestPictureOnPage(const AtlasSettings& settings) {
    return largestPageSide(settings) - 2 * (settings.border + settings.extrude);
}

PageLayout layOutPages(std::span<const QSize> pictures, const AtlasSettings& settings,
                       ProgressShare progress) {
    if (pictures.empty()) {
        return {.pages = {QSize(1, 1)}};
    }
    PageLayout layout;
    layout.spots.resize(pictures.size());
    PageFiller filler(pictures, settings);
    const double pageShare = std::pow(settings.maxPageSize, 2) / double(areaOf(pictures));
    while (filler.waiting() > 0) {
        if (layout.pages.size() == limits::kPages) {
            throw Error(CoreText::tr("The atlas needs more than %n pages. Raise the largest page "
                                     "size.",
                                     nullptr, limits::kPages));
        }
        const double done = std::min(1.0, pageShare * double(layout.pages.size()));
        filler.fillPage(layout, progress.part(done, std::min(1.0, done + pageShare)));
    }
    return layout;
}

double occupancy(std::span<const QSize> pictures, const PageLayout& layout) {
    return double(areaOf(pictures)) / double(areaOf(layout.pages));
}

} // namespace ks
