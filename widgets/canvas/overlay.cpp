#include "widgets/canvas/overlay.h"

#include "widgets/canvas/label_place.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ks {
namespace {

constexpr QColor kRim(0, 0, 0, 170);
constexpr QColor kPlate(20, 22, 28, 215);
constexpr double kLineWidth = 1.5;
constexpr double kDotWidth = 3;
/// A label is pulled into the view from this many pixels outside it.
constexpr double kLabelReach = 60;
/// A label that is further from its place has a line that leads there.
constexpr double kLongestBareGap = 28;
/// Below this many view pixels to one of the art, a grid would hide the art.
constexpr double kSmallestGridCell = 4;

QPainterPath markOutline(Mark shape, double radius) {
    QPainterPath outline;
    switch (shape) {
    case Mark::Square:
        outline.addRect(-radius + 1, -radius + 1, 2 * radius - 2, 2 * radius - 2);
        break;
    case Mark::Diamond:
        radius += 1.5;
        outline.addPolygon(QPolygonF({{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}));
        outline.closeSubpath();
        break;
    case Mark::Target:
        outline.addEllipse(QPointF(), radius + 1, radius + 1);
        for (const QPointF way : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)}) {
            outline.moveTo(way * (radius - 1));
            outline.lineTo(way * (radius + 5));
        }
        break;
    case Mark::Turn: {
        radius += 1;
        const QRectF circle(-radius, -radius, 2 * radius, 2 * radius);
        outline.arcMoveTo(circle, -10);
        outline.arcTo(circle, -10, -290);
        const QPointF tip = outline.currentPosition();
        outline.lineTo(tip + QPointF(-0.5, -4.5));
        outline.moveTo(tip);
        outline.lineTo(tip + QPointF(-4, 1.5));
        break;
    }
    case Mark::Circle:
        outline.addEllipse(QPointF(), radius, radius);
        break;
    }
    return outline;
}

} // namespace

Overlay::Overlay(QPainter& painter, const QTransform& worldToView,
                 std::function<std::vector<QRectF>()> obstacles)
    : m_painter(painter), m_toView(worldToView), m_findObstacles(std::move(obstacles)) {
    painter.setRenderHint(QPainter::Antialiasing);
}

QRectF Overlay::viewRect() const {
    return {0, 0, double(m_painter.device()->width()), double(m_painter.device()->height())};
}

void Overlay::path(const QPainterPath& world, const QColor& color, Qt::PenStyle style) {
    const QPainterPath shown = m_toView.map(world);
    if (style == Qt::SolidLine) {
        m_painter.strokePath(shown, QPen(kRim, kLineWidth + 1.5));
    }
    m_painter.strokePath(shown, QPen(color, kLineWidth, style));
}

void Overlay::line(QPointF from, QPointF to, const QColor& color, Qt::PenStyle style) {
    QPainterPath segment(from);
    segment.lineTo(to);
    path(segment, color, style);
}

void Overlay::arrow(QPointF from, QPointF to, const QColor& color) {
    QPainterPath shape(from);
    shape.lineTo(to);
    for (const double turn : {-28.0, 28.0}) {
        const double length = 8 / m_toView.m11();
        shape.moveTo(to);
        shape.lineTo(to + QLineF::fromPolar(length, QLineF(to, from).angle() + turn).p2());
    }
    path(shape, color);
}

void Overlay::box(const QRectF& rect, const QTransform& toWorld, const QColor& color, double fill,
                  Qt::PenStyle style) {
    QColor inside = color;
    inside.setAlphaF(float(fill));
    const QTransform toView = toWorld * m_toView;
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing, toView.isRotating());
    if (style == Qt::SolidLine) {
        m_painter.setPen(QPen(QColor(0, 0, 0, kRim.alpha() / 2), 3));
        m_painter.drawPolygon(toView.map(QPolygonF(rect)));
    }
    m_painter.setPen(QPen(color, 1, style));
    m_painter.setBrush(fill > 0 ? QBrush(inside) : QBrush());
    m_painter.drawPolygon(toView.map(QPolygonF(rect)));
    m_painter.restore();
}

void Overlay::mark(QPointF at, Mark shape, const QColor& color, bool filled, bool enlarged) {
    const QPointF centre = m_toView.map(at);
    if (!viewRect().adjusted(-12, -12, 12, 12).contains(centre)) {
        return;
    }
    const QPainterPath outline = markOutline(shape, enlarged ? 5.5 : 4.5).translated(centre);
    m_painter.strokePath(outline, QPen(kRim, kLineWidth + 2));
    if (shape != Mark::Target && shape != Mark::Turn) {
        m_painter.fillPath(outline, filled ? color : kPlate);
    }
    m_painter.strokePath(outline, QPen(filled ? QColor(Qt::white) : color, kLineWidth));
}

