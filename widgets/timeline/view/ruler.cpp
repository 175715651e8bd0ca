#include "widgets/timeline/view/ruler.h"

#include "widgets/common/context/editor_context.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/view/painting.h"
#include "widgets/timeline/view/timeline_view.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

constexpr double kGripReach = 6;
constexpr int kPlayheadRadius = 6;

} // namespace

Ruler::Ruler(TimelineView& view) : m_view(view), m_playback(view.context().playback()) {}

std::optional<TimeRange> Ruler::shownRange() const {
    const auto range = m_playback.loopRange();
    return range ? std::optional(m_view.convertRange(*range)) : std::nullopt;
}

Ruler::Grip Ruler::gripAt(QPointF point) const {
    const auto range = shownRange();
    if (!range || !isInLoopLane(point)) {
        return Grip::None;
    }
    const double start = m_view.axis().xOf(range->start);
    const double end = m_view.axis().xOf(range->end);
    if (std::abs(point.x() - end) <= kGripReach) {
        return Grip::End;
    }
    if (std::abs(point.x() - start) <= kGripReach) {
        return Grip::Start;
    }
    return point.x() > start && point.x() < end ? Grip::Middle : Grip::None;
}

Qt::CursorShape Ruler::cursorAt(QPointF point) const {
    switch (gripAt(point)) {
    case Grip::None:
        return isInLoopLane(point) ? Qt::IBeamCursor : Qt::ArrowCursor;
    case Grip::Middle:
        return Qt::OpenHandCursor;
    default:
        return Qt::SizeHorCursor;
    }
}

QString Ruler::hintAt(QPointF point) {
    return isInLoopLane(point) ? tr("Drag to set the loop range. Double-click to clear it.")
                               : tr("Drag to scrub. Shift-drag to set the loop range.");
}

Drag Ruler::dragAt(const Pointer& pointer) const {
    return isInLoopLane(pointer.position) || pointer.holdsShift() ? loopDrag(pointer)
                                                                  : scrubDrag(pointer);
}

Drag Ruler::scrubDrag(const Pointer& pointer) const {
    TimelineView& view = m_view;
    Playback& playback = m_playback;
    const auto seek = [&view, &playback](const Pointer& now) {
        const Snap snap = view.snapper(now, view.landmarks()).snap(view.axis().timeAt(now.x()));
        playback.seek(view.playedTimeOf(snap.time));
    };
    const auto resume = [&playback, wasPlaying = playback.isPlaying()] {
        if (wasPlaying) {
            playback.play();
        }
    };
    const Ticks before = playback.time();
    playback.pause();
    seek(pointer);
    return {.move = seek, .drop = resume, .click = resume, .cancel = [&playback, before, resume] {
                playback.seek(before);
                resume();
            }};
}

Drag Ruler::loopDrag(const Pointer& pointer) const {
    TimelineView& view = m_view;
    Playback& playback = m_playback;
    const Grip grip = gripAt(pointer.position);
    const Ticks grabbed = view.axis().timeAt(pointer.x());
    const Ticks pressed = view.snapper(pointer, view.landmarks()).snap(grabbed).time;
    const TimeRange before = grip == Grip::None ? TimeRange{pressed, pressed} : *shownRange();
    const auto move = [&view, &playback, grip, grabbed, before](const Pointer& now) {
        const Snapper snapper = view.snapper(now, view.landmarks());
        const Ticks time = view.axis().timeAt(now.x());
        const Ticks length = before.end - before.start;
        const Snap snap = grip == Grip::Middle
                              ? snapper.snapBar(before.start + time - grabbed, length)
                              : snapper.snap(time);
        const Ticks fixed = grip == Grip::Middle  ? snap.time + length
                            : grip == Grip::Start ? before.end
                                                  : before.start;
        const TimeRange range{std::min(snap.time, fixed), std::max(snap.time, fixed)};
        playback.setLoopRange(range.start < range.end ? std::optional(view.convertRange(range))
                                                      : std::nullopt);
        view.feedback().guide = snap.guide;
        view.feedback().caption =
            tr("Loop %1 to %2").arg(view.timeText(range.start), view.timeText(range.end));
    };
    return {.move = move,
            .cancel = [&playback, range = playback.loopRange()] { playback.setLoopRange(range); }};
}

int Ruler::markedFrameRate() const {
    return m_view.countsFrames() ? m_view.context().document().project().frameRate : 0;
}

