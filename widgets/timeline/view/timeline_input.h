#pragma once

#include "editing/document.h"
#include "widgets/timeline/view/drag.h"

#include <QObject>
#include <QTimer>

class QContextMenuEvent;
class QDropEvent;
class QMouseEvent;
class QWheelEvent;

namespace ks {

class TimelineView;

/// The mouse on a TimelineView: hovering, dropping, and the course of a drag from the press to its
/// one undo step.
class TimelineInput : public QObject {
public:
    explicit TimelineInput(TimelineView& view);

    /// Shows an edit as the outcome of the drag so far. The last name given names the undo step.
    void showEdit(const QString& name, const Document::Edit& edit);
    DragFeedback& feedback() { return m_feedback; }
    /// In the viewport.
    QPointF mouse() const { return m_mouse; }
    bool isPressed() const { return m_drag.has_value(); }
    bool isDragging() const { return m_drag && m_moved; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleViewEvent(QEvent* event);
    bool handleViewportEvent(QEvent* event);
    Pointer pointer() const;
    void follow(QPointF position, Qt::KeyboardModifiers modifiers);
    void showHover();
    void turnWheel(const QWheelEvent& event);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void doubleClick(const QMouseEvent& event);
    void showMenu(const QContextMenuEvent& event);
    void followDrop(QDropEvent& event);
    Drag panDrag();
    void moveDrag();
    void endDrag(bool accepted);
    void scrollAlong();

    TimelineView& m_view;
    QPointF m_mouse{-1, -1};
    QPointF m_pressedAt;
    Qt::KeyboardModifiers m_modifiers;
    std::optional<Drag> m_drag;
    bool m_moved = false;
    /// The name of the document's gesture, while a drag has one open.
    QString m_gesture;
    DragFeedback m_feedback;
    QTimer m_scrollTimer;
};

} // namespace ks
