#include "slicing/detect/layout_score.h"

#include "slicing/islands/packing.h"
#include "slicing/weighted_sum.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ks {
namespace {

/// How the islands fall into a grid's cells.
struct CellCensus {
    /// The share of the art that shares its cell with a heavier island.
    double crowded = 0;
    /// The share of the art whose island reaches a little way into another cell.
    double clipped = 0;
    /// The share of the cells that are empty although art follows in their row.
    double holes = 0;
    /// How much the size of the art varies between cells that follow each other.
    double restless = 0;
    /// How far the middle of the art lies from that of its cell.
    double offCentre = 0;
    /// How many cells hold art.
    int filled = 0;
};

struct CellContent {
    double mass = 0;
    double heaviest = 0;
    QRect box;
};

int cellAt(const AxisCuts& cuts, int position) {
    return std::clamp((position - cuts.margin) / cuts.pitch(), 0, cuts.count - 1);
}

/// Shares an island out among the cells that its box covers. Returns how much of it is clipped.
double spread(const Patch& island, const AxisCuts& across, const AxisCuts& down,
              std::vector<CellContent>& cells) {
    const QRect& box = island.box;
    const double area = static_cast<double>(box.width()) * box.height();
    double leastFilled = 1;
    double largestShare = 0;
    for (int row = cellAt(down, box.top()); row <= cellAt(down, box.bottom()); ++row) {
        for (int column = cellAt(across, box.left()); column <= cellAt(across, box.right());
             ++column) {
            const QRect part =
                box & QRect(across.margin + column * across.pitch(),
                            down.margin + row * down.pitch(), across.cell, down.cell);
            const double share = static_cast<double>(part.width()) * part.height() / area;
            CellContent& cell = cells[static_cast<std::size_t>(row) * across.count + column];
            cell.mass += island.mass * share;
            cell.heaviest = std::max(cell.heaviest, island.mass * share);
            cell.box |= part;
            largestShare = std::max(largestShare, share);
            leastFilled = std::min(leastFilled, share * area / across.cell / down.cell);
        }
    }
    // Frames that touch make one island too, but that one fills the cells it runs through.
    return largestShare > 0.999 ? 0 : island.mass * std::max(0.0, 1 - 2 * leastFilled);
}

CellCensus takeCensus(const AxisCuts& across, const AxisCuts& down,
                      const std::vector<Patch>& islands) {
    std::vector<CellContent> cells(static_cast<std::size_t>(across.count) * down.count);
    CellCensus census;
    double total = 1e-9;
    for (const Patch& island : islands) {
        total += island.mass;
        census.clipped += spread(island, across, down, cells);
    }
    const auto jump = [](int a, int b) { return std::abs(a - b) / static_cast<double>(a + b); };
    const CellContent* previous = nullptr;
    int skipped = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const CellContent& cell = cells[i];
        skipped = i % across.count == 0 ? 0 : skipped;
        if (cell.mass == 0) {
            ++skipped;
            continue;
        }
        ++census.filled;
        census.holes += std::exchange(skipped, 0);
        census.crowded += cell.mass - cell.heaviest;
        if (previous != nullptr) {
            census.restless += jump(cell.box.width(), previous->box.width()) +
                               jump(cell.box.height(), previous->box.height());
        }
        const QPointF middle = QRectF(cell.box).center() - QPoint(across.margin, down.margin);
        census.offCentre += std::abs(std::fmod(middle.x(), across.pitch()) / across.cell - 0.5) +
                            std::abs(std::fmod(middle.y(), down.pitch()) / down.cell - 0.5);
        previous = &cell;
    }
    census.crowded /= total;
    census.clipped /= total;
    census.holes /= std::max(1.0, census.holes + census.filled);
    census.restless /= std::max(1, census.filled - 1);
    census.offCentre /= std::max(1, census.filled);
    return census;
}

} // namespace

double scoreGrid(const AxisCuts& across, const AxisCuts& down, const std::vector<Patch>& islands) {
    const CellCensus census = takeCensus(across, down, islands);
    const bool whole = across.count == 1 && down.count == 1;
    const double stretch = std::abs(std::log(static_cast<double>(across.cell) / down.cell));
    const bool bothCut = across.count > 1 && down.count > 1;
    const bool guttersAlike = across.margin == down.margin && across.spacing == down.spacing;
    const double suitability = weightedSum({
        {0.6, whole},
        {1.9, !whole && across.cell == down.cell},
        {-2.9, stretch},
        {-0.9, bothCut},
        {-2.8, bothCut && !guttersAlike},
        {4, bothCut && guttersAlike && across.spacing > 0},
        {1.1, std::log(std::max(1, census.filled))},
        // One symmetrical sprite can look like two.
        {-1.8, census.filled == 2},
        {-2.8, census.crowded},
        {-3.7, std::sqrt(census.clipped)},
        {-5.8, census.holes},
        {-1.4, census.restless},
        {-2.1, census.offCentre},
    });
    return across.score + down.score + suitability;
}

double scoreIslands(const std::vector<Patch>& islands) {
    QRect bounds;
    double boxes = 0;
    double sizes = 0;
    double mass = 0;
    for (const Patch& island : islands) {
        bounds |= island.box;
        sizes += std::sqrt(island.mass);
        mass += island.mass;
        boxes += static_cast<double>(island.box.width()) * island.box.height();
    }
    const double packed = packedShare(islands);
    // Each island counts by its breadth, so that dust adds little and one giant hides no others.
    const double evidence = std::log(sizes * sizes / mass);
    return weightedSum({
        {-4.2, 1},
        {0.9, evidence},
        {3.1, packed * evidence},
        // Dust that nothing took in is a sign of particles.
        {-1.7, std::log(static_cast<double>(islands.size())) - evidence},
        {2.7, std::min(1.0, boxes / bounds.width() / bounds.height())},
    });
}

} // namespace ks
