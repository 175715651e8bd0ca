#include "widgets/timeline/track/track_view.h"

#include "project/time_text.h"
#include "widgets/common/commands.h"
#include "widgets/common/editor_context.h"
#include "widgets/common/space_bar.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/track/ruler.h"

#include <QApplication>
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
constexpr double kDragThreshold = 3;
constexpr double kZoomPerStep = 1.25;
constexpr double kWheelNotch = 120;
constexpr double kPixelsPerNotch = 48;

bool isEscape(const QEvent& event) {
    return static_cast<const QKeyEvent&>(event).key() == Qt::Key_Escape;
}

} // namespace

TrackView::TrackView(EditorContext& context, QWidget* parent)
    : QAbstractScrollArea(parent), m_context(context) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    horizontalScrollBar()->setSingleStep(24);
    verticalScrollBar()->setSingleStep(12);
    m_scrollTimer.setInterval(30);

    Document& document = context.document();
    const auto repaint = [this] { viewport()->update(); };
    connect(&m_scrollTimer, &QTimer::timeout, this, &TrackView::scrollAlong);
    connect(&document, &Document::projectChanged, this, &TrackView::refresh);
    connect(&document, &Document::selectionChanged, this, &TrackView::refresh);
    connect(&document, &Document::opened, this, &TrackView::zoomToFit);
    connect(&document, &Document::artChanged, this, repaint);
    connect(&document, &Document::gestureEnded, this, [this] {
        if (!std::exchange(m_gesture, {}).isEmpty()) {
            endDrag(false);
        }
    });
    connect(&context.playback(), &Playback::optionsChanged, this, repaint);
    connect(&context.playback(), &Playback::timeChanged, this, &TrackView::followPlayhead);
}

void TrackView::setOptions(const TrackOptions& options) {
    m_options = options;
    viewport()->update();
}

void TrackView::setHeading(QWidget* heading) {
    m_heading = heading;
    heading->setParent(viewport());
}

double TrackView::tracksTop() const {
    return Ruler::kHeight - verticalScrollBar()->value();
}

double TrackView::visibleHeight() const {
    return viewport()->height() - Ruler::kHeight;
}

QPoint TrackView::toViewport(QPointF point) const {
    return (point + QPointF(0, tracksTop())).toPoint();
}

QString TrackView::timeText(Ticks time) const {
    const int rate = m_context.document().project().frameRate;
    return m_options.showsFrames ? formatTime(time, rate, TimeUnit::Frames)
                                 : formatTime(time, rate);
}

void TrackView::refresh() {
    const Id subject = m_context.document().selection().subject;
    const bool opened = std::exchange(m_subject, subject) != subject;
    if (opened) {
        verticalScrollBar()->setValue(0);
    }
    rebuild();
    // Fitting after each edit would move things from under the hand, so only what no longer fits,
    // or has become tiny, does that.
    const bool mayFit = m_fits && !m_drag && !m_context.document().isInGesture();
    const Ticks shown = m_axis.lastVisible();
    if (opened || (mayFit && (usedSpan() > shown || fittedSpan() < shown / 4))) {
        zoomToFit();
    }
    syncScrollBars();
}

void TrackView::zoomToFit() {
    m_fits = true;
    m_axis.fit(fittedSpan());
    syncScrollBars();
}

void TrackView::zoomBy(double steps) {
    const double playhead = m_axis.xOf(rulerTimeOf(m_context.playback().time()));
    zoomAt(steps, std::clamp(playhead, m_axis.left(), m_axis.right()));
}

void TrackView::zoomAt(double steps, double x) {
    m_fits = false;
    m_axis.zoom(std::pow(kZoomPerStep, steps), x);
    syncScrollBars();
}

void TrackView::scrollTo(double pixels) {
    m_axis.setScroll(pixels);
    m_fits = m_fits && m_axis.scroll() == 0;
    syncScrollBars();
}

void TrackView::scrollToShow(double top, double bottom) {
    syncScrollBars();
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(qRound(std::min(top, std::max<double>(bar.value(), bottom - visibleHeight()))));
}

void TrackView::syncScrollBars() {
    const QScopedValueRollback syncing(m_syncing, true);
    const double width = m_axis.right() - m_axis.left();
    const double overflow = m_axis.widthOf(usedSpan()) + TimeAxis::kMargin - width;
    const double furthest =
        std::max(m_axis.scroll(), overflow > 0 && !m_fits ? overflow + width / 4 : 0);
    horizontalScrollBar()->setRange(0, qRound(std::min(furthest, 2e9)));
    horizontalScrollBar()->setPageStep(qRound(width));
    horizontalScrollBar()->setValue(qRound(m_axis.scroll()));
    verticalScrollBar()->setRange(0, std::max(0, qRound(tracksHeight() - visibleHeight())));
    verticalScrollBar()->setPageStep(qRound(visibleHeight()));
    viewport()->update();
}

void TrackView::scrollContentsBy(int dx, int /*dy*/) {
    if (dx != 0 && !m_syncing) {
        m_axis.setScroll(horizontalScrollBar()->value());
    }
    viewport()->update();
}

