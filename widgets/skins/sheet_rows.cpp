#include "widgets/skins/sheet_rows.h"

#include "project/edits/frame_edits.h"
#include "project/queries/lookup.h"
#include "slicing/cells.h"
#include "slicing/rows.h"

#include <map>

namespace ks {
namespace {

QSize pitchOf(const Grid& grid) {
    return grid.cell + QSize(grid.spacing.x(), grid.spacing.y());
}

QRect cellOf(const Grid& grid, int column, int row) {
    return {grid.margin + QPoint(column * pitchOf(grid).width(), row * pitchOf(grid).height()),
            grid.cell};
}

SheetRows gridRows(const Grid& grid, const std::vector<QRect>& rects) {
    QRect used;
    for (const QRect& rect : rects) {
        const QPoint from = rect.topLeft() - grid.margin;
        used |= QRect(from.x() / pitchOf(grid).width(), from.y() / pitchOf(grid).height(), 1, 1);
    }
    SheetRows rows;
    for (int row = used.top(); row <= used.bottom(); ++row) {
        rows.emplace_back();
        for (int column = used.left(); column <= used.right(); ++column) {
            rows.back().push_back(cellOf(grid, column, row));
        }
    }
    return rows;
}

/// Every `step` degrees from `first`.
std::vector<double> turningFrom(double first, double step, int count) {
    std::vector<double> facings(count);
    for (int index = 0; index < count; ++index) {
        facings[index] = std::fmod(first + step * index + 360, 360);
    }
    return facings;
}

std::map<std::pair<int, int>, Id> framesByCorner(const Sheet& sheet) {
    std::map<std::pair<int, int>, Id> frames;
    for (const Frame& frame : sheet.frames) {
        if (!frame.missing) {
            frames.emplace(std::pair(frame.rect.x(), frame.rect.y()), frame.id);
        }
    }
    return frames;
}

} // namespace

SheetRows sheetRowsOf(const Sheet& sheet, const std::vector<Id>& picked) {
    const QSet<Id> wanted(picked.begin(), picked.end());
    std::vector<QRect> rects;
    for (const Frame& frame : sheet.frames) {
        if (!frame.missing && (wanted.isEmpty() || wanted.contains(frame.id))) {
            rects.push_back(frame.rect);
        }
    }
    if (sheet.slicing.mode == Slicing::Mode::Grid && !sheet.slicing.grid.cell.isEmpty()) {
        return gridRows(sheet.slicing.grid, rects);
    }
    SheetRows rows;
    // Where the frames of an atlas or an animated file lie means nothing.
    if (sheet.slicing.mode != Slicing::Mode::Whole) {
        for (const std::vector<std::size_t>& row : groupIntoRows(rects)) {
            std::ranges::transform(row, std::back_inserter(rows.emplace_back()),
                                   [&](std::size_t index) { return rects[index]; });
        }
    }
    return rows;
}

std::vector<RowOrder> usualOrders(std::size_t rows) {
    constexpr double kRight = 0;
    constexpr double kDown = 90;
    constexpr double kLeft = 180;
    constexpr double kUp = 270;
    std::vector<RowOrder> orders;
    if (rows == 3) {
        for (const double side : {kRight, kLeft}) {
            orders.insert(orders.end(), {{{kDown, side, kUp}, true},
                                         {{kDown, kUp, side}, true},
                                         {{kUp, side, kDown}, true}});
        }
    } else if (rows == 4) {
        orders = {{{kUp, kLeft, kDown, kRight}}, {{kDown, kLeft, kRight, kUp}},
                  {{kDown, kUp, kLeft, kRight}}, {{kDown, kUp, kRight, kLeft}},
                  {{kDown, kRight, kUp, kLeft}}, {{kDown, kLeft, kUp, kRight}},
                  {{kUp, kRight, kDown, kLeft}}, {{kUp, kDown, kLeft, kRight}}};
    } else if (rows == 5 || rows == 8) {
        // Five rows are half a turn, and the mirror gives the rest.
        for (const double first :
             rows == 5 ? std::vector{kDown, kUp} : std::vector{kDown, kUp, kRight, kLeft}) {
            for (const double step : {45, -45}) {
                orders.push_back({turningFrom(first, step, static_cast<int>(rows)), rows == 5});
            }
        }
    }
    return orders;
}

Id turnRowsIntoFacings(Project& project, Id sheet, QSize picture, const SheetRows& rows,
                       const RowOrder& order) {
    auto frames = framesByCorner(editSheet(project, sheet));
    const auto hasBlanks = [&](const std::vector<QRect>& row) {
        return std::ranges::any_of(
            row, [&](const QRect& cell) { return !frames.contains({cell.x(), cell.y()}); });
    };
    if (std::ranges::any_of(rows, hasBlanks)) {
        Slicing slicing = findSheet(project, sheet)->slicing;
        slicing.keepsEmpty = true;
        std::vector<QRect> cells;
        const QSize count = gridCount(picture, slicing.grid);
        for (int index = 0; index < count.width() * count.height(); ++index) {
            cells.push_back(cellOf(slicing.grid, index % count.width(), index / count.width()));
        }
        reslice(project, sheet, slicing, cells);
        frames = framesByCorner(*findSheet(project, sheet));
    }
    std::vector<std::vector<Id>> ids;
    for (const std::vector<QRect>& row : rows) {
        ids.emplace_back();
        for (const QRect& cell : row) {
            if (const auto frame = frames.find({cell.x(), cell.y()}); frame != frames.end()) {
                ids.back().push_back(frame->second);
            }
        }
    }
    return facingsFromRows(project, sheet, ids, order);
}

} // namespace ks
