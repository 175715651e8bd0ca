#pragma once

#include <QPointF>
#include <QString>

#include <functional>

namespace ks {

struct Project;
struct Selection;

/// The mouse, in the coordinates of what a view shows.
struct Pointer {
    QPointF position;
    Qt::KeyboardModifiers modifiers;
    /// Where the drag began, if there is one.
    QPointF pressedAt;
    /// False while the drag could still be a click.
    bool moved = false;

    double x() const { return position.x(); }
    double y() const { return position.y(); }
    QPointF travel() const { return position - pressedAt; }
    bool holdsShift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool holdsControl() const { return modifiers.testFlag(Qt::ControlModifier); }
    /// The degrees that a dragged angle snaps to.
    double angleStep() const { return holdsShift() ? 15 : 1; }
};

/// What follows from one press of the mouse; a DragRunner runs it. Any function may be empty.
struct Drag {
    /// Of the undo step that `edit` makes.
    QString name;
    /// At each move, changes the project as it was at the press. Returns a readout for the cursor.
    std::function<QString(Project&, Selection&, const Pointer&)> edit;
    /// Whatever else a move does.
    std::function<void(const Pointer&)> move;
    /// Let go after moving. The undo step has been made.
    std::function<void()> drop;
    /// Let go without moving.
    std::function<void()> click;
    /// Puts back what is not in the project. The edit has been taken back.
    std::function<void()> cancel;
    /// Whether the press counts as a move, so that a mere click edits too.
    bool startsAtPress = false;
    /// Whether Shift keeps the pointer to one axis.
    bool locksAxis = false;
    /// Whether a view that scrolls along when the mouse leaves it does so for this drag.
    bool scrolls = true;
    /// How far the mouse must go before it is no click, in view pixels.
    int threshold = 3;
};

} // namespace ks
