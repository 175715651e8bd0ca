#include "widgets/timeline/view/painting.h"

#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace ks {

QFont smallFont(QFont font) {
    if (font.pixelSize() > 0) {
        font.setPixelSize(font.pixelSize() * 9 / 10);
    } else {
        font.setPointSizeF(font.pointSizeF() * 0.88);
    }
    return font;
}

void drawBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline,
             double radius, double outlineWidth) {
    const double inset = outline.isValid() ? outlineWidth / 2 : 0;
    painter.setPen(outline.isValid() ? QPen(outline, outlineWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void drawUpright(QPainter& painter, double x, double top, double bottom, const QColor& color) {
    painter.fillRect(QRectF(std::round(x), top, 1, bottom - top), color);
}

void drawDiamond(QPainter& painter, QPointF centre, double radius, const QColor& fill,
                 const QColor& outline) {
    painter.setPen(QPen(outline, 1.2));
    painter.setBrush(fill);
    painter.drawConvexPolygon(
        QPolygonF({centre + QPointF(0, -radius), centre + QPointF(radius, 0),
                   centre + QPointF(0, radius), centre + QPointF(-radius, 0)}));
}

double drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color,
                 Qt::Alignment alignment) {
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown = metrics.elidedText(text, Qt::ElideRight, static_cast<int>(rect.width()));
    if (shown != text && shown.size() < 4) {
        return 0;
    }
    painter.setPen(color);
    painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     shown);
    return metrics.horizontalAdvance(shown);
}

void drawHint(QPainter& painter, const QRectF& area, const QString& text) {
    painter.setPen(themeColors().mutedText);
    painter.drawText(area.adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace ks
