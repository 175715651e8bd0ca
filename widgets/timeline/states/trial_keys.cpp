#include "widgets/timeline/states/trial_keys.h"

#include "editing/playback.h"
#include "editing/trial.h"
#include "project/queries/character_signals.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/timeline/states/state_rows.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWindow>

namespace ks {
namespace {

constexpr QLatin1String kTriggerLetters("ZXCVBNMFGHJKQERTYUIOP");

QPoint wayOfKey(int key) {
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_A:
        return {-1, 0};
    case Qt::Key_Right:
    case Qt::Key_D:
        return {1, 0};
    case Qt::Key_Up:
    case Qt::Key_W:
        return {0, -1};
    case Qt::Key_Down:
    case Qt::Key_S:
        return {0, 1};
    default:
        return {};
    }
}

} // namespace

TrialKeys::TrialKeys(EditorContext& context, QWidget* panel)
    : QObject(panel), m_context(context), m_panel(panel) {
    // The filter that was installed last comes first, and Space must not reach the SpaceBar.
    connect(&context.playback(), &Playback::tryingChanged, this, [this](bool trying) {
        trying ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
        letGo();
    });
    // The release of a held key would go to the other window.
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &TrialKeys::letGo);
}

QString TrialKeys::letterOf(qsizetype trigger) {
    return trigger < kTriggerLetters.size() ? QString(kTriggerLetters[trigger]) : QString();
}

bool TrialKeys::drives(const QWidget* receiver) const {
    const QWidget* focused = QApplication::focusWidget();
    const QWidget* own = m_panel->window();
    const bool floats = own->windowType() == Qt::Tool && own->parentWidget();
    return isInWindowOrItsPanels(receiver, floats ? own->parentWidget()->window() : own) &&
           !takesText(receiver) && !(focused && takesText(focused)) &&
           !QApplication::activePopupWidget();
}

QString TrialKeys::triggerOf(int key) const {
    const Character* character = openCharacter(m_context);
    return character && key >= Qt::Key_A && key <= Qt::Key_Z
               ? triggerNames(*character).value(kTriggerLetters.indexOf(QChar(key)))
               : QString();
}

bool TrialKeys::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isKey =
        type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride;
    if (!isKey || !watched->isWidgetType()) {
        return false;
    }
    const auto* stroke = static_cast<QKeyEvent*>(event);
    const int key = stroke->key();
    if (type == QEvent::KeyRelease) {
        if (!stroke->isAutoRepeat() && m_held.remove(key)) {
            steer();
        }
        return false;
    }
    if (!drives(static_cast<QWidget*>(watched)) ||
        stroke->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                         Qt::MetaModifier)) {
        return false;
    }
    if (key == Qt::Key_Shift) {
        m_held.insert(key);
        steer();
        return false;
    }
    // Esc is first for a drag that is going on.
    const bool stops = key == Qt::Key_Escape && QApplication::mouseButtons() == Qt::NoButton;
    if (!stops && key != Qt::Key_Space && wayOfKey(key).isNull() && triggerOf(key).isEmpty()) {
        return false;
    }
    if (type == QEvent::KeyPress) {
        stops ? m_context.playback().setTrying(false) : press(key, stroke->isAutoRepeat());
    }
    event->accept();
    return true;
}

void TrialKeys::press(int key, bool repeats) {
    Playback& playback = m_context.playback();
    if (!repeats) {
        playback.takeOver();
        if (const QString trigger = triggerOf(key); !trigger.isEmpty()) {
            playback.trial().fire(trigger);
        } else if (key == Qt::Key_Space || wayOfKey(key).y() < 0) {
            playback.trial().jump();
        }
    }
    m_held.insert(key);
    steer();
}

void TrialKeys::steer() {
    QPoint way;
    for (const int key : std::as_const(m_held)) {
        way += wayOfKey(key);
    }
    m_context.playback().trial().steer({std::clamp(way.x(), -1, 1), std::clamp(way.y(), -1, 1)},
                                       m_held.contains(Qt::Key_Shift));
}

void TrialKeys::letGo() {
    m_held.clear();
    steer();
}

} // namespace ks
