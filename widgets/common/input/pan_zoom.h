#pragma once

#include "widgets/common/input/drag_runner.h"

#include <QCursor>
#include <QObject>
#include <QRectF>
#include <QTransform>

class QMouseEvent;
class QWheelEvent;

namespace ks {

class SpaceBar;

/// Makes a widget a view of a plane of pixels. It filters the widget's events: middle-drag and
/// Space-drag pan, and the wheel zooms at the cursor. Pixels stay crisp at any display scale,
/// because the origin is on a device pixel and zooming in steps through whole device pixels.
class PanZoom : public QObject {
    Q_OBJECT

public:
    /// Belongs to `view`, which it repaints on each change.
    PanZoom(QWidget* view, SpaceBar& spaceBar);

    /// Widget pixels for one pixel of the plane.
    double zoom() const;
    /// Device pixels for one pixel of the plane: a whole number from 1 up.
    double deviceZoom() const { return m_deviceZoom; }
    /// From the plane to the widget. The middle of the view stays put when the widget is resized.
    QTransform toView() const;
    QPointF mapToView(QPointF point) const { return toView().map(point); }
    QPointF mapFromView(QPointF point) const { return toView().inverted().map(point); }
    /// The part of the plane that shows.
    QRectF visibleRect() const;

    /// Shows all of `area` as large as it fits, with a margin.
    void fit(const QRectF& area, double largestDeviceZoom = 16);
    void centreOn(QPointF point);
    void setDeviceZoom(double deviceZoom);
    /// Steps in, or out if negative, about the middle of the view.
    void zoomBy(int steps);

signals:
    void changed();
    /// The user panned or zoomed with the mouse, so the view should no longer fit by itself.
    void movedByUser();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool startPan(const QMouseEvent& press);
    void turnWheel(const QWheelEvent& event);
    void updateCursor();
    void publish();

    QWidget* m_view;
    SpaceBar& m_spaceBar;
    QPointF m_centre;
    double m_deviceZoom = 1;
    DragRunner m_pan;
    QPointF m_lastMouse;
    int m_wheelRest = 0;
    bool m_showsHand = false;
    QCursor m_cursorBefore;
};

/// A second base class for a panel that takes the View menu's "view.fit" (Ctrl+0),
/// "view.zoomIn", "view.zoomOut" and "view.actualSize". The window owns those actions.
class ZoomTarget {
public:
    virtual ~ZoomTarget() = default;

    virtual void zoomToFit() = 0;
    /// In, or out if negative.
    virtual void zoomBy(int steps) = 0;
    virtual void zoomToActualSize() { zoomToFit(); }
};

} // namespace ks
