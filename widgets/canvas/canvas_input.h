#pragma once

#include "widgets/canvas/tools/tool.h"
#include "widgets/common/input/drag_runner.h"

class QContextMenuEvent;
class QDropEvent;
class QMouseEvent;

namespace ks {

class DraggedEffect;
/// Turns the canvas's mouse, Esc and drops into the current tool's gestures.
class CanvasInput : public QObject {
    Q_OBJECT

public:
    explicit CanvasInput(CanvasView& view);

    /// Whether something is being dragged on the canvas or over it.
    bool isBusy() const { return m_drags.isPressed() || isDropping(); }
    bool isDropping() const { return m_dropReadout.has_value(); }
    std::optional<QPointF> restingMouse() const;
    void cancelDrag() { m_drags.cancel(); }
    /// Draws the tool's handles, and the readout at the cursor.
    void paint(Overlay& overlay, const std::vector<Handle>& handles);

signals:
    /// A drag or a drop changed the project.
    void edited();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<Handle> handleAt(QPointF world) const;
    std::optional<Handle> handleAt(QPointF world, const std::vector<Handle>& handles) const;
    void press(const QMouseEvent& event);
    void showMenu(const QContextMenuEvent& event);
    void updateHover();
    void escape();
    void dragOver(QDropEvent& event);
    void dragEffectOver(QDropEvent& event, const DraggedEffect& effect);
    void endDragOver();

    CanvasView& m_view;
    /// In the view.
    std::optional<QPointF> m_mouse;
    DragRunner m_drags;
    /// Set while something from elsewhere is dragged over the canvas.
    std::optional<QString> m_dropReadout;
};

} // namespace ks
