#include "widgets/shell/keys/input_guard.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/input/keys.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSlider>
#include <QTabBar>

namespace ks {
namespace {

/// Whether a control needs a key that would otherwise be a shortcut.
bool needsKey(const QWidget* widget, const QKeyEvent& event) {
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        return false;
    }
    const int key = event.key();
    const bool vertical = key == Qt::Key_Up || key == Qt::Key_Down;
    const bool horizontal = key == Qt::Key_Left || key == Qt::Key_Right;
    if (takesText(widget)) {
        return vertical || endsTyping(key);
    }
    if (qobject_cast<const QAbstractItemView*>(widget) != nullptr ||
        qobject_cast<const QComboBox*>(widget) != nullptr) {
        return vertical;
    }
    if (qobject_cast<const QSlider*>(widget) != nullptr ||
        qobject_cast<const QTabBar*>(widget) != nullptr) {
        return horizontal;
    }
    return false;
}

/// With nothing in it to undo, a field leaves Undo to the project.
bool hasNothingToUndo(const QWidget* widget, const QKeyEvent& key) {
    const auto* line = qobject_cast<const QLineEdit*>(widget);
    return line != nullptr && ((key.matches(QKeySequence::Undo) && !line->isUndoAvailable()) ||
                               (key.matches(QKeySequence::Redo) && !line->isRedoAvailable()));
}

bool wheelChangesValue(const QWidget* widget) {
    return qobject_cast<const QAbstractSpinBox*>(widget) != nullptr ||
           qobject_cast<const QComboBox*>(widget) != nullptr ||
           qobject_cast<const QSlider*>(widget) != nullptr;
}

/// A click on anything else ends typing, also on what does not take the focus itself.
void endTypingAt(const QMouseEvent& press) {
    QWidget* field = QApplication::focusWidget();
    if (field != nullptr && takesText(field) &&
        !field->rect().contains(field->mapFromGlobal(press.globalPosition().toPoint()))) {
        leaveField(field);
    }
}

} // namespace

void finishTyping(const QWidget& window) {
    if (QWidget* focused = QApplication::focusWidget();
        isInWindowOrItsPanels(focused, &window) && takesText(focused)) {
        leaveField(focused);
    }
}

InputGuard::InputGuard(QWidget* window) : QObject(window), m_window(window) {
    qApp->installEventFilter(this);
}

bool InputGuard::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Shortcut) {
        // What was typed belongs to the work that the command is about to act on.
        finishTyping(*m_window);
    }
    if (type == QEvent::WindowDeactivate && watched->isWidgetType()) {
        // Qt says this also when a press moves between a floating panel and the window, which
        // would cancel the drag that the press has just begun.
        return isInWindowOrItsPanels(static_cast<QWidget*>(watched), m_window) &&
               isInWindowOrItsPanels(QApplication::activeWindow(), m_window);
    }
    if (!event->isInputEvent() || !watched->isWidgetType()) {
        return false;
    }
    auto* widget = static_cast<QWidget*>(watched);
    if (type == QEvent::Wheel && wheelChangesValue(widget)) {
        event->ignore();
        return true;
    }
    if (type == QEvent::ShortcutOverride && widget->window()->windowType() == Qt::Popup &&
        isEnterKey(static_cast<QKeyEvent*>(event)->key())) {
        // A drop-down list closes on this very event, after which Enter would also play.
        event->accept();
    }
    if (!isInWindowOrItsPanels(widget, m_window)) {
        return false;
    }
    if (type == QEvent::MouseButtonPress) {
        endTypingAt(*static_cast<QMouseEvent*>(event));
    } else if (type == QEvent::ShortcutOverride && widget->hasFocus()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (needsKey(widget, *key)) {
            event->accept();
            return true;
        }
        return hasNothingToUndo(widget, *key);
    } else if (type == QEvent::KeyPress && takesText(widget) &&
               isEnterKey(static_cast<QKeyEvent*>(event)->key())) {
        QMetaObject::invokeMethod(widget, [widget] { leaveField(widget); }, Qt::QueuedConnection);
    }
    return false;
}

} // namespace ks
