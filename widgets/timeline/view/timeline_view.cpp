#include "widgets/timeline/view/timeline_view.h"

#include "editing/linked_sounds.h"
#include "editing/sound_player.h"
#include "project/time/rounding.h"
#include "project/time/time_text.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/view/ruler.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ks {
namespace {

constexpr double kSnapReach = 7;
constexpr double kZoomPerStep = 1.25;
/// Zooming out stops at this many times what fitting shows.
constexpr double kMostSpansShown = 5;

} // namespace

TimelineView::TimelineView(EditorContext& context, QWidget* parent)
    : QAbstractScrollArea(parent), m_context(context), m_input(new TimelineInput(*this)) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    horizontalScrollBar()->setSingleStep(24);
    verticalScrollBar()->setSingleStep(12);

    Document& document = context.document();
    const auto repaint = [this] { viewport()->update(); };
    connect(&context.sounds(), &LinkedSounds::changed, this, repaint);
    connect(&context.soundPlayer(), &SoundPlayer::mutedChanged, this, repaint);
    connect(&document, &Document::projectChanged, this, &TimelineView::refresh);
    connect(&document, &Document::selectionChanged, this, &TimelineView::refresh);
    connect(&document, &Document::opened, this, &TimelineView::showOpening);
    connect(&document, &Document::artChanged, this, repaint);
    connect(&context.playback(), &Playback::optionsChanged, this, repaint);
    connect(&context.playback(), &Playback::appearanceChanged, this, repaint);
    connect(&context.playback(), &Playback::timeChanged, this, &TimelineView::followPlayhead);
}

void TimelineView::setOptions(const TrackOptions& options) {
    m_options = options;
    refresh();
}

void TimelineView::setHeading(QWidget* heading) {
    m_heading = heading;
    heading->setParent(viewport());
}

double TimelineView::rowsTop() const {
    return Ruler::kHeight - verticalScrollBar()->value();
}

double TimelineView::visibleHeight() const {
    return viewport()->height() - Ruler::kHeight;
}

QPoint TimelineView::toViewport(QPointF point) const {
    return (point + QPointF(0, rowsTop())).toPoint();
}

bool TimelineView::countsFrames() const {
    return m_context.playback().countsFrames();
}

TimeUnit TimelineView::timeUnit() const {
    return countsFrames()                                       ? TimeUnit::Frames
           : m_axis.lastVisible() < longestSpanInMilliseconds() ? TimeUnit::Milliseconds
                                                                : TimeUnit::Seconds;
}

QString TimelineView::timeText(Ticks time) const {
    const bool rounds =
        timeUnit() == TimeUnit::Milliseconds && time >= milliseconds(10) && time != kEndless;
    return formatTime(rounds ? roundToMultiple(time, kTicksPerMillisecond) : time,
                      m_context.document().project().frameRate, timeUnit());
}

void TimelineView::refresh() {
    const Id subject = m_context.document().selection().subject;
    const bool opened = std::exchange(m_subject, subject) != subject;
    if (opened) {
        verticalScrollBar()->setValue(0);
    }
    rebuild();
    // Fitting after each edit would move things about, so only what no longer fits, or has become
    // tiny, does that, and never under the cursor.
    const bool mayFit =
        m_fits && !isPressed() && !viewport()->underMouse() && !m_context.document().isInGesture();
    const Ticks shown = m_axis.lastVisible();
    if (opened) {
        showOpening();
    } else if (mayFit && (usedSpan() > shown || fittedSpan() < shown / 3)) {
        zoomToFit();
    }
    syncScrollBars();
}

void TimelineView::showOpening() {
    m_fits = openingSpan() == fittedSpan();
    m_axis.fit(openingSpan());
    syncScrollBars();
}

void TimelineView::zoomToFit() {
    m_fits = true;
    m_axis.fit(fittedSpan());
    syncScrollBars();
}

void TimelineView::zoomBy(double steps) {
    const double playhead = m_axis.xOf(rulerTimeOf(m_context.playback().time()));
    zoomAt(steps, std::clamp(playhead, m_axis.left(), m_axis.right()));
}

void TimelineView::takeAxisOf(const TimelineView& other) {
    m_axis = other.m_axis;
    m_fits = other.m_fits;
    syncScrollBars();
}

void TimelineView::zoomAt(double steps, double x) {
    m_fits = false;
    const double furthestOut =
        (m_axis.right() - m_axis.left()) / m_axis.widthOf(fittedSpan()) / kMostSpansShown;
    m_axis.zoom(std::max(std::pow(kZoomPerStep, steps), std::min(furthestOut, 1.0)), x);
    syncScrollBars();
}

QPointF TimelineView::scrollPosition() const {
    return {m_axis.scroll(), static_cast<double>(verticalScrollBar()->value())};
}

