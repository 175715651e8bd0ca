#pragma once

#include "runtime/ticks.h"
#include "widgets/common/input/drag.h"

#include <QColor>
#include <QLineF>
#include <QRectF>
#include <QString>

#include <functional>
#include <optional>

class QPainter;

namespace ks {

/// What a drag shows on top of the rows. It is cleared before each move.
struct DragFeedback {
    /// The time that it snapped to.
    std::optional<Ticks> guide;
    /// A few words beside the mouse.
    QString caption;
    /// The box of a box selection, or round the target of a drop.
    QRectF box;
    /// Where a bar would land.
    QRectF ghost;
    QColor ghostColor;
    /// Draws what is on the ghost. May be empty.
    std::function<void(QPainter&, const QRectF&)> drawGhost;
    /// Where a row or a step would be put in.
    QLineF insertion;
};

/// Draws all but the guide and the caption, in the coordinates of the rows.
void drawFeedbackShapes(QPainter& painter, const DragFeedback& feedback);
/// Draws a caption near `mouse`, within `bounds`.
void drawCaption(QPainter& painter, const QString& caption, QPointF mouse, const QRectF& bounds);

} // namespace ks