void Ruler::drawGrid(QPainter& painter) const {
    const TimeAxis& axis = m_view.axis();
    const ThemeColors& colors = themeColors();
    const double bottom = m_view.viewport()->height();
    if (m_view.endTime() == 0) {
        return;
    }
    const Ticks major = axis.marks(markedFrameRate()).major;
    for (Ticks time = axis.firstVisible() / major * major; time < axis.lastVisible();
         time += major) {
        drawUpright(painter, axis.xOf(time), kHeight, bottom, faded(colors.text, 0.06));
    }
    const double end = std::round(axis.xOf(m_view.endTime()));
    painter.fillRect(QRectF(end, kHeight, std::max(axis.right() - end, 0.0), bottom),
                     faded(colors.frame, 0.45));
}

void Ruler::draw(QPainter& painter, std::optional<Ticks> guide) const {
    const TimeAxis& axis = m_view.axis();
    const ThemeColors& colors = themeColors();
    const double bottom = m_view.viewport()->height();
    painter.save();
    painter.fillRect(QRectF(0, 0, axis.right(), kHeight), colors.panel);
    painter.fillRect(QRectF(0, kHeight - 1, axis.right(), 1), colors.border);
    painter.setClipRect(QRectF(axis.left(), 0, axis.right() - axis.left(), bottom));
    painter.fillRect(QRectF(0, kLoopLaneHeight, axis.right(), kHeight - kLoopLaneHeight - 1),
                     colors.raised);
    drawMarks(painter);
    drawLoopRange(painter);
    if (m_view.context().document().selection().subject != kNoId) {
        drawPlayhead(painter);
    }
    if (guide) {
        const double x = std::round(axis.xOf(*guide)) + 0.5;
        painter.setPen(QPen(colors.warning, 1, Qt::DashLine));
        painter.drawLine(QPointF(x, kLoopLaneHeight), QPointF(x, bottom));
    }
    painter.restore();
}

void Ruler::drawMarks(QPainter& painter) const {
    const TimeAxis& axis = m_view.axis();
    const ThemeColors& colors = themeColors();
    const auto [major, minor] = axis.marks(markedFrameRate());
    painter.setFont(smallFont(painter.font()));
    for (Ticks time = axis.firstVisible() / major * major; time < axis.lastVisible();
         time += minor) {
        const double x = axis.xOf(time);
        const bool labelled = time % major == 0;
        drawUpright(painter, x, kHeight - (labelled ? 14 : 5), kHeight - 1,
                    faded(colors.mutedText, labelled ? 0.8 : 0.45));
        if (labelled) {
            drawLabel(painter, QRectF(x + 5, kLoopLaneHeight, 80, 16), m_view.timeText(time),
                      colors.mutedText);
        }
    }
}

void Ruler::drawLoopRange(QPainter& painter) const {
    const TimeAxis& axis = m_view.axis();
    const ThemeColors& colors = themeColors();
    const auto range = shownRange();
    if (!range) {
        return;
    }
    const double start = std::round(axis.xOf(range->start));
    const double end = std::round(axis.xOf(range->end));
    const double bottom = m_view.viewport()->height();
    const QColor outside = faded(colors.well, 0.45);
    painter.fillRect(QRectF(QPointF(std::min(start, 0.0), kHeight), QPointF(start, bottom)),
                     outside);
    painter.fillRect(QRectF(QPointF(end, kHeight), QPointF(std::max(end, axis.right()), bottom)),
                     outside);
    painter.fillRect(QRectF(start, kLoopLaneHeight, end - start, kHeight - kLoopLaneHeight),
                     faded(colors.accent, 0.16));
    drawBox(painter, QRectF(start, 2, end - start, kLoopLaneHeight - 3), faded(colors.accent, 0.6));
    for (const double x : {start, end}) {
        drawBox(painter, QRectF(x - 3, 0, 7, kLoopLaneHeight), colors.accent, {}, 2);
        drawUpright(painter, x, kLoopLaneHeight, bottom, faded(colors.accent, 0.6));
    }
}

void Ruler::drawPlayhead(QPainter& painter) const {
    const TimeAxis& axis = m_view.axis();
    const QColor color = themeColors().playhead;
    const double x = std::round(axis.xOf(m_view.rulerTimeOf(m_playback.time())));
    drawUpright(painter, x, kHeight - 2, m_view.viewport()->height(), color);
    // Beyond the view, its head waits at the edge.
    const double middle = std::min(x + 0.5, axis.right());
    const double half = kPlayheadRadius - 0.5;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawConvexPolygon(QPolygonF({{middle - half, kHeight - 13.0},
                                         {middle + half, kHeight - 13.0},
                                         {middle + half, kHeight - 6.0},
                                         {middle, kHeight - 0.5},
                                         {middle - half, kHeight - 6.0}}));
}

QRect Ruler::playheadArea(double x) const {
    const int middle = qRound(std::min(x, m_view.axis().right()));
    return {middle - kPlayheadRadius - 1, 0, 2 * kPlayheadRadius + 3, m_view.viewport()->height()};
}

} // namespace ks