void TimelineView::scrollBy(QPointF pixels) {
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(pixels.y()));
    m_axis.setScroll(m_axis.scroll() + pixels.x());
    m_fits = m_fits && m_axis.scroll() == 0;
    syncScrollBars();
}

void TimelineView::scrollToShow(double top, double bottom) {
    syncScrollBars();
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(qRound(std::min(top, std::max<double>(bar.value(), bottom - visibleHeight()))));
}

void TimelineView::syncScrollBars() {
    const QScopedValueRollback syncing(m_syncing, true);
    const double width = m_axis.right() - m_axis.left();
    const double overflow = m_axis.widthOf(usedSpan()) + TimeAxis::kMargin - width;
    const double furthest = std::max(
        m_axis.scroll(), overflow > 0 && (!m_fits || !isPressed()) ? overflow + width / 4 : 0);
    horizontalScrollBar()->setRange(0, qRound(std::min(furthest, 2e9)));
    horizontalScrollBar()->setPageStep(qRound(width));
    horizontalScrollBar()->setValue(qRound(m_axis.scroll()));
    verticalScrollBar()->setRange(0, std::max(0, qRound(rowsHeight() - visibleHeight())));
    verticalScrollBar()->setPageStep(qRound(visibleHeight()));
    viewport()->update();
}

void TimelineView::scrollContentsBy(int dx, int /*dy*/) {
    if (dx != 0 && !m_syncing) {
        m_axis.setScroll(horizontalScrollBar()->value());
    }
    viewport()->update();
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    // A scroll bar that comes or goes below the rows must not rescale them.
    const bool changesWidth = m_axis.right() != viewport()->width();
    m_axis.setEdges(namesWidth(), viewport()->width());
    if (m_heading) {
        m_heading->setGeometry(4, 2, qRound(namesWidth()) - 9, Ruler::kHeight - 6);
    }
    if (m_fits && changesWidth && !isPressed()) {
        m_axis.fit(fittedSpan());
    }
    syncScrollBars();
}

void TimelineView::followPlayhead() {
    if (!isVisible()) {
        return;
    }
    const Playback& playback = m_context.playback();
    const Ticks time = rulerTimeOf(playback.time());
    const bool handsOff = !isPressed() && !(playback.isPlaying() && (m_fits || underMouse()));
    if (handsOff && (time < m_axis.firstVisible() || time > m_axis.lastVisible())) {
        scrollBy(
            {m_axis.widthOf(time) - (m_axis.right() - m_axis.left()) / 8 - m_axis.scroll(), 0});
    }
    const Ruler ruler(*this);
    viewport()->update(ruler.playheadArea(std::exchange(m_playheadX, m_axis.xOf(time))));
    viewport()->update(ruler.playheadArea(m_playheadX));
}

void TimelineView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const Ruler ruler(*this);
    const QRectF below = viewport()->rect().adjusted(0, Ruler::kHeight, 0, 0);
    painter.fillRect(viewport()->rect(), themeColors().well);
    ruler.drawGrid(painter);

    painter.save();
    painter.setClipRect(below);
    painter.translate(0, rowsTop());
    drawRows(painter, below.intersected(event->rect()).translated(0, -rowsTop()));
    drawFeedbackShapes(painter, feedback());
    painter.restore();

    ruler.draw(painter, feedback().guide);
    m_playheadX = m_axis.xOf(rulerTimeOf(m_context.playback().time()));
    drawCaption(painter, feedback().caption, m_input->mouse(), below);
}

Snapper TimelineView::snapper(const Pointer& pointer, std::vector<Ticks> targets) const {
    if (m_options.snaps == pointer.holdsControl()) {
        return {.grid = kTicksPerMillisecond};
    }
    const int rate = m_context.document().project().frameRate;
    return {.targets = std::move(targets),
            .reach = m_axis.spanOf(kSnapReach),
            .rulerMark = m_axis.marks(countsFrames() ? rate : 0).major,
            .grid = frameTicks(1, rate)};
}

Snapper TimelineView::snapperWithPlayhead(const Pointer& pointer,
                                          std::vector<Ticks> targets) const {
    if (const Playback& playback = m_context.playback(); !playback.isPlaying()) {
        targets.push_back(playback.time());
    }
    return snapper(pointer, std::move(targets));
}

void TimelineView::addCommands(QMenu& menu, const QStringList& ids) const {
    for (const QString& id : ids) {
        if (id.isEmpty()) {
            menu.addSeparator();
        } else if (QAction* action = m_context.commands().find(id)) {
            menu.addAction(action);
        }
    }
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    // Not even the arrows scroll it: the keys are the window's.
    event->ignore();
}

} // namespace ks
