#include "widgets/timeline/view/timeline_input.h"

#include "widgets/common/context/editor_context.h"
#include "widgets/common/input/space_bar.h"
#include "widgets/timeline/view/ruler.h"
#include "widgets/timeline/view/timeline_view.h"

#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ks {
namespace {

constexpr double kDragThreshold = 3;
constexpr double kWheelNotch = 120;
constexpr double kPixelsPerNotch = 48;

} // namespace

TimelineInput::TimelineInput(TimelineView& view) : QObject(&view), m_view(view) {
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    m_scrollTimer.setInterval(30);
    connect(&m_scrollTimer, &QTimer::timeout, this, &TimelineInput::scrollAlong);
    connect(&view.context().document(), &Document::gestureEnded, this, [this] {
        if (!std::exchange(m_gesture, {}).isEmpty()) {
            endDrag(false);
        }
    });
}

void TimelineInput::showEdit(const QString& name, const Document::Edit& edit) {
    Document& document = m_view.context().document();
    if (name != m_gesture) {
        if (!std::exchange(m_gesture, {}).isEmpty()) {
            document.cancelGesture();
        }
        document.beginGesture(name);
        m_gesture = name;
    }
    document.updateGesture(edit);
}

bool TimelineInput::eventFilter(QObject* watched, QEvent* event) {
    return watched == parent() ? handleViewEvent(event) : handleViewportEvent(event);
}

bool TimelineInput::handleViewEvent(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Hide || type == QEvent::WindowDeactivate) {
        endDrag(false);
    }
    const bool isKey =
        type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::KeyRelease;
    if (!isKey || !m_drag) {
        return false;
    }
    // While the button is down the keys belong to the drag, whatever the window would do with them.
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (type == QEvent::KeyPress && key == Qt::Key_Escape) {
        endDrag(false);
    } else if (type != QEvent::ShortcutOverride && m_moved &&
               (key == Qt::Key_Shift || key == Qt::Key_Control)) {
        m_modifiers.setFlag(key == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier,
                            type == QEvent::KeyPress);
        moveDrag();
    }
    event->accept();
    return true;
}

bool TimelineInput::handleViewportEvent(QEvent* event) {
    switch (event->type()) {
    case QEvent::Leave:
        if (!m_drag) {
            follow({-1, -1}, {});
            showHover();
        }
        return false;
    case QEvent::Wheel:
        turnWheel(*static_cast<QWheelEvent*>(event));
        break;
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseButtonRelease:
        endDrag(true);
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

Pointer TimelineInput::pointer() const {
    return {m_mouse - m_view.toViewport({}), m_modifiers};
}

void TimelineInput::follow(QPointF position, Qt::KeyboardModifiers modifiers) {
    m_mouse = position;
    m_modifiers = modifiers;
}

void TimelineInput::showHover() {
    const bool onRuler = m_mouse.y() < Ruler::kHeight;
    TimelineView::Hover hover = m_view.hoverAt(onRuler ? Pointer{{-1, -1}} : pointer());
    if (onRuler && m_mouse.x() >= m_view.axis().left()) {
        hover = {Ruler(m_view).cursorAt(m_mouse), Ruler::hintAt(m_mouse)};
    }
    m_view.viewport()->setCursor(hover.cursor);
    m_view.context().showHint(hover.hint);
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
                    m_view.scrollBy(from + m_pressedAt - m_mouse - m_view.scrollPosition());
                },
            .scrolls = false};
}

void TimelineInput::press(const QMouseEvent& event) {
    if (m_drag) {
        endDrag(false);
        return;
    }
    follow(event.position(), event.modifiers());
    m_pressedAt = m_mouse;
    m_moved = false;
    const bool left = event.button() == Qt::LeftButton;
    if (event.button() == Qt::MiddleButton || (left && m_view.context().spaceBar().isHeld())) {
        m_drag = panDrag();
    } else if (left && m_mouse.y() >= Ruler::kHeight) {
        // Pressed from here on, so that what the press selects is not scrolled to.
        m_drag = Drag{};
        m_drag = m_view.dragAt(pointer());
    } else if (left && m_mouse.x() >= m_view.axis().left()) {
        m_drag = Ruler(m_view).dragAt({m_mouse, m_modifiers});
    }
}

void TimelineInput::move(const QMouseEvent& event) {
    follow(event.position(), event.modifiers());
    if (!m_drag) {
        showHover();
    } else if (m_moved || (m_mouse - m_pressedAt).manhattanLength() >= kDragThreshold) {
        m_moved = true;
        moveDrag();
    }
}

void TimelineInput::moveDrag() {
    m_feedback = {};
    if (m_drag->scrolls && !m_scrollTimer.isActive()) {
        m_scrollTimer.start();
    }
    // A copy, because the move may end the drag.
    if (const auto move = m_drag->move) {
        move(pointer());
    }
    m_view.viewport()->update();
}

void TimelineInput::scrollAlong() {
    const auto beyond = [](double at, double low, double high) {
        return std::clamp((at - std::clamp(at, low, std::max(low, high))) / 3, -30.0, 30.0);
    };
    const TimeAxis& axis = m_view.axis();
    const bool onNames = m_pressedAt.x() < axis.left();
    const bool onRuler = m_pressedAt.y() < Ruler::kHeight;
    const QPointF by(
        onNames ? 0 : beyond(m_mouse.x(), axis.left(), axis.right() - 4),
        onRuler ? 0 : beyond(m_mouse.y(), Ruler::kHeight, m_view.viewport()->height() - 4));
    if (!by.isNull()) {
        m_view.scrollBy(by);
        moveDrag();
    }
}

void TimelineInput::endDrag(bool accepted) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag) {
        return;
    }
    m_scrollTimer.stop();
    if (const auto& last = !accepted ? drag->cancel : m_moved ? drag->drop : drag->click) {
        last();
    }
    if (!std::exchange(m_gesture, {}).isEmpty()) {
        Document& document = m_view.context().document();
        accepted ? document.commitGesture() : document.cancelGesture();
    }
    m_feedback = {};
    m_view.refresh();
    showHover();
}

void TimelineInput::doubleClick(const QMouseEvent& event) {
    follow(event.position(), event.modifiers());
    const bool plain = event.button() == Qt::LeftButton && !m_view.context().spaceBar().isHeld();
    if (plain && m_mouse.y() >= Ruler::kHeight) {
        m_view.doubleClickAt(pointer());
    } else if (plain && Ruler::isInLoopLane(m_mouse)) {
        m_view.context().playback().setLoopRange(std::nullopt);
    } else {
        press(event);
    }
}

void TimelineInput::showMenu(const QContextMenuEvent& event) {
    follow(event.pos(), event.modifiers());
    auto* menu = new QMenu(&m_view);
    menu->setObjectName("timelineMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // A reload could take away what its entries act on.
    connect(&m_view.context().document(), &Document::projectChanged, menu, &QMenu::close);
    if (m_mouse.y() < Ruler::kHeight) {
        m_view.addCommands(*menu, {"playback.loop", "playback.loopRange", "", "timeline.frames",
                                   "timeline.snap", "timeline.compact", "timeline.fit"});
    } else {
        m_view.fillMenu(*menu, pointer());
    }
    if (menu->isEmpty()) {
        menu->deleteLater();
    } else {
        menu->popup(event.globalPos());
    }
}

void TimelineInput::followDrop(QDropEvent& event) {
    follow(event.position(), event.modifiers());
    m_feedback = {};
    const std::function<void()> drop = m_view.offerDrop(*event.mimeData(), pointer());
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
