#pragma once

#include "widgets/common/input/drag_runner.h"
#include "widgets/timeline/view/drag_feedback.h"

#include <QObject>
#include <QTimer>

class QContextMenuEvent;
class QDropEvent;
class QMouseEvent;
class QWheelEvent;

namespace ks {

class TimelineView;

/// The mouse on a TimelineView: hovering, dropping, and starting drags. A Pointer's y counts from
/// the top of the rows, however far they are scrolled.
class TimelineInput : public QObject {
public:
    explicit TimelineInput(TimelineView& view);

    DragRunner& drags() { return m_drags; }
    DragFeedback& feedback() { return m_feedback; }
    /// In the viewport.
    QPointF mouse() const { return m_mouse; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Notes where the mouse is in the viewport, and gives that place among the rows.
    Pointer follow(QPointF mouse, Qt::KeyboardModifiers modifiers);
    void hover(QPointF mouse);
    void turnWheel(const QWheelEvent& event);
    void press(const QMouseEvent& event);
    void doubleClick(const QMouseEvent& event);
    void showMenu(const QContextMenuEvent& event);
    void followDrop(QDropEvent& event);
    Drag panDrag();
    void scrollAlong();

    TimelineView& m_view;
    QPointF m_mouse{-1, -1};
    DragRunner m_drags;
    DragFeedback m_feedback;
    QTimer m_scrollTimer;
};

} // namespace ks
