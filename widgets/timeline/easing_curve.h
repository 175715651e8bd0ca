#pragma once

#include "runtime/easing.h"
#include "widgets/common/input/drag_runner.h"

#include <QWidget>

#include <optional>

namespace ks {

/// The graph of an easing. Dragging a handle of a straight line turns it into a curve.
class EasingCurve : public QWidget {
    Q_OBJECT

public:
    explicit EasingCurve(QWidget* parent = nullptr);

    const Easing& easing() const { return m_easing; }
    void setEasing(const Easing& easing);
    /// Where handle 0 or 1 is in the widget.
    QPointF handlePosition(int handle) const;
    void cancelDrag() { m_drags.cancel(); }

    QSize sizeHint() const override { return {180, 150}; }

signals:
    void edited(const ks::Easing& easing);
    void dragStarted();
    void dragFinished();
    void dragCancelled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// The square from no progress to full, with room around it for overshoot.
    QRectF unitBox() const;
    std::optional<int> handleNear(QPointF point) const;
    void moveHandle(int handle, QPointF to);

    Easing m_easing;
    DragRunner m_drags{*this};
    /// The handle that was pressed last.
    int m_grabbed = 0;
};

} // namespace ks
