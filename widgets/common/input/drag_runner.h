#pragma once

#include "editing/document.h"
#include "widgets/common/input/drag.h"

#include <QObject>

#include <functional>
#include <optional>

class QKeyEvent;
class QMouseEvent;

namespace ks {

/// Takes a view's mouse and keys from a press to its release, and makes the drag one undo step.
/// Esc, Undo, a second button, losing the focus, hiding, or an edit from elsewhere cancels it.
class DragRunner : public QObject {
    Q_OBJECT

public:
    /// From the view, or its viewport, to the coordinates that its drags work in.
    using Mapping = std::function<QPointF(QPointF)>;

    /// Only drags that edit need a `document`.
    explicit DragRunner(QWidget& view, Document* document = nullptr, Mapping mapping = {});

    void start(const QMouseEvent& press, Drag drag);
    /// Runs a drag as if the mouse were clicked there.
    void click(QPointF mouse, Drag drag);
    /// Moves again, for when the view has scrolled under the mouse.
    void repeatMove();
    /// For a move that works out its edit or its name itself. The last name given counts.
    void showEdit(const QString& name, const Document::Edit& edit);
    void cancel() { end(false); }

    bool isPressed() const { return m_drag.has_value(); }
    bool isDragging() const { return m_drag && m_pointer.moved; }
    bool wantsScrolling() const { return isDragging() && m_drag->scrolls; }
    /// In the view.
    QPointF mouse() const { return m_mouse; }
    QPointF pressedAt() const { return m_pressedAt; }
    const QString& readout() const { return m_readout; }

signals:
    void aboutToMove();
    void moved();
    void ended();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void begin(QPointF mouse, Qt::KeyboardModifiers modifiers, Drag drag);
    bool takeMouse(const QMouseEvent& event);
    void takeKey(const QKeyEvent& event);
    void end(bool accepted);
    void endGesture(bool accepted);

    QWidget& m_view;
    Document* m_document;
    Mapping m_mapping;
    std::optional<Drag> m_drag;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_pressedAt;
    QPointF m_mouse;
    Pointer m_pointer;
    /// The name of the document's gesture, while the drag has one open.
    QString m_gesture;
    QString m_readout;
    /// A right click that cancels a drag opens no menu.
    bool m_pressCancelled = false;
};

} // namespace ks
