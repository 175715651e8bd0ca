#pragma once

#include "project/art/lean_picture.h"
#include "project/model/sheet.h"

#include <QImage>
#include <QTransform>

#include <array>

class QPainter;

namespace ks {

/// A grip on a frame's outline, by the edges that it moves.
struct FrameGrip {
    Qt::Edges edges;
    QPointF place;
};

/// The corners, then the sides.
std::array<FrameGrip, 8> gripsOf(const QRectF& rect);

/// A picture's pages, shrunk for the current zoom. Averaging all their pixels is too slow for each
/// repaint.
struct ReducedPicture {
    qint64 cacheKey = 0;
    double zoom = 0;
    QHash<qint64, QImage> pages;
};

/// Draws a sheet and its frames in the sheet view.
class SheetPainter {
public:
    /// `viewport` is the widget's rectangle.
    SheetPainter(QPainter& painter, const QTransform& toView, const QRect& viewport);

    void drawPicture(const LeanPicture& picture, ReducedPicture& reduced);
    /// Every cell, the empty ones too, and a veil over what no cell covers.
    void drawGrid(QSize picture, const Grid& grid);
    void drawFrames(const Sheet& sheet, const std::vector<Id>& picked, Id hovered);
    void drawGrips(const QRect& frame);
    /// The box being dragged out to select frames.
    void drawBand(const QRectF& band);

private:
    QRect outlineOf(const QRectF& rect) const;
    void drawLabel(const QRect& outline, const QString& text, bool picked);

    QPainter& m_painter;
    QTransform m_toView;
    QRect m_viewport;
    /// The part of the sheet that shows.
    QRect m_visible;
};

} // namespace ks
