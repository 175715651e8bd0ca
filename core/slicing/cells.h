#pragma once

#include "project/model/sheet.h"

#include <QImage>

#include <vector>

namespace ks {

class Ink;

/// How many whole cells fit across and down. No spacing is needed after the last.
QSize gridCount(QSize picture, const Grid& grid);

/// The pixels to the right of and below the last whole cells that no margin or spacing explains.
QSize gridRemainder(QSize picture, const Grid& grid);

/// The grid's cells that hold art, in reading order, and in a strip the blank ones between them.
/// `keyed` has its colour key applied. Throws Error if they are more than a project can hold.
std::vector<QRect> sliceGrid(const QImage& keyed, const Grid& grid);
std::vector<QRect> sliceGrid(const Ink& ink, const Grid& grid, bool keepsEmpty = false);

/// The frames that a slicing cuts, in reading order: the whole picture for Whole, and none for
/// Manual. Throws Error if they are more than a project can hold.
std::vector<QRect> sliceFrames(const QImage& keyed, const Slicing& slicing);

} // namespace ks
