#pragma once

#include <QColor>
#include <QPainterPath>
#include <QTransform>

#include <functional>
#include <vector>

class QPainter;

namespace ks {

enum class Mark : std::uint8_t { Square, Circle, Diamond, Target, Turn };

/// Draws guides over the sprites. Places are in the world; line widths, marks and text keep their
/// size at any zoom, and have a dark rim so that they read on any art.
class Overlay {
public:
    /// Labels keep off what `obstacles` gives. It is asked at most once, and only for a label.
    Overlay(QPainter& painter, const QTransform& worldToView,
            std::function<std::vector<QRectF>()> obstacles = {});

    void path(const QPainterPath& world, const QColor& color, Qt::PenStyle style = Qt::SolidLine);
    void line(QPointF from, QPointF to, const QColor& color, Qt::PenStyle style = Qt::SolidLine);
    void arrow(QPointF from, QPointF to, const QColor& color);
    /// A thin outline. `fill` is the opacity of the inside.
    void box(const QRectF& rect, const QTransform& toWorld, const QColor& color, double fill = 0,
             Qt::PenStyle style = Qt::SolidLine);
    void mark(QPointF at, Mark shape, const QColor& color, bool filled = false,
              bool enlarged = false);
    /// A hair-thin line, for many at a time.
    void thread(const QPolygonF& world, const QColor& color);
    void dots(const QList<QPointF>& places, const QColor& color);
    /// Text on a plate whose bottom-left corner is `shift` view pixels from the place, or else as
    /// near to that as it can be without hiding anything.
    void label(QPointF at, const QString& text, const QColor& color = Qt::white,
               QPointF shift = {10, -8});

    void pixelGrid(const QColor& color);
    void axes(const QColor& color);

private:
    QRectF viewRect() const;

    QPainter& m_painter;
    QTransform m_toView;
    std::function<std::vector<QRectF>()> m_findObstacles;
    /// In the view. The labels drawn so far are among them.
    std::vector<QRectF> m_obstacles;
};

/// Such as "+16,-4".
QString offsetText(QPointF offset);

} // namespace ks
