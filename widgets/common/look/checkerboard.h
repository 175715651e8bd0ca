#pragma once

#include <QRectF>

class QPainter;

namespace ks {

/// Fills `area` with the pattern that stands for transparency, in the theme's colours.
void drawCheckerboard(QPainter& painter, const QRectF& area, int square = 8);

} // namespace ks
