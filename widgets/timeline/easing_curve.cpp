#include "widgets/timeline/easing_curve.h"

#include "widgets/theme/theme.h"
#include "widgets/timeline/easing_presets.h"
#include "widgets/timeline/view/painting.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ks {
namespace {

constexpr double kOvershoot = 0.5;
constexpr double kHandleReach = 14;

} // namespace

EasingCurve::EasingCurve(QWidget* parent) : QWidget(parent) {
    setObjectName("easingCurve");
    setAccessibleName(tr("Easing curve"));
    setToolTip(
        tr("Time runs to the right and progress upwards. Drag a handle to shape the curve."));
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    setMinimumSize(100, 120);
    connect(&m_drags, &DragRunner::ended, this, qOverload<>(&QWidget::update));
}

void EasingCurve::setEasing(const Easing& easing) {
    if (std::exchange(m_easing, easing) != easing) {
        update();
    }
}

QRectF EasingCurve::unitBox() const {
    const double unit = (height() - 14) / (1 + 2 * kOvershoot);
    return {14, std::round(7 + unit * kOvershoot), width() - 28.0, std::round(unit)};
}

QPointF EasingCurve::handlePosition(int handle) const {
    const Easing curve = asCurve(m_easing).value_or(Easing{});
    const QRectF box = unitBox();
    const double y =
        std::clamp<double>(handle == 0 ? curve.y1 : curve.y2, -kOvershoot, 1 + kOvershoot);
    return {box.left() + (handle == 0 ? curve.x1 : curve.x2) * box.width(),
            box.bottom() - y * box.height()};
}

std::optional<int> EasingCurve::handleNear(QPointF point) const {
    const double first = QLineF(point, handlePosition(0)).length();
    const double second = QLineF(point, handlePosition(1)).length();
    if (!asCurve(m_easing) || std::min(first, second) > kHandleReach) {
        return std::nullopt;
    }
    return first <= second ? 0 : 1;
}

void EasingCurve::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = themeColors();
    const QRectF box = unitBox();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.5);
    drawBox(painter, rect(), colors.well, colors.border, 4);
    drawBox(painter, box, colors.hoverFill, colors.grid, 0);
    painter.setPen(QPen(colors.path, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(easingPolyline(m_easing, box));
    if (!asCurve(m_easing)) {
        return;
    }
    for (const int handle : {0, 1}) {
        painter.setPen(colors.mutedText);
        painter.drawLine(handle == 0 ? box.bottomLeft() : box.topRight(), handlePosition(handle));
        painter.setPen(QPen(colors.well, 1.5));
        painter.setBrush(m_drags.isPressed() && m_grabbed == handle ? colors.accent : colors.text);
        painter.drawEllipse(handlePosition(handle), 5, 5);
    }
}

void EasingCurve::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> handle = handleNear(event->position());
    if (event->button() != Qt::LeftButton || !handle) {
        return;
    }
    m_grabbed = *handle;
    const auto move = [this](const Pointer& now) { moveHandle(m_grabbed, now.position); };
    const auto finish = [this] { emit dragFinished(); };
    const auto cancel = [this, before = m_easing] {
        setEasing(before);
        emit dragCancelled();
    };
    m_drags.start(*event, {.move = move, .drop = finish, .click = finish, .cancel = cancel});
    update();
    emit dragStarted();
}

void EasingCurve::mouseMoveEvent(QMouseEvent* event) {
    setCursor(handleNear(event->position()) ? Qt::SizeAllCursor : Qt::ArrowCursor);
}

void EasingCurve::moveHandle(int handle, QPointF to) {
    if (std::optional<Easing> curve = asCurve(m_easing)) {
        const QRectF box = unitBox();
        (handle == 0 ? curve->x1 : curve->x2) =
            toHundredths((to.x() - box.left()) / box.width(), 0, 1);
        (handle == 0 ? curve->y1 : curve->y2) =
            toHundredths((box.bottom() - to.y()) / box.height(), -kOvershoot, 1 + kOvershoot);
        setEasing(*curve);
        emit edited(*curve);
    }
}

} // namespace ks
