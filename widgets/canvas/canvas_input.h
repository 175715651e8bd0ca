#pragma once

#include "widgets/canvas/tools/tool.h"

class QContextMenuEvent;
class QDropEvent;
class QMouseEvent;

namespace ks {

/// Turns the canvas's mouse, Esc and drops into the current tool's gestures.
class CanvasInput : public QObject {
    Q_OBJECT

public:
    explicit CanvasInput(CanvasView& view);

    /// Whether something is being dragged on the canvas or over it.
    bool isBusy() const { return m_drag || m_dropping; }
    bool isDropping() const { return m_dropping; }
    std::optional<QPointF> restingMouse() const;
    void cancelDrag();
    /// Draws the tool's handles, and the readout at the cursor.
    void paint(Overlay& overlay);

signals:
    /// A drag or a drop changed the project.
    void edited();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<Handle> handleAt(QPointF world) const;
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release();
    void showMenu(const QContextMenuEvent& event);
    void updateDrag();
    void updateHover();
    void escape();
    void dragOver(QDropEvent& event);
    void endDragOver();

    CanvasView& m_view;
    /// In the view.
    std::optional<QPointF> m_mouse;
    std::optional<ToolDrag> m_drag;
    DragStep m_step;
    bool m_inGesture = false;
    /// A right click that cancels a drag opens no menu.
    bool m_pressCancelled = false;
    bool m_dropping = false;
    QString m_readout;
};

} // namespace ks
