#pragma once

#include "editing/document.h"
#include "editing/playback.h"
#include "tests/support/driver/input.h"

#include <memory>

class QMenu;

namespace ks {
class EditorContext;
class MainWindow;
struct LibraryPlace;
} // namespace ks

namespace ks::test {

/// The editor's real window, worked as an artist would. Controls are found by their object names,
/// and each step waits for the work that it starts. What cannot be done throws InputError.
class EditorDriver {
public:
    explicit EditorDriver(QSize size = {1366, 740});
    ~EditorDriver();
    Q_DISABLE_COPY_MOVE(EditorDriver)

    MainWindow& window() const { return *m_window; }
    EditorContext& context() const { return *m_context; }
    Document& document() const;
    Playback& playback() const;
    const Project& project() const { return document().project(); }
    const Selection& selection() const { return document().selection(); }
    /// Of the clip or animation with that name.
    Id idOf(const QString& playable) const;
    /// The names of the steps that can be undone, oldest first.
    QStringList history() const;

    /// A widget that shows, in the window or in a dialog or menu of it.
    template <class Widget = QWidget>
    Widget& find(const QString& name) const {
        auto* widget = dynamic_cast<Widget*>(&findWidget(name));
        if (widget == nullptr) {
            throw InputError('"' + name + "\" is another kind of widget.");
        }
        return *widget;
    }
    bool shows(const QString& name) const { return shownWidget(name) != nullptr; }
    /// The text of a label, field, list box, button, message box or status bar.
    QString textOf(const QString& name) const;

    /// Whether the library has that row without opening anything.
    bool libraryShows(const LibraryPlace& place) const;

    // Places for the mouse. Those of the library open the folders above them.

    Place libraryRow(const QString& name) const;
    Place libraryRow(Id item) const;
    Place libraryRow(const LibraryPlace& place) const;
    Place onCanvas(QPointF world) const;
    Place onSheet(QPointF pixel) const;
    Place onRuler(Ticks time) const;
    /// On a node's row of the timeline.
    Place onRow(Id node, Ticks time) const;
    Place onStep(int step) const;

    // Steps.

    /// Scrolls to a control, or a tool bar's button for that action, and clicks it. It must not
    /// start an event loop of its own, as a tool button with a menu does.
    void click(const QString& name);
    void click(const Place& at, Qt::KeyboardModifiers keys = {});
    void press(const QString& key);
    /// Clicks a field, replaces its text and presses Enter.
    void type(const QString& name, const QString& text);
    /// Opens a drop-down list and clicks the item with that text.
    void choose(const QString& name, const QString& item);
    /// Clicks through the menu bar to a command, such as "file.save".
    void run(const QString& command);
    /// Clicks the item with that text or object name in the menu that is open.
    void chooseInMenu(const QString& item);
    /// Answers the open file dialog.
    void chooseFile(const QString& path);

    /// Drops art, a project or a pack on the window.
    void dropFiles(const QStringList& paths);
    /// Clicks a clip or an animation in the library.
    void open(const QString& playable);
    /// Waits until no job runs and no art is being read.
    void settle();
    /// The window as the screen shows it, with its dialogs and menus.
    QImage screenshot();

private:
    QWidget* shownWidget(const QString& name) const;
    QWidget& findWidget(const QString& name) const;
    Place placeOf(const QString& name) const;
    void clickAction(QMenu& menu, const QAction& action);

    std::unique_ptr<EditorContext> m_context;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace ks::test
