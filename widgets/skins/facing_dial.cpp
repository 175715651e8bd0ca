#include "widgets/skins/facing_dial.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/queries/facings.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/text/facing_text.h"
#include "widgets/skins/outfit.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace ks {
namespace {

constexpr int kDialRadius = 28;
constexpr int kDialMargin = 10;

} // namespace

FacingDial::FacingDial(EditorContext& context) : m_context(context) {
    setObjectName("facingDial");
    setAccessibleName(tr("Facing"));
    setToolTip(tr("Click or drag on the dial to turn the sprite."));

    setCursor(Qt::PointingHandCursor);
    setFixedHeight(2 * (kDialRadius + kDialMargin));
    hide();
    m_turn = context.commands().add({.id = "facings.turn",
                                     .text = tr("Turn Clockwise"),
                                     .menu = Menu::Playback,
                                     .group = 80,
                                     .icon = "facings",
                                     .tip = tr("Shows the next facing.")},
                                    this, [this] { turnBy(1); });
    m_turn->setEnabled(false);
    for (const auto signal : {&Document::projectChanged, &Document::selectionChanged}) {
        connect(&context.document(), signal, this, &FacingDial::followDocument);
    }
    connect(&context.playback(), &Playback::appearanceChanged, this, qOverload<>(&QWidget::update));
}

void FacingDial::followDocument() {
    const Document& document = m_context.document();
    if (document.isInGesture()) {
        return;
    }
    const Clip* clip = findClip(document.project(), document.selection().subject);
    m_stops = clip != nullptr ? allFacings(*clip) : std::vector<double>();
    if (m_stops.empty()) {
        m_stops = allFacings(document.project());
    }
    std::ranges::transform(m_stops, m_stops.begin(), plainFacing);
    std::ranges::sort(m_stops);
    setVisible(!m_stops.empty());
    m_turn->setEnabled(!m_stops.empty());
    update();
}

QPointF FacingDial::centre() const {
    return {height() / 2.0 + 2, height() / 2.0};
}

QPoint FacingDial::pointAt(double degrees) const {
    return (centre() + QLineF::fromPolar(kDialRadius, -degrees).p2()).toPoint();
}

std::size_t FacingDial::nearestStop(double degrees) const {
    return nearestFacing(m_stops, false, degrees).index;
}

void FacingDial::turnBy(int stops) {
    const auto now = static_cast<int>(nearestStop(m_context.playback().appearance().facing));
    turnTo(m_context, m_stops[(now + stops + std::ssize(m_stops)) % std::ssize(m_stops)]);
}

void FacingDial::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = themeColors();
    const double facing = m_stops[nearestStop(m_context.playback().appearance().facing)];
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors.border);
    painter.setBrush(colors.well);
    painter.drawEllipse(centre(), kDialRadius, kDialRadius);
    painter.setPen(QPen(colors.accent, 2.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre(), pointAt(facing));
    painter.setPen(Qt::NoPen);
    for (const double stop : m_stops) {
        const double radius = stop == facing ? 6 : 3;
        painter.setBrush(stop == facing ? colors.accent : colors.mutedText);
        painter.drawEllipse(QPointF(pointAt(stop)), radius, radius);
    }
    painter.setPen(colors.text);
    painter.drawText(rect().adjusted(height() + kDialMargin, 0, 0, 0), Qt::AlignVCenter,
                     tr("Facing %1").arg(facingText(facing)));
}

void FacingDial::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void FacingDial::mouseMoveEvent(QMouseEvent* event) {
    const QPointF arm = event->position() - centre();
    if (event->buttons().testFlag(Qt::LeftButton) && arm.manhattanLength() > 4 &&
        !m_stops.empty()) {
        turnTo(m_context, m_stops[nearestStop(qRadiansToDegrees(std::atan2(arm.y(), arm.x())))]);
    }
}

void FacingDial::wheelEvent(QWheelEvent* event) {
    if (event->angleDelta().y() != 0) {
        turnBy(event->angleDelta().y() < 0 ? 1 : -1);
    }
}

} // namespace ks
