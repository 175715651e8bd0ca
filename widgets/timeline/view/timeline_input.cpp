#include "widgets/timeline/view/timeline_input.h"

#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/input/space_bar.h"
#include "widgets/timeline/view/ruler.h"
#include "widgets/timeline/view/timeline_view.h"

#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

constexpr double kWheelNotch = 120;
constexpr double kPixelsPerNotch = 48;

} // namespace

TimelineInput::TimelineInput(TimelineView& view)
    : QObject(&view), m_view(view), m_drags(view, &view.context().document(), [&view](QPointF at) {
          return at - view.toViewport({});
      }) {
    view.viewport()->installEventFilter(this);
    m_scrollTimer.setInterval(30);
    connect(&m_scrollTimer, &QTimer::timeout, this, &TimelineInput::scrollAlong);
    connect(&m_drags, &DragRunner::aboutToMove, this, [this] {
        m_mouse = m_drags.mouse();
        m_feedback = {};
        if (m_drags.wantsScrolling() && !m_scrollTimer.isActive()) {
            m_scrollTimer.start();
        }
        m_view.viewport()->update();
    });
    connect(&m_drags, &DragRunner::ended, this, [this] {
        m_scrollTimer.stop();
        m_feedback = {};
        m_view.refresh();
        hover(m_drags.mouse());
    });
}

bool TimelineInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::Leave:
        if (!m_drags.isPressed()) {
            hover({-1, -1});
        }
        return false;
    case QEvent::Wheel:
        turnWheel(*static_cast<QWheelEvent*>(event));
        break;
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseMove:
        hover(static_cast<QMouseEvent*>(event)->position());
        break;
    case QEvent::MouseButtonDblClick:
        doubleClick(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::ContextMenu:
        showMenu(*static_cast<QContextMenuEvent*>(event));
        break;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        followDrop(*static_cast<QDropEvent*>(event));
        return true;
    case QEvent::DragLeave:
        m_feedback = {};
        m_view.viewport()->update();
        break;
    default:
        return false;
    }
    event->accept();
    return true;
}

Pointer TimelineInput::follow(QPointF mouse, Qt::KeyboardModifiers modifiers) {
    m_mouse = mouse;
    return {mouse - m_view.toViewport({}), modifiers};
}

void TimelineInput::hover(QPointF mouse) {
    const Pointer pointer = follow(mouse, {});
    const bool onRuler = m_mouse.y() < Ruler::kHeight;
    TimelineView::Hover shown = m_view.hoverAt(onRuler ? Pointer{{-1, -1}} : pointer);
    if (onRuler && m_mouse.x() >= m_view.axis().left()) {
        shown = {Ruler(m_view).cursorAt(m_mouse), Ruler::hintAt(m_mouse)};
    }
    m_view.viewport()->setCursor(shown.cursor);
    m_view.context().showHint(shown.hint);
}

void TimelineInput::turnWheel(const QWheelEvent& event) {
    const QPointF notches = QPointF(event.angleDelta()) / kWheelNotch;
    const bool sideways = std::abs(notches.x()) > std::abs(notches.y());
    const double pixels = -(sideways ? notches.x() : notches.y()) * kPixelsPerNotch;
    if (event.modifiers().testFlag(Qt::AltModifier) ||
        event.position().x() < m_view.axis().left()) {
        m_view.scrollBy({0, pixels});
    } else if (sideways || event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_view.scrollBy({pixels, 0});
    } else {
        m_view.zoomAt(notches.y(), event.position().x());
    }
}

Drag TimelineInput::panDrag() {
    m_view.viewport()->setCursor(Qt::ClosedHandCursor);
    return {.move =
                [this, from = m_view.scrollPosition()](const Pointer&) {
                    m_view.scrollBy(from + m_drags.pressedAt() - m_mouse - m_view.scrollPosition());
                },
            .scrolls = false};
}

void TimelineInput::press(const QMouseEvent& event) {
    const Pointer pointer = follow(event.position(), event.modifiers());
    const bool left = event.button() == Qt::LeftButton;
    if (event.button() == Qt::MiddleButton || (left && m_view.context().spaceBar().isHeld())) {
        m_drags.start(event, panDrag());
    } else if (left && m_mouse.y() >= Ruler::kHeight) {
        // Pressed from here on, so that what the press selects is not scrolled to.
        m_drags.start(event, {});
        m_drags.start(event, m_view.dragAt(pointer));
    } else if (left && m_mouse.x() >= m_view.axis().left()) {
        m_drags.start(event, Ruler(m_view).dragAt({m_mouse, event.modifiers()}));
    }
}

void TimelineInput::scrollAlong() {
    const auto beyond = [](double at, double low, double high) {
        return std::clamp((at - std::clamp(at, low, std::max(low, high))) / 3, -30.0, 30.0);
    };
    const TimeAxis& axis = m_view.axis();
    const bool onNames = m_drags.pressedAt().x() < axis.left();
    const bool onRuler = m_drags.pressedAt().y() < Ruler::kHeight;
    const QPointF by(
        onNames ? 0 : beyond(m_mouse.x(), axis.left(), axis.right() - 4),
        onRuler ? 0 : beyond(m_mouse.y(), Ruler::kHeight, m_view.viewport()->height() - 4));
    if (!by.isNull()) {
        m_view.scrollBy(by);
        m_drags.repeatMove();
    }
}

void TimelineInput::doubleClick(const QMouseEvent& event) {
    const Pointer pointer = follow(event.position(), event.modifiers());
    const bool plain = event.button() == Qt::LeftButton && !m_view.context().spaceBar().isHeld();
    if (plain && m_mouse.y() >= Ruler::kHeight) {
        m_view.doubleClickAt(pointer);
    } else if (plain && Ruler::isInLoopLane(m_mouse)) {
        m_view.context().playback().setLoopRange(std::nullopt);
    } else {
        press(event);
    }
}

void TimelineInput::showMenu(const QContextMenuEvent& event) {
    const Pointer pointer = follow(event.pos(), event.modifiers());
    QMenu* menu = makePopupMenu(&m_view, "timelineMenu");
    // A reload could take away what its entries act on.
    connect(&m_view.context().document(), &Document::projectChanged, menu, &QMenu::close);
    if (m_mouse.y() < Ruler::kHeight) {
        m_view.addCommands(*menu, {"playback.loop", "playback.loopRange", "", "timeline.frames",
                                   "timeline.snap", "timeline.compact", "timeline.fit"});
    } else {
        m_view.fillMenu(*menu, pointer);
    }
    if (menu->isEmpty()) {
        menu->deleteLater();
    } else {
        menu->popup(event.globalPos());
    }
}

void TimelineInput::followDrop(QDropEvent& event) {
    const Pointer pointer = follow(event.position(), event.modifiers());
    m_feedback = {};
    const std::function<void()> drop = m_view.offerDrop(*event.mimeData(), pointer);
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(static_cast<bool>(drop));
    m_view.viewport()->update();
    if (drop && event.type() == QEvent::Drop) {
        m_feedback = {};
        m_view.setFocus();
        drop();
    }
}

} // namespace ks