void Overlay::thread(const QPolygonF& world, const QColor& color) {
    m_painter.setPen(QPen(color, 1));
    m_painter.drawPolyline(m_toView.map(world));
}

void Overlay::dots(const QList<QPointF>& places, const QColor& color) {
    const QPolygonF shown = m_toView.map(QPolygonF(places));
    m_painter.setPen(QPen(kRim, kDotWidth + 2, Qt::SolidLine, Qt::RoundCap));
    m_painter.drawPoints(shown);
    m_painter.setPen(QPen(color, kDotWidth, Qt::SolidLine, Qt::RoundCap));
    m_painter.drawPoints(shown);
}

void Overlay::label(QPointF at, const QString& text, const QColor& color, QPointF shift) {
    const QRectF view = viewRect();
    const QPointF anchor = m_toView.map(at);
    if (!view.adjusted(-kLabelReach, -kLabelReach, kLabelReach, kLabelReach).contains(anchor)) {
        return;
    }
    const QFontMetricsF metrics(m_painter.font());
    const QString shown = metrics.elidedText(text, Qt::ElideRight, view.width() - 16);
    QRectF plate(0, 0, metrics.horizontalAdvance(shown) + 10, metrics.height() + 2);
    plate.moveBottomLeft(anchor + shift);
    if (const auto find = std::exchange(m_findObstacles, {})) {
        for (const QRectF& obstacle : find()) {
            m_obstacles.push_back(m_toView.mapRect(obstacle));
        }
    }
    plate = placeLabel(plate, anchor, m_obstacles, view.adjusted(2, 2, -2, -2));
    m_obstacles.push_back(plate);
    const QPointF nearest(std::clamp(anchor.x(), plate.left(), plate.right()),
                          std::clamp(anchor.y(), plate.top(), plate.bottom()));
    if (QLineF(anchor, nearest).length() > kLongestBareGap) {
        m_painter.setPen(QPen(color, 1, Qt::DotLine));
        m_painter.drawLine(anchor, nearest);
    }
    QPainterPath shape;
    shape.addRoundedRect(plate, 3, 3);
    m_painter.fillPath(shape, kPlate);
    // The plate is dark in either theme, so the colours of the light one need lifting.
    m_painter.setPen(QColor::fromHslF(color.hslHueF(), color.hslSaturationF(),
                                      std::max(color.lightnessF(), 0.72F)));
    m_painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, shown);
}

void Overlay::pixelGrid(const QColor& color) {
    const double cell = m_toView.m11();
    if (cell < kSmallestGridCell) {
        return;
    }
    const QRectF view = viewRect();
    const double thickness = 1 / m_painter.device()->devicePixelRatioF();
    for (int column = 0; column * cell < view.width() + cell; ++column) {
        const double x = std::fmod(m_toView.dx(), cell) + column * cell;
        m_painter.fillRect(QRectF(x, 0, thickness, view.height()), color);
    }
    for (int row = 0; row * cell < view.height() + cell; ++row) {
        const double y = std::fmod(m_toView.dy(), cell) + row * cell;
        m_painter.fillRect(QRectF(0, y, view.width(), thickness), color);
    }
}

void Overlay::axes(const QColor& color) {
    const QRectF view = viewRect();
    const double thickness = 1 / m_painter.device()->devicePixelRatioF();
    const QPointF origin = m_toView.map(QPointF());
    const QColor faint = faded(color, 0.25);
    m_painter.fillRect(QRectF(origin.x(), 0, thickness, view.height()), faint);
    m_painter.fillRect(QRectF(0, origin.y(), view.width(), thickness), faint);
    m_painter.fillRect(QRectF(origin.x(), origin.y() - 7, thickness, 15), color);
    m_painter.fillRect(QRectF(origin.x() - 7, origin.y(), 15, thickness), color);
}

QString offsetText(QPointF offset) {
    const auto signedNumber = [](double value) {
        const double rounded = std::round(value * 100) / 100;
        return (rounded < 0 ? "-" : "+") + QString::number(std::abs(rounded), 'g', 9);
    };
    return signedNumber(offset.x()) + ',' + signedNumber(offset.y());
}

} // namespace ks
