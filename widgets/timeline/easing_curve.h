#pragma once

#include "runtime/easing.h"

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

    QSize sizeHint() const override { return {180, 150}; }

signals:
    void edited(const ks::Easing& easing);
    void dragStarted();
    void dragFinished();
    void dragCancelled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The square from no progress to full, with room around it for overshoot.
    QRectF unitBox() const;
    std::optional<int> handleNear(QPointF point) const;

    Easing m_easing;
    Easing m_beforeDrag;
    std::optional<int> m_dragged;
};

} // namespace ks
