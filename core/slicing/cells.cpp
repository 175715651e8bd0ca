#include "slicing/cells.h"

#include "project/support/error.h"
#include "project/support/text.h"
#include "runtime/limits.h"
#include "slicing/ink.h"
#include "slicing/islands.h"

#include <algorithm>
#include <cstdint>

namespace ks {
namespace {

int cellsAlong(std::int64_t length, std::int64_t cell, std::int64_t margin, std::int64_t spacing) {
    if (cell <= 0 || margin < 0 || spacing < 0 || margin + cell > length) {
        return 0;
    }
    return static_cast<int>((length - margin + spacing) / (cell + spacing));
}

int remainderAlong(int length, int cell, int margin, int spacing) {
    const int count = cellsAlong(length, cell, margin, spacing);
    if (count == 0) {
        return length;
    }
    const int rest = length - margin - count * cell - (count - 1) * spacing;
    return rest <= std::max(margin, spacing) ? 0 : rest;
}

[[noreturn]] void refuseSoManyFrames() {
    throw Error(CoreText::tr("this slicing cuts more than %n frames", nullptr, limits::kFrames));
}

} // namespace

QSize gridCount(QSize picture, const Grid& grid) {
    return {cellsAlong(picture.width(), grid.cell.width(), grid.margin.x(), grid.spacing.x()),
            cellsAlong(picture.height(), grid.cell.height(), grid.margin.y(), grid.spacing.y())};
}

QSize gridRemainder(QSize picture, const Grid& grid) {
    return {
        remainderAlong(picture.width(), grid.cell.width(), grid.margin.x(), grid.spacing.x()),
        remainderAlong(picture.height(), grid.cell.height(), grid.margin.y(), grid.spacing.y())};
}

std::vector<QRect> sliceGrid(const Ink& ink, const Grid& grid, bool keepsEmpty) {
    const QSize count = gridCount(ink.size(), grid);
    const bool isStrip = count.width() == 1 || count.height() == 1;
    std::vector<QRect> cells;
    std::size_t untilLastArt = 0;
    for (int row = 0; row < count.height(); ++row) {
        for (int column = 0; column < count.width(); ++column) {
            const QPoint corner(column * grid.cell.width() + column * grid.spacing.x(),
                                row * grid.cell.height() + row * grid.spacing.y());
            const QRect cell(grid.margin + corner, grid.cell);
            if (keepsEmpty || ink.hasArt(cell)) {
                cells.push_back(cell);
                untilLastArt = cells.size();
            } else if (isStrip && !cells.empty()) {
                cells.push_back(cell);
            }
        }
        if (std::ssize(cells) > limits::kFrames) {
            refuseSoManyFrames();
        }
    }
    cells.resize(untilLastArt);
    return cells;
}

std::vector<QRect> sliceGrid(const QImage& keyed, const Grid& grid) {
    return sliceGrid(Ink(keyed), grid);
}

std::vector<QRect> sliceFrames(const QImage& keyed, const Slicing& slicing) {
    switch (slicing.mode) {
    case Slicing::Mode::Whole:
        return {keyed.rect()};
    case Slicing::Mode::Grid:
        return sliceGrid(Ink(keyed), slicing.grid, slicing.keepsEmpty);
    case Slicing::Mode::Islands: {
        std::optional<std::vector<Patch>> patches = findPatches(Ink(keyed));
        if (!patches) {
            refuseSoManyFrames();
        }
        return islandFrames(mergeIntoIslands(std::move(*patches)));
    }
    case Slicing::Mode::Manual:
        break;
    }
    return {};
}

} // namespace ks
