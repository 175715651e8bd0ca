#include "widgets/common/input/drag_runner.h"

#include <QAbstractScrollArea>
#include <QKeyEvent>
#include <QMouseEvent>

#include <cmath>
#include <utility>

namespace ks {
namespace {

QWidget* mouseAreaOf(QWidget& view) {
    const auto* area = qobject_cast<QAbstractScrollArea*>(&view);
    return area ? area->viewport() : &view;
}

} // namespace

DragRunner::DragRunner(QWidget& view, Document* document, Mapping mapping)
    : m_view(view), m_document(document),
      m_mapping(mapping ? std::move(mapping) : std::identity()) {
    if (document) {
        connect(document, &Document::gestureEnded, this, [this] {
            if (!std::exchange(m_gesture, {}).isEmpty()) {
                cancel();
            }
        });
    }
}

void DragRunner::start(const QMouseEvent& press, Drag drag) {
    // Only now, because the filter that was installed last is asked first.
    m_view.installEventFilter(this);
    mouseAreaOf(m_view)->installEventFilter(this);
    m_button = press.button();
    begin(press.position(), press.modifiers(), std::move(drag));
}

void DragRunner::click(QPointF mouse, Drag drag) {
    begin(mouse, {}, std::move(drag));
    end(true);
}

void DragRunner::begin(QPointF mouse, Qt::KeyboardModifiers modifiers, Drag drag) {
    m_drag = std::move(drag);
    m_mouse = m_pressedAt = mouse;
    m_pointer = {.modifiers = modifiers, .pressedAt = m_mapping(mouse)};
    if (m_drag->startsAtPress) {
        repeatMove();
    }
}

bool DragRunner::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return watched == mouseAreaOf(m_view) && takeMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::ContextMenu:
        return std::exchange(m_pressCancelled, false) || m_drag;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (!m_drag) {
            return false;
        }
        // The keys belong to the drag, whatever the window would do with them.
        event->accept();
        takeKey(*static_cast<QKeyEvent*>(event));
        return true;
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        cancel();
        return false;
    default:
        return false;
    }
}

bool DragRunner::takeMouse(const QMouseEvent& event) {
    if (event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick) {
        const bool isSecondButton = m_drag && event.button() != m_button;
        m_pressCancelled = isSecondButton && event.button() == Qt::RightButton;
        cancel();
        return isSecondButton;
    }
    if (!m_drag) {
        return false;
    }
    m_mouse = event.position();
    if (event.type() == QEvent::MouseMove) {
        m_pointer.modifiers = event.modifiers();
        m_pointer.moved |= (m_mouse - m_pressedAt).manhattanLength() >= m_drag->threshold;
        if (m_pointer.moved) {
            repeatMove();
        }
    } else if (event.button() == m_button) {
        end(true);
    }
    return true;
}

void DragRunner::takeKey(const QKeyEvent& event) {
    const bool down = event.type() == QEvent::KeyPress;
    if (down && (event.key() == Qt::Key_Escape || event.matches(QKeySequence::Undo))) {
        cancel();
    } else if (event.type() != QEvent::ShortcutOverride && m_pointer.moved &&
               (event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control)) {
        m_pointer.modifiers.setFlag(
            event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier, down);
        repeatMove();
    }
}

void DragRunner::repeatMove() {
    // A copy, because whoever hears of the move may end the drag.
    const Drag drag = *m_drag;
    m_pointer.position = m_mapping(m_mouse);
    if (drag.locksAxis && m_pointer.holdsShift()) {
        const QPointF way = m_pointer.travel();
        const bool across = std::abs(way.x()) >= std::abs(way.y());
        m_pointer.position -= across ? QPointF(0, way.y()) : QPointF(way.x(), 0);
    }
    emit aboutToMove();
    if (drag.edit) {
        showEdit(drag.name, [&](Project& project, Selection& selection) {
            m_readout = drag.edit(project, selection, m_pointer);
        });
    }
    if (m_drag && drag.move) {
        drag.move(m_pointer);
    }
    if (m_drag) {
        emit moved();
    }
}

void DragRunner::showEdit(const QString& name, const Document::Edit& edit) {
    if (!m_drag) {
        return;
    }
    m_gesture.isEmpty() ? m_document->beginGesture(name) : m_document->renameGesture(name);
    m_gesture = name;
    m_document->updateGesture(edit);
}

void DragRunner::end(bool accepted) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag) {
        return;
    }
    m_readout.clear();
    endGesture(accepted);
    if (const auto& last = !accepted ? drag->cancel : m_pointer.moved ? drag->drop : drag->click) {
        last();
    }
    emit ended();
}

void DragRunner::endGesture(bool accepted) {
    if (!std::exchange(m_gesture, {}).isEmpty()) {
        accepted ? m_document->commitGesture() : m_document->cancelGesture();
    }
}

} // namespace ks
