#include "widgets/timeline/clip/step_painter.h"

#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/checkerboard.h"
#include "widgets/common/look/thumbnails.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/clip/clip_view.h"
#include "widgets/timeline/cues/cue_painter.h"
#include "widgets/timeline/view/painting.h"

#include <QPainter>

namespace ks {
namespace {

/// How far to the left of an area a step can be whose flags still reach into it.
constexpr double kFlagOverhang = 200;

} // namespace

StepPainter::StepPainter(QPainter& painter, const ClipView& view, const StepHit& hovered)
    : m_painter(painter), m_view(view), m_clip(view.clip()), m_geometry(view.stepGeometry()),
      m_hovered(hovered),
      m_usualWidth(std::max(view.axis().widthOf(view.strip().medianDuration()) - 7, 24.0)) {}

void StepPainter::draw(const QRectF& area) {
    const TimeAxis& axis = m_view.axis();
    m_painter.setFont(smallFont(m_painter.font()));
    double drawnUpTo = area.left() - kFlagOverhang;
    for (const int step :
         m_view.strip().stepsBetween(axis.timeAt(drawnUpTo), axis.timeAt(area.right() + 2))) {
        // Zoomed far out, many steps share a pixel.
        if (const double right = m_geometry.cardRect(step).right(); right > drawnUpTo) {
            drawnUpTo = right;
            drawCard(step);
        }
        drawEvents(step);
    }
    drawEnding();
}

void StepPainter::drawCard(int step) {
    const ThemeColors& colors = themeColors();
    const QRectF rect = m_geometry.cardRect(step);
    const bool selected = m_view.isSelected(step);
    const bool hovered = m_hovered.step == step;
    if (rect.width() < 6) {
        m_painter.fillRect(rect, selected        ? colors.accent
                                 : step % 2 == 0 ? colors.raised
                                                 : colors.border);
        return;
    }
    drawBox(m_painter, rect, selected ? colors.accent : colors.raised, {}, 4);
    const QRectF picture = rect.adjusted(2, 2, -2, -StepGeometry::kCaptionHeight);
    const Step& shown = m_clip.steps[step];
    drawCheckerboard(m_painter, picture, 6);
    // A step that is held longer than most is no bigger for that.
    const double width = std::min(picture.width() - 2, m_usualWidth) / m_view.artShare();
    const QRectF box(picture.center().x() - width / 2, picture.top() + 1, width,
                     picture.height() - 2);
    m_painter.save();
    m_painter.setClipRect(picture, Qt::IntersectClip);
    m_view.context().thumbnails().drawStep(m_painter, box, m_clip, shown);
    m_painter.restore();
    drawCardCaption(step, rect, selected);
    if (step == m_view.playingStep()) {
        drawBox(m_painter, QRectF(rect.left() + 1, 1, rect.width() - 2, 3), colors.playhead, {},
                1.5);
    }
    if (hovered && m_hovered.part == StepHit::Part::Card && !selected) {
        drawBox(m_painter, rect, {}, colors.mutedText, 4);
    }
    if (hovered && m_hovered.part == StepHit::Part::End) {
        drawBox(m_painter, QRectF(rect.right() - 3, rect.top(), 4, rect.height()), colors.text, {},
                2);
    }
}

void StepPainter::drawCardCaption(int step, const QRectF& rect, bool selected) {
    const ThemeColors& colors = themeColors();
    const QFontMetrics metrics = m_painter.fontMetrics();
    const double margin = rect.width() > 64 ? 5 : 3;
    const QRectF line(rect.left() + margin, rect.bottom() - StepGeometry::kCaptionHeight,
                      rect.width() - 2 * margin, StepGeometry::kCaptionHeight);
    const QString number = QString::number(step);
    const QColor strong = selected ? colors.textOnAccent : colors.text;
    const QColor weak = selected ? faded(colors.textOnAccent, 0.75) : colors.mutedText;
    const QString duration = m_view.timeText(m_clip.steps[step].duration);
    // Judged without rounding and by the longest number, so that equal steps are labelled alike.
    const double room = m_view.axis().widthOf(m_clip.steps[step].duration) - 2 * margin - 11;
    const QString longest = QString::number(m_view.strip().count() - 1);
    for (const QString& text : {duration, QString(duration).remove("ms")}) {
        if (metrics.horizontalAdvance(longest + text) <= room) {
            drawLabel(m_painter, line, number, weak);
            drawLabel(m_painter, line, text, strong, Qt::AlignRight);
            return;
        }
    }
    drawLabel(m_painter, line.adjusted(-2, 0, 2, 0), number, weak, Qt::AlignHCenter);
}

void StepPainter::drawEvents(int step) {
    const ThemeColors& colors = themeColors();
    const QStringList& events = m_clip.steps[step].events;
    for (int event = 0; event < events.size(); ++event) {
        const QRectF rect = m_geometry.eventRect(step, event);
        const bool hovered = m_hovered == StepHit{StepHit::Part::Event, step, event};
        drawBox(m_painter, rect, faded(colors.event, hovered ? 0.4 : 0.22));
        drawDiamond(m_painter, {rect.left() + 7, rect.center().y()}, 3.5, colors.event,
                    colors.event);
        const double badges = cueBadgesWidth(m_view.context(), events[event]);
        if (badges + 13 <= rect.width()) {
            drawCueBadges(m_painter, m_view.context(), events[event],
                          {rect.left() + 13, rect.center().y()});
        }
        drawLabel(m_painter, rect.adjusted(15 + badges, 0, -1, 0), events[event], colors.text);
    }
    if (events.isEmpty() && m_hovered.step == step && !m_view.isDragging()) {
        const QRectF card = m_geometry.cardRect(step);
        const QRectF offer(card.left(), m_geometry.eventsTop(), card.width(),
                           StepGeometry::kEventHeight - 2);
        const bool aimed = m_hovered.part == StepHit::Part::EventLane;
        drawBox(m_painter, offer, aimed ? colors.hoverFill : QColor(), colors.border);
        drawLabel(m_painter, offer, offer.width() > 56 ? tr("+ event") : "+",
                  aimed ? colors.text : colors.mutedText, Qt::AlignHCenter);
    }
}

void StepPainter::drawEnding() {
    const bool bounces =
        m_clip.direction == Direction::PingPong || m_clip.direction == Direction::PingPongReverse;
    const QRectF last = m_geometry.cardRect(m_view.strip().count() - 1);
    const QRectF icon(last.right() + 12, last.center().y() - 16, 16, 16);
    const QColor color = themeColors().mutedText;
    themedIcon(m_clip.passes == 1 ? "stop"
               : bounces          ? "ping-pong"
                                  : "loop",
               color)
        .paint(&m_painter, icon.toRect());
    const QString text = m_clip.passes == 0   ? tr("loops")
                         : m_clip.passes == 1 ? tr("once")
                                              : QString("×%1").arg(m_clip.passes);
    drawLabel(m_painter, QRectF(icon.left() - 4, icon.bottom() + 2, 80, 16), text, color);
}

} // namespace ks
