#pragma once

#include <QMimeData>
#include <QPointer>
#include <QWidget>

#include <functional>
#include <stdexcept>

/// The mouse and the keyboard. Events enter through the window, as the system's do, so focus,
/// shortcuts and dialogs act as they do for a person. What cannot be done throws InputError.
namespace ks::test {

class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// A point of a widget.
struct Place {
    QPointer<QWidget> widget;
    QPoint point;

    Place movedBy(int x, int y) const { return {widget, point + QPoint(x, y)}; }
};

Place centreOf(QWidget& widget);

/// Runs the event loop until `condition` holds. `what` completes "Gave up waiting for".
void waitUntil(const QString& what, const std::function<bool()>& condition);
/// Delivers the events that are queued, and those that they queue.
void flushEvents();

void moveMouse(const Place& to, Qt::KeyboardModifiers keys = {});
void pressMouse(const Place& at, Qt::KeyboardModifiers keys = {},
                Qt::MouseButton button = Qt::LeftButton);
void releaseMouse(const Place& at, Qt::KeyboardModifiers keys = {},
                  Qt::MouseButton button = Qt::LeftButton);
void click(const Place& at, Qt::KeyboardModifiers keys = {});
void doubleClick(const Place& at);
/// Opens the context menu.
void rightClick(const Place& at);
/// Away from the user if `notches` is positive.
void turnWheel(const Place& at, int notches, Qt::KeyboardModifiers keys = {});

/// Presses and moves, and leaves the button down.
void beginDrag(const Place& from, const Place& to, Qt::KeyboardModifiers keys = {});
void drag(const Place& from, const Place& to, Qt::KeyboardModifiers keys = {});
/// For a drag that carries something, such as a clip from the library to the canvas.
void dragAndDrop(const Place& from, const Place& to);
/// Drops what another program dragged.
void drop(const QMimeData& data, const Place& at);

/// Presses a key as a menu spells it, such as "Ctrl+Shift+Z", "Return" or ",".
void press(const QString& key);
void typeText(const QString& text);

} // namespace ks::test
