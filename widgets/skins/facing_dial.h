#pragma once

#include <QWidget>

#include <vector>

namespace ks {

class EditorContext;

/// Turns the preview to the nearest of the ways that it can face. Hidden if nothing has facings.
class FacingDial : public QWidget {
    Q_OBJECT

public:
    explicit FacingDial(EditorContext& context);

    /// Where the mark for that direction is.
    QPoint pointAt(double degrees) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void followDocument();
    QPointF centre() const;
    std::size_t nearestStop(double degrees) const;
    void turnBy(int stops);

    EditorContext& m_context;
    QAction* m_turn = nullptr;
    /// Rising.
    std::vector<double> m_stops;
};

} // namespace ks
