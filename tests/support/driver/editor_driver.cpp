#include "tests/support/driver/editor_driver.h"

#include "editing/linked_sounds.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/jobs.h"
#include "widgets/common/controls/picker.h"
#include "widgets/shell/main_window.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>
#include <QStatusBar>
#include <QTest>
#include <QToolButton>
#include <QUndoStack>

namespace ks::test {
namespace {

bool menuLeadsTo(const QAction& item, const QAction& wanted) {
    const QMenu* menu = QMenu::menuInAction(&item);
    return &item == &wanted ||
           (menu != nullptr && std::ranges::any_of(menu->actions(), [&](const QAction* inner) {
                return menuLeadsTo(*inner, wanted);
            }));
}

QAction* itemLeadingTo(const QWidget& menu, const QAction& wanted) {
    for (QAction* item : menu.actions()) {
        if (menuLeadsTo(*item, wanted) && item->isVisible() && item->isEnabled()) {
            return item;
        }
    }
    throw InputError("No menu offers \"" + wanted.text() + "\" now.");
}

} // namespace

EditorDriver::EditorDriver(QSize size) : m_context(std::make_unique<EditorContext>()) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_window = std::make_unique<MainWindow>(*m_context);
    if (size.isValid()) {
        m_window->resize(size);
    }
    m_window->show();
    m_window->activateWindow();
    waitUntil("the window", [this] { return m_window->windowHandle()->isExposed(); });
    waitUntil("the keyboard", [this] {
        m_window->activateWindow();
        return m_window->isActiveWindow();
    });
}

EditorDriver::~EditorDriver() = default;

Document& EditorDriver::document() const {
    return m_context->document();
}

Playback& EditorDriver::playback() const {
    return m_context->playback();
}

Id EditorDriver::idOf(const QString& playable) const {
    const Id id = findPlayable(project(), playable);
    if (id == kNoId) {
        throw InputError("There is no clip or animation \"" + playable + "\".");
    }
    return id;
}

QStringList EditorDriver::history() const {
    QStringList names;
    for (int step = 0; step < document().undoStack().index(); ++step) {
        names << document().undoStack().text(step);
    }
    return names;
}

QString EditorDriver::textOf(const QString& name) const {
    const QWidget& widget = find(name);
    if (const auto* bar = qobject_cast<const QStatusBar*>(&widget)) {
        return bar->currentMessage();
    }
    return widget.property(widget.inherits("QComboBox") ? "currentText" : "text").toString();
}

void EditorDriver::click(const QString& name) {
    click(placeOf(name));
}

void EditorDriver::click(const Place& at, Qt::KeyboardModifiers keys) {
    test::click(at, keys);
    settle();
}

void EditorDriver::press(const QString& key) {
    test::press(key);
    settle();
}

void EditorDriver::type(const QString& name, const QString& text) {
    click(name);
    test::press("Ctrl+A");
    text.isEmpty() ? test::press("Del") : typeText(text);
    press("Return");
}

void EditorDriver::choose(const QString& name, const QString& item) {
    auto& box = find<QComboBox>(name);
    if (qobject_cast<PickerBox*>(&box) != nullptr) {
        click(name);
        chooseInMenu(item);
        return;
    }
    const int row = box.findText(item);
    if (row < 0) {
        throw InputError('"' + name + "\" does not offer \"" + item + "\".");
    }
    click(name);
    QAbstractItemView& list = *box.view();
    waitUntil("the list of " + name, [&list] { return list.isVisible(); });
    const QModelIndex index = box.model()->index(row, 0);
    list.scrollTo(index);
    // A list ignores a release that comes right after it opened, unless the mouse has moved.
    const Place place{list.viewport(), list.visualRect(index).center()};
    moveMouse(place.movedBy(-12, 0));
    moveMouse(place.movedBy(12, 0));
    click(place);
}

void EditorDriver::run(const QString& command) {
    const QAction* action = m_context->commands().find(command);
    if (action == nullptr) {
        throw InputError("There is no command \"" + command + "\".");
    }
    QMenuBar& bar = *m_window->menuBar();
    QAction* item = itemLeadingTo(bar, *action);
    test::click({&bar, bar.actionGeometry(item).center()});
    while (item != action) {
        QMenu& menu = *QMenu::menuInAction(item);
        item = itemLeadingTo(menu, *action);
        clickAction(menu, *item);
    }
}

