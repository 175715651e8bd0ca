#include "widgets/common/input/pan_zoom.h"

#include "widgets/common/input/space_bar.h"

#include <QMouseEvent>
#include <QWheelEvent>
#include <QWidget>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace ks {
namespace {

constexpr std::array kZoomLevels{
    1.0 / 32, 1.0 / 16, 1.0 / 8, 1.0 / 6, 1.0 / 4, 1.0 / 3, 1.0 / 2, 2.0 / 3, 1.0,  2.0,  3.0,
    4.0,      5.0,      6.0,     8.0,     10.0,    12.0,    16.0,    24.0,    32.0, 48.0, 64.0};
constexpr int kFitMargin = 20;
constexpr int kWheelNotch = 120;

/// The largest level that is no larger than `zoom`.
std::ptrdiff_t zoomLevelAt(double zoom) {
    return std::max<std::ptrdiff_t>(0, std::ranges::upper_bound(kZoomLevels, zoom * 1.0001) -
                                           kZoomLevels.begin() - 1);
}

double steppedZoom(double zoom, int steps) {
    return kZoomLevels[std::clamp<std::ptrdiff_t>(zoomLevelAt(zoom) + steps, 0,
                                                  std::ssize(kZoomLevels) - 1)];
}

} // namespace

PanZoom::PanZoom(QWidget* view, SpaceBar& spaceBar)
    : QObject(view), m_view(view), m_spaceBar(spaceBar), m_pan(*view) {
    view->installEventFilter(this);
    connect(&spaceBar, &SpaceBar::heldChanged, this, &PanZoom::updateCursor);
    connect(&m_pan, &DragRunner::ended, this, &PanZoom::updateCursor);
}

double PanZoom::zoom() const {
    return m_deviceZoom / m_view->devicePixelRatioF();
}

QTransform PanZoom::toView() const {
    const double ratio = m_view->devicePixelRatioF();
    const QPointF origin = QRectF(m_view->rect()).center() * ratio - m_centre * m_deviceZoom;
    return {zoom(), 0, 0, zoom(), std::round(origin.x()) / ratio, std::round(origin.y()) / ratio};
}

QRectF PanZoom::visibleRect() const {
    return toView().inverted().mapRect(QRectF(m_view->rect()));
}

void PanZoom::fit(const QRectF& area, double largestDeviceZoom) {
    const double across = (m_view->width() - 2 * kFitMargin) / std::max(area.width(), 1.0);
    const double down = (m_view->height() - 2 * kFitMargin) / std::max(area.height(), 1.0);
    const double fitting = std::min(across, down) * m_view->devicePixelRatioF();
    m_deviceZoom = kZoomLevels[zoomLevelAt(std::min(fitting, largestDeviceZoom))];
    centreOn(area.center());
}

void PanZoom::centreOn(QPointF point) {
    m_centre = point;
    publish();
}

void PanZoom::setDeviceZoom(double deviceZoom) {
    m_deviceZoom = std::clamp(deviceZoom >= 1 ? std::round(deviceZoom) : deviceZoom,
                              kZoomLevels.front(), kZoomLevels.back());
    publish();
}

void PanZoom::zoomBy(int steps) {
    setDeviceZoom(steppedZoom(m_deviceZoom, steps));
}

bool PanZoom::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::Wheel:
        turnWheel(*static_cast<QWheelEvent*>(event));
        event->accept();
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return startPan(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove:
        // Else the view would replace the hand with a cursor of its own.
        return m_showsHand;
    default:
        return false;
    }
}

bool PanZoom::startPan(const QMouseEvent& press) {
    if (press.button() != Qt::MiddleButton &&
        (press.button() != Qt::LeftButton || !m_spaceBar.isHeld())) {
        return false;
    }
    m_lastMouse = press.position();
    const auto move = [this](const Pointer& now) {
        m_centre -= (now.position - std::exchange(m_lastMouse, now.position)) / zoom();
        emit movedByUser();
        publish();
    };
    m_pan.start(press, {.move = move, .threshold = 0});
    updateCursor();
    return true;
}

void PanZoom::turnWheel(const QWheelEvent& event) {
    m_wheelRest += event.angleDelta().y();
    const int steps = m_wheelRest / kWheelNotch;
    m_wheelRest %= kWheelNotch;
    if (steps == 0) {
        return;
    }
    const QPointF anchor = mapFromView(event.position());
    m_deviceZoom = steppedZoom(m_deviceZoom, steps);
    m_centre = anchor - (event.position() - QRectF(m_view->rect()).center()) / zoom();
    emit movedByUser();
    publish();
}

void PanZoom::updateCursor() {
    const bool hand = m_pan.isPressed() || m_spaceBar.isHeld();
    if (hand && !m_showsHand) {
        m_cursorBefore = m_view->cursor();
    }
    if (hand) {
        m_view->setCursor(m_pan.isPressed() ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    } else if (m_showsHand) {
        m_view->setCursor(m_cursorBefore);
    }
    m_showsHand = hand;
}

void PanZoom::publish() {
    m_view->update();
    emit changed();
}

} // namespace ks
