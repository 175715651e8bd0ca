#pragma once

#include "project/edits/facing_edits.h"

namespace ks {

/// The rectangles of a sheet's frames, row by row from the top.
using SheetRows = std::vector<std::vector<QRect>>;

/// Of the picked frames, or of all if there are none. A grid's rows hold their blank cells too, so
/// that they stay in step.
SheetRows sheetRowsOf(const Sheet& sheet, const std::vector<Id>& picked = {});

/// The orders in which art usually has that many rows, the most usual first.
std::vector<RowOrder> usualOrders(std::size_t rows);

/// Makes frames of the blank cells among the rows, and then the clip. `picture` is the sheet's
/// size.
Id turnRowsIntoFacings(Project& project, Id sheet, QSize picture, const SheetRows& rows,
                       const RowOrder& order);

} // namespace ks