void EditorDriver::chooseInMenu(const QString& item) {
    waitUntil("a menu", [] { return qobject_cast<QMenu*>(QApplication::activePopupWidget()); });
    auto& menu = *static_cast<QMenu*>(QApplication::activePopupWidget());
    if (auto* list = menu.findChild<QListView*>("pickerList");
        list != nullptr && list->isVisible()) {
        const QModelIndexList rows = list->model()->match(
            list->model()->index(0, 0), Qt::DisplayRole, item, 1, Qt::MatchExactly);
        if (rows.isEmpty()) {
            throw InputError("The picker does not offer \"" + item + "\".");
        }
        list->scrollTo(rows.front());
        click({list->viewport(), list->visualRect(rows.front()).center()});
        return;
    }
    QStringList offered;
    for (const QAction* action : menu.actions()) {
        if (action->isVisible() && (action->iconText() == item || action->objectName() == item)) {
            clickAction(menu, *action);
            return;
        }
        offered << action->iconText();
    }
    throw InputError("The menu has no \"" + item + "\", only: " + offered.join(", "));
}

void EditorDriver::chooseFile(const QString& path) {
    auto& field = find<QLineEdit>("fileNameEdit");
    field.setFocus();
    test::press("Ctrl+A");
    // A file that is selected in the list would go before the field's text.
    for (QAbstractItemView* list : field.window()->findChildren<QAbstractItemView*>()) {
        list->clearSelection();
    }
    // Typing the path letter by letter would race the dialog's completer.
    field.setText(path);
    press("Return");
}

void EditorDriver::dropFiles(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths) {
        urls << QUrl::fromLocalFile(path);
    }
    QMimeData data;
    data.setUrls(urls);
    drop(data, centreOf(*m_window));
    settle();
}

void EditorDriver::open(const QString& playable) {
    click(libraryRow(playable));
}

void EditorDriver::settle() {
    do {
        waitUntil("background work", [this] {
            return !m_context->jobs().isBusy() && !document().isLoadingArt() &&
                   !document().isBusyWithFile() && !m_context->sounds().isLoading();
        });
        flushEvents();
    } while (m_context->jobs().isBusy() || document().isBusyWithFile());
}

QImage EditorDriver::screenshot() {
    settle();
    m_window->repaint();
    QGuiApplication::sync();
    const QRect area = m_window->geometry();
    return m_window->screen()
        ->grabWindow(0, area.x(), area.y(), area.width(), area.height())
        .toImage();
}

QWidget* EditorDriver::shownWidget(const QString& name) const {
    QWidget* found = nullptr;
    for (QWidget* widget : m_window->findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QToolButton*>(widget);
        const QAction* action = button != nullptr ? button->defaultAction() : nullptr;
        const bool named =
            widget->objectName() == name || (action != nullptr && action->objectName() == name);
        // A dialog goes before what it blocks.
        if (named && widget->isVisible() &&
            (found == nullptr || widget->window() == QApplication::activeModalWidget())) {
            found = widget;
        }
    }
    return found;
}

QWidget& EditorDriver::findWidget(const QString& name) const {
    flushEvents();
    QWidget* widget = shownWidget(name);
    if (widget == nullptr) {
        const QWidget* dialog = QApplication::activeModalWidget();
        throw InputError("No \"" + name + "\" shows." +
                         (dialog == nullptr ? QString()
                                            : " This is open: " + dialog->objectName() + ' ' +
                                                  dialog->property("text").toString()));
    }
    return *widget;
}

Place EditorDriver::placeOf(const QString& name) const {
    QWidget& widget = find(name);
    if (!widget.isEnabled()) {
        throw InputError('"' + name + "\" is disabled.");
    }
    for (QWidget* outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            area->ensureWidgetVisible(&widget);
        }
    }
    flushEvents();
    const bool isBox = qobject_cast<QCheckBox*>(&widget) != nullptr;
    return isBox ? Place{&widget, {8, widget.height() / 2}} : centreOf(widget);
}

void EditorDriver::clickAction(QMenu& menu, const QAction& action) {
    waitUntil("the menu with " + action.text(), [&menu] { return menu.isVisible(); });
    if (!action.isEnabled()) {
        throw InputError('"' + action.text() + "\" is disabled.");
    }
    click({&menu, menu.actionGeometry(const_cast<QAction*>(&action)).center()});
}

} // namespace ks::test
