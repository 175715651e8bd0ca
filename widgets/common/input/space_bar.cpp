#include "widgets/common/input/space_bar.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace ks {
namespace {

/// Text takes spaces, and so does a button that was reached with Tab.
bool needsSpace(const QWidget* widget) {
    if (qobject_cast<const QAbstractButton*>(widget) != nullptr) {
        return widget->window()->testAttribute(Qt::WA_KeyboardFocusChange) &&
               (widget->focusPolicy() & Qt::ClickFocus) == 0;
    }
    if (qobject_cast<const QAbstractSpinBox*>(widget) != nullptr) {
        // "50 ms" must not end at the space and send its letters to the window's commands.
        return widget->findChild<QLineEdit*>()->isModified();
    }
    return takesText(widget);
}

} // namespace

void SpaceBar::watch(QWidget* window) {
    m_window = window;
    qApp->installEventFilter(this);
}

bool SpaceBar::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress) {
        m_usedForPanning = true;
    } else if (type == QEvent::WindowDeactivate && watched == m_window) {
        setHeld(false);
    }
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease) || !watched->isWidgetType()) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    auto* widget = static_cast<QWidget*>(watched);
    if (key->key() != Qt::Key_Space || !isInWindowOrItsPanels(widget, m_window) ||
        (!m_held && (needsSpace(widget) || key->modifiers() != Qt::NoModifier))) {
        return false;
    }
    if (key->isAutoRepeat()) {
        return true;
    }
    if (type == QEvent::KeyPress) {
        if (qobject_cast<QAbstractSpinBox*>(widget) != nullptr) {
            leaveField(widget);
        }
        m_usedForPanning = false;
        setHeld(true);
    } else if (m_held) {
        setHeld(false);
        if (!m_usedForPanning) {
            emit tapped();
        }
    }
    return true;
}

void SpaceBar::setHeld(bool held) {
    if (m_held != held) {
        m_held = held;
        emit heldChanged(held);
    }
}

} // namespace ks
