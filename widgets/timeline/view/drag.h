#pragma once

#include "runtime/ticks.h"

#include <QColor>
#include <QLineF>
#include <QRectF>
#include <QString>

#include <functional>
#include <optional>

class QPainter;

namespace ks {

/// The mouse, with y counted from the top of the rows however far they are scrolled.
struct Pointer {
    QPointF position;
    Qt::KeyboardModifiers modifiers;

    double x() const { return position.x(); }
    double y() const { return position.y(); }
    bool holdsShift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool holdsControl() const { return modifiers.testFlag(Qt::ControlModifier); }
};

/// What follows from one press of the mouse. Any of the functions may be empty.
struct Drag {
    std::function<void(const Pointer&)> move;
    /// Let go after moving. The document's gesture is committed after this.
    std::function<void()> drop;
    /// Let go without moving.
    std::function<void()> click;
    /// Esc. The document's gesture is cancelled as well.
    std::function<void()> cancel;
    /// Whether the view scrolls along when the mouse leaves it.
    bool scrolls = true;
};

/// What a drag shows on top of the rows. It is cleared before each move.
struct DragFeedback {
    /// The time that it snapped to.
    std::optional<Ticks> guide;
    /// A few words beside the mouse.
    QString caption;
    /// The box of a box selection.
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
