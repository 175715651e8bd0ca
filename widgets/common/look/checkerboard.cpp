#include "widgets/common/look/checkerboard.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace ks {

void drawCheckerboard(QPainter& painter, const QRectF& area, int square) {
    const ThemeColors& colors = themeColors();
    QImage tile(2, 2, QImage::Format_RGB32);
    tile.fill(colors.checkerLight);
    tile.setPixelColor(1, 0, colors.checkerDark);
    tile.setPixelColor(0, 1, colors.checkerDark);
    QBrush brush(tile.scaled(2 * square, 2 * square));
    brush.setTransform(QTransform::fromTranslate(area.x(), area.y()));
    painter.fillRect(area, brush);
}

} // namespace ks
