#include "tests/support/driver/input.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QDrag>
#include <QDropEvent>
#include <QTest>
#include <QTimer>
#include <QWindow>

namespace ks::test {
namespace {

/// Only a failing test waits this long.
constexpr int kPatienceMilliseconds = 60'000;
constexpr int kDragMoves = 4;

QWindow* windowOf(const Place& place) {
    if (place.widget == nullptr || !place.widget->isVisible()) {
        throw InputError("The widget under the mouse is not shown.");
    }
    return place.widget->window()->windowHandle();
}

QPoint inWindow(const Place& place) {
    return place.widget->mapTo(place.widget->window(), place.point);
}

/// The window that took a press keeps the mouse, also over another window.
QPoint inWindowOf(const Place& press, const Place& place) {
    const QWidget* window = press.widget->window();
    return window == place.widget->window()
               ? inWindow(place)
               : window->mapFromGlobal(place.widget->mapToGlobal(place.point));
}

void sendMouse(QTest::MouseAction action, const Place& place, Qt::KeyboardModifiers keys,
               Qt::MouseButton button) {
    QWindow* window = windowOf(place);
    QTest::mouseEvent(action, window, button, keys, inWindow(place));
    flushEvents();
}

void requireInSight(const Place& place) {
    windowOf(place);
    const QWidget* top = place.widget->window();
    const QWidget* hit = top->childAt(inWindow(place));
    if (place.widget != top && hit != place.widget && !place.widget->isAncestorOf(hit)) {
        throw InputError(QString("%1,%2 of \"%3\" is covered or out of sight.")
                             .arg(place.point.x())
                             .arg(place.point.y())
                             .arg(place.widget->objectName()));
    }
}

/// Returns whether the drop was taken.
bool offerAndDrop(const QMimeData& data, const Place& at) {
    QWindow* window = at.widget->window()->windowHandle();
    const QPoint point = inWindow(at);
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window, &enter);
    QDragMoveEvent move(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    move.setAccepted(enter.isAccepted());
    QApplication::sendEvent(window, &move);
    if (!move.isAccepted()) {
        QDragLeaveEvent leave;
        QApplication::sendEvent(window, &leave);
        return false;
    }
    QDropEvent dropped(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window, &dropped);
    return true;
}

/// The window that the keyboard belongs to, also where no window manager hands it out.
QWindow* keyboardWindow() {
    if (const QWidget* popup = QApplication::activePopupWidget()) {
        return popup->windowHandle();
    }
    QWidget* wanted = QApplication::activeModalWidget();
    wanted = wanted != nullptr ? wanted : QApplication::activeWindow();
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if ((wanted == nullptr || !wanted->isVisible()) && widget->isVisible() &&
            widget->inherits("QMainWindow")) {
            wanted = widget;
        }
    }
    if (wanted == nullptr) {
        throw InputError("There is no window to type into.");
    }
    waitUntil("the keyboard", [wanted] {
        if (QApplication::activeWindow() != wanted) {
            wanted->activateWindow();
        }
        return QApplication::activeWindow() == wanted;
    });
    return wanted->windowHandle();
}

/// QTest's own functions would repaint the window after every letter.
void sendKey(Qt::Key key, const QString& text, Qt::KeyboardModifiers keys) {
    const QPointer<QWindow> window = keyboardWindow();
    qt_handleKeyEvent(window, QEvent::KeyPress, key, keys, text);
    if (window != nullptr && window->isVisible()) {
        qt_handleKeyEvent(window, QEvent::KeyRelease, key, keys, text);
    }
}

} // namespace

Place centreOf(QWidget& widget) {
    return {&widget, widget.rect().center()};
}

