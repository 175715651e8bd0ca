#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

/// The strokes that the timeline's parts share.
namespace ks {

QFont smallFont(QFont font);

/// A rounded box with a crisp outline. Either colour may be invalid, to leave that part out.
void drawBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline = {},
             double radius = 3, double outlineWidth = 1);
/// One pixel wide, on a whole pixel.
void drawUpright(QPainter& painter, double x, double top, double bottom, const QColor& color);
void drawDiamond(QPainter& painter, QPointF centre, double radius, const QColor& fill,
                 const QColor& outline);
/// One line, shortened to fit, or left out where nothing useful would. Returns the width taken.
double drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color,
                 Qt::Alignment alignment = Qt::AlignLeft);
/// Says what to do next, in an area that has nothing to show.
void drawHint(QPainter& painter, const QRectF& area, const QString& text);

} // namespace ks