void TrackView::resizeEvent(QResizeEvent* /*event*/) {
    m_axis.setEdges(namesWidth(), viewport()->width());
    if (m_heading) {
        m_heading->setGeometry(4, 2, qRound(namesWidth()) - 9, Ruler::kHeight - 6);
    }
    if (m_fits && !m_drag) {
        m_axis.fit(fittedSpan());
    }
    syncScrollBars();
}

void TrackView::followPlayhead() {
    if (!isVisible()) {
        return;
    }
    const Playback& playback = m_context.playback();
    const Ticks time = rulerTimeOf(playback.time());
    const bool handsOff = !m_drag && !(playback.isPlaying() && (m_fits || underMouse()));
    if (handsOff && (time < m_axis.firstVisible() || time > m_axis.lastVisible())) {
        scrollTo(m_axis.widthOf(time) - (m_axis.right() - m_axis.left()) / 8);
    }
    const Ruler ruler(*this);
    viewport()->update(ruler.playheadArea(std::exchange(m_playheadX, m_axis.xOf(time))));
    viewport()->update(ruler.playheadArea(m_playheadX));
}

void TrackView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const Ruler ruler(*this);
    const QRectF below = viewport()->rect().adjusted(0, Ruler::kHeight, 0, 0);
    painter.fillRect(viewport()->rect(), themeColors().well);
    ruler.drawGrid(painter);

    painter.save();
    painter.setClipRect(below);
    painter.translate(0, tracksTop());
    drawTracks(painter, below.intersected(event->rect()).translated(0, -tracksTop()));
    drawFeedbackShapes(painter, m_feedback);
    painter.restore();

    ruler.draw(painter, m_feedback.guide);
    m_playheadX = m_axis.xOf(rulerTimeOf(m_context.playback().time()));
    drawCaption(painter, m_feedback.caption, m_mouse, below);
}

Snapper TrackView::snapper(const Pointer& pointer, std::vector<Ticks> targets) const {
    if (m_options.snaps == pointer.holdsControl()) {
        return {.grid = kTicksPerMillisecond};
    }
    const int rate = m_context.document().project().frameRate;
    return {.targets = std::move(targets),
            .reach = m_axis.spanOf(kSnapReach),
            .rulerMark = m_axis.marks(m_options.showsFrames ? rate : 0).major,
            .grid = frameTicks(1, rate)};
}

void TrackView::showEdit(const QString& name, const Document::Edit& edit) {
    Document& document = m_context.document();
    if (name != m_gesture) {
        if (!std::exchange(m_gesture, {}).isEmpty()) {
            document.cancelGesture();
        }
        document.beginGesture(name);
        m_gesture = name;
    }
    document.updateGesture(edit);
}

void TrackView::addCommands(QMenu& menu, const QStringList& ids) const {
    for (const QString& id : ids) {
        if (id.isEmpty()) {
            menu.addSeparator();
        } else if (QAction* action = m_context.commands().find(id)) {
            menu.addAction(action);
        }
    }
}

Pointer TrackView::pointer() const {
    return {m_mouse - QPointF(0, tracksTop()), m_modifiers};
}

void TrackView::trackMouse(QPointF position, Qt::KeyboardModifiers modifiers) {
    m_mouse = position;
    m_modifiers = modifiers;
}

void TrackView::showHover() {
    const Ruler ruler(*this);
    const bool onRuler = m_mouse.y() < Ruler::kHeight;
    Hover hover = hoverAt(onRuler ? Pointer{{-1, -1}} : pointer());
    if (onRuler && m_mouse.x() >= m_axis.left()) {
        hover = {ruler.cursorAt(m_mouse), ruler.hintAt(m_mouse)};
    }
    viewport()->setCursor(hover.cursor);
    m_context.showHint(hover.hint);
}

bool TrackView::event(QEvent* event) {
    // Esc belongs to the drag, whatever else the window would do with it.
    if (event->type() == QEvent::ShortcutOverride && m_drag && isEscape(*event)) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate) {
        endDrag(false);
    }
    return QAbstractScrollArea::event(event);
}

bool TrackView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && !m_drag) {
        trackMouse({-1, -1}, {});
        showHover();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void TrackView::keyPressEvent(QKeyEvent* event) {
    if (m_drag && isEscape(*event)) {
        endDrag(false);
    } else {
        event->ignore();
    }
}

void TrackView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / kWheelNotch;
    const bool sideways = std::abs(notches.x()) > std::abs(notches.y());
    if (sideways || event->modifiers().testFlag(Qt::ShiftModifier)) {
        scrollTo(m_axis.scroll() - (sideways ? notches.x() : notches.y()) * kPixelsPerNotch);
    } else if (event->position().x() < m_axis.left()) {
        verticalScrollBar()->setValue(verticalScrollBar()->value() -
                                      qRound(notches.y() * kPixelsPerNotch));
    } else {
        zoomAt(notches.y(), event->position().x());
    }
    event->accept();
}