void waitUntil(const QString& what, const std::function<bool()>& condition) {
    // QTest::qWaitFor() sleeps between turns, which a benchmark would take for a stall.
    QTimer beat;
    beat.start(5);
    const QDeadlineTimer patience(kPatienceMilliseconds);
    while (!condition()) {
        if (patience.hasExpired()) {
            throw InputError("Gave up waiting for " + what + '.');
        }
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void flushEvents() {
    for (int round = 0; round < 3; ++round) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void moveMouse(const Place& to, Qt::KeyboardModifiers keys) {
    sendMouse(QTest::MouseMove, to, keys, Qt::NoButton);
}

void pressMouse(const Place& at, Qt::KeyboardModifiers keys, Qt::MouseButton button) {
    requireInSight(at);
    moveMouse(at, keys);
    sendMouse(QTest::MousePress, at, keys, button);
}

void releaseMouse(const Place& at, Qt::KeyboardModifiers keys, Qt::MouseButton button) {
    sendMouse(QTest::MouseRelease, at, keys, button);
}

void click(const Place& at, Qt::KeyboardModifiers keys) {
    // The press may hide or move the widget, but not its window.
    requireInSight(at);
    const Place fixed{at.widget->window(), inWindow(at)};
    moveMouse(fixed, keys);
    sendMouse(QTest::MouseClick, fixed, keys, Qt::LeftButton);
}

void doubleClick(const Place& at) {
    requireInSight(at);
    moveMouse(at);
    sendMouse(QTest::MouseDClick, at, {}, Qt::LeftButton);
}

void rightClick(const Place& at) {
    requireInSight(at);
    moveMouse(at);
    sendMouse(QTest::MouseClick, at, {}, Qt::RightButton);
}

void turnWheel(const Place& at, int notches, Qt::KeyboardModifiers keys) {
    requireInSight(at);
    QWheelEvent wheel(inWindow(at), at.widget->mapToGlobal(at.point), {}, {0, 120 * notches},
                      Qt::NoButton, keys, Qt::NoScrollPhase, false);
    // Only a spontaneous wheel event passes on to the parents of a widget that ignores it.
    QSpontaneKeyEvent::setSpontaneous(&wheel);
    qApp->notify(windowOf(at), &wheel);
    flushEvents();
}

void beginDrag(const Place& from, const Place& to, Qt::KeyboardModifiers keys) {
    pressMouse(from, keys);
    const QPoint start = inWindow(from);
    const QPoint way = inWindowOf(from, to) - start;
    for (int move = 1; move <= kDragMoves; ++move) {
        moveMouse({from.widget->window(), start + way * move / kDragMoves}, keys);
    }
}

void drag(const Place& from, const Place& to, Qt::KeyboardModifiers keys) {
    const Place end{from.widget->window(), inWindowOf(from, to)};
    beginDrag(from, to, keys);
    releaseMouse(end, keys);
}

// The source starts a real QDrag, whose own event loop then runs the timer. The drop is sent
// straight to the window, since the system's route follows the real pointer.
void dragAndDrop(const Place& from, const Place& to) {
    requireInSight(to);
    QWidget* top = from.widget->window();
    const Place start{top, inWindow(from)};
    const auto earlier = top->findChildren<QDrag*>();
    std::optional<bool> taken;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        for (const QDrag* started : top->findChildren<QDrag*>()) {
            if (!earlier.contains(started) && timer.isActive()) {
                timer.stop();
                taken = offerAndDrop(*started->mimeData(), to);
                QDrag::cancel();
            }
        }
    });
    pressMouse(from);
    timer.start(1);
    for (int move = 1; move <= kDragMoves && !taken; ++move) {
        moveMouse(start.movedBy(move * QApplication::startDragDistance() / 2, 0));
    }
    releaseMouse({top, inWindowOf(start, to)});
    if (!taken.value_or(false)) {
        throw InputError(taken ? "The drop was refused." : "No drag began.");
    }
}

void drop(const QMimeData& data, const Place& at) {
    requireInSight(at);
    if (!offerAndDrop(data, at)) {
        throw InputError("The drop was refused.");
    }
    flushEvents();
}

void press(const QString& key) {
    const QKeySequence sequence(key, QKeySequence::PortableText);
    if (sequence.count() != 1 || sequence[0].key() == Qt::Key_unknown) {
        throw InputError("There is no key " + key + '.');
    }
    const Qt::Key code = sequence[0].key();
    const Qt::KeyboardModifiers keys = sequence[0].keyboardModifiers();
    const bool prints = code <= Qt::Key_AsciiTilde && keys == Qt::NoModifier;
    sendKey(code, prints ? QString(QChar(static_cast<char16_t>(code)).toLower()) : QString(), keys);
    flushEvents();
}

void typeText(const QString& text) {
    for (const QChar letter : text) {
        sendKey(static_cast<Qt::Key>(letter.toUpper().unicode()), letter, {});
    }
    flushEvents();
}

} // namespace ks::test