Drag TrackView::panDrag() {
    viewport()->setCursor(Qt::ClosedHandCursor);
    return {.move =
                [this, left = m_axis.scroll(), top = verticalScrollBar()->value()](const Pointer&) {
                    const QPointF moved = m_mouse - m_pressedAt;
                    scrollTo(left - moved.x());
                    verticalScrollBar()->setValue(top - qRound(moved.y()));
                },
            .scrolls = false};
}

void TrackView::mousePressEvent(QMouseEvent* event) {
    if (m_drag) {
        endDrag(false);
        return;
    }
    trackMouse(event->position(), event->modifiers());
    m_pressedAt = m_mouse;
    m_moved = false;
    const bool left = event->button() == Qt::LeftButton;
    if (event->button() == Qt::MiddleButton || (left && m_context.spaceBar().isHeld())) {
        m_drag = panDrag();
    } else if (left && m_mouse.y() >= Ruler::kHeight) {
        // Pressed from here on, so that what the press selects is not scrolled to.
        m_drag = Drag{};
        m_drag = dragAt(pointer());
    } else if (left && m_mouse.x() >= m_axis.left()) {
        m_drag = Ruler(*this).dragAt({m_mouse, m_modifiers});
    }
}

void TrackView::mouseMoveEvent(QMouseEvent* event) {
    trackMouse(event->position(), event->modifiers());
    if (!m_drag) {
        showHover();
    } else if (m_moved || (m_mouse - m_pressedAt).manhattanLength() >= kDragThreshold) {
        m_moved = true;
        moveDrag();
    }
}

void TrackView::moveDrag() {
    m_feedback = {};
    if (m_drag->scrolls && !m_scrollTimer.isActive()) {
        m_scrollTimer.start();
    }
    // A copy, because the move may end the drag.
    if (const auto move = m_drag->move) {
        move(pointer());
    }
    viewport()->update();
}

void TrackView::scrollAlong() {
    const auto beyond = [](double at, double low, double high) {
        return std::clamp((at - std::clamp(at, low, std::max(low, high))) / 3, -30.0, 30.0);
    };
    const bool onNames = m_pressedAt.x() < m_axis.left();
    const bool onRuler = m_pressedAt.y() < Ruler::kHeight;
    const double dx = onNames ? 0 : beyond(m_mouse.x(), m_axis.left(), m_axis.right() - 4);
    const double dy = onRuler ? 0 : beyond(m_mouse.y(), Ruler::kHeight, viewport()->height() - 4);
    if (dx != 0 || dy != 0) {
        scrollTo(m_axis.scroll() + dx);
        verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(dy));
        moveDrag();
    }
}

void TrackView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    endDrag(true);
}

void TrackView::endDrag(bool accepted) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag) {
        return;
    }
    m_scrollTimer.stop();
    if (const auto& last = !accepted ? drag->cancel : m_moved ? drag->drop : drag->click) {
        last();
    }
    if (!std::exchange(m_gesture, {}).isEmpty()) {
        accepted ? m_context.document().commitGesture() : m_context.document().cancelGesture();
    }
    m_feedback = {};
    refresh();
    showHover();
}

void TrackView::mouseDoubleClickEvent(QMouseEvent* event) {
    trackMouse(event->position(), event->modifiers());
    if (event->button() != Qt::LeftButton || m_context.spaceBar().isHeld()) {
        mousePressEvent(event);
    } else if (m_mouse.y() >= Ruler::kHeight) {
        doubleClickAt(pointer());
    } else if (Ruler::isInLoopLane(m_mouse)) {
        m_context.playback().setLoopRange(std::nullopt);
    } else {
        mousePressEvent(event);
    }
}

void TrackView::contextMenuEvent(QContextMenuEvent* event) {
    trackMouse(event->pos(), event->modifiers());
    auto* menu = new QMenu(this);
    menu->setObjectName("timelineMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (m_mouse.y() < Ruler::kHeight) {
        addCommands(*menu, {"playback.loop", "playback.loopRange", "", "timeline.frames",
                            "timeline.snap", "timeline.fit"});
    } else {
        fillMenu(*menu, pointer());
    }
    if (menu->isEmpty()) {
        menu->deleteLater();
    } else {
        menu->popup(event->globalPos());
    }
}

std::function<void()> TrackView::followDrop(const QDropEvent& event) {
    trackMouse(event.position(), event.modifiers());
    m_feedback = {};
    viewport()->update();
    return offerDrop(*event.mimeData(), pointer());
}

void TrackView::dragEnterEvent(QDragEnterEvent* event) {
    dragMoveEvent(event);
}

void TrackView::dragMoveEvent(QDragMoveEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(static_cast<bool>(followDrop(*event)));
}

void TrackView::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    m_feedback = {};
    viewport()->update();
}

void TrackView::dropEvent(QDropEvent* event) {
    const std::function<void()> drop = followDrop(*event);
    m_feedback = {};
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(static_cast<bool>(drop));
    if (drop) {
        setFocus();
        drop();
    }
}

} // namespace ks
