#include "widgets/shell/keys/panel_commands.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/input/pan_zoom.h"
#include "widgets/common/input/space_bar.h"
#include "widgets/common/text/menu_text.h"
#include "widgets/shell/keys/mark_clipboard.h"

#include <QApplication>
#include <QFocusEvent>
#include <QUndoStack>

#include <algorithm>

namespace ks {
namespace {

constexpr int kLongNudge = 10;

} // namespace

PanelCommands::PanelCommands(EditorContext& context, QWidget* window)
    : QObject(window), m_context(context), m_window(window) {
    addUndoCommands();
    addEditCommands();
    addArrowCommands();
    addZoomCommands();
    qApp->installEventFilter(this);
    context.spaceBar().watch(window);
    connect(&context.spaceBar(), &SpaceBar::tapped, this, [this] {
        if (m_context.playback().stage() != nullptr) {
            m_context.playback().togglePlaying();
        }
    });
}

bool PanelCommands::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool chosenFocus =
        type == QEvent::FocusIn &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::ActiveWindowFocusReason;
    if (watched->isWidgetType() &&
        (chosenFocus || type == QEvent::MouseButtonPress || type == QEvent::Drop)) {
        noteUse(static_cast<QWidget*>(watched));
    }
    return false;
}

template <class Target>
std::vector<Target*> PanelCommands::targets() const {
    QList<QWidget*> widgets(m_used.begin(), m_used.end());
    widgets += m_window->findChildren<QWidget*>();
    std::vector<Target*> found;
    for (QWidget* widget : widgets) {
        auto* target = dynamic_cast<Target*>(widget);
        if (target != nullptr && widget->isVisible() && isInWindowOrItsPanels(widget, m_window) &&
            std::ranges::find(found, target) == found.end()) {
            found.push_back(target);
        }
    }
    return found;
}

void PanelCommands::addUndoCommands() {
    Document& document = m_context.document();
    QAction* undo =
        m_context.commands().add({"edit.undo", tr("&Undo"), Menu::Edit, 0, "Ctrl+Z", "undo"}, this,
                                 [&document] { document.undo(); });
    QAction* redo = m_context.commands().add(
        {"edit.redo", tr("&Redo"), Menu::Edit, 0, "Ctrl+Shift+Z; Ctrl+Y", "redo"}, this,
        [&document] { document.redo(); });
    const auto update = [&document, undo, redo] {
        const QUndoStack& stack = document.undoStack();
        undo->setEnabled(stack.canUndo());
        redo->setEnabled(stack.canRedo());
        undo->setText(tr("&Undo %1").arg(asMenuText(stack.undoText())).trimmed());
        redo->setText(tr("&Redo %1").arg(asMenuText(stack.redoText())).trimmed());
    };
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, update);
    update();
}

void PanelCommands::addEditCommands() {
    const auto add = [this](const CommandSpec& spec, EditCommand command) {
        m_context.commands().add(spec, this, [this, command] { edit(command); });
    };
    const Menu menu = Menu::Edit;
    add({"edit.cut", tr("Cu&t"), menu, 10, "Ctrl+X", "cut"}, EditCommand::Cut);
    add({"edit.copy", tr("&Copy"), menu, 10, "Ctrl+C", "copy"}, EditCommand::Copy);
    add({"edit.paste", tr("&Paste"), menu, 10, "Ctrl+V", "paste"}, EditCommand::Paste);
    add({"edit.duplicate", tr("D&uplicate"), menu, 10, "Ctrl+D", "duplicate"},
        EditCommand::Duplicate);
    add({"edit.delete", tr("&Delete"), menu, 10, "Del; Backspace", "delete"}, EditCommand::Delete);
    add({"edit.rename", tr("Re&name"), menu, 20, "F2", "rename"}, EditCommand::Rename);
    add({"edit.selectAll", tr("Select &All"), menu, 20, "Ctrl+A", "select"},
        EditCommand::SelectAll);
}

void PanelCommands::addArrowCommands() {
    struct Arrow {
        QString key;
        QString text;
        QString farText;
        QPoint direction;
    };
    const std::vector<Arrow> arrows{{"Left", tr("Left"), tr("Left by %1 px"), {-1, 0}},
                                    {"Right", tr("Right"), tr("Right by %1 px"), {1, 0}},
                                    {"Up", tr("Up"), tr("Up by %1 px"), {0, -1}},
                                    {"Down", tr("Down"), tr("Down by %1 px"), {0, 1}}};
    for (const bool shifted : {false, true}) {
        for (const Arrow& arrow : arrows) {
            const QPoint delta = arrow.direction * (shifted ? kLongNudge : 1);
            m_context.commands().add(
                {.id = "edit.nudge" + arrow.key + (shifted ? "Far" : ""),
                 .text = shifted ? arrow.farText.arg(kLongNudge) : arrow.text,
                 .menu = Menu::Edit,
                 .group = 20,
                 .shortcut = (shifted ? "Shift+" : "") + arrow.key,
                 .tip = tr("Moves the selection. With nothing to move, left and right step."),
                 .submenu = tr("Nudge")},
                this, [this, delta] { pressArrow(delta); });
        }
    }
}

void PanelCommands::addZoomCommands() {
    const auto add = [this](const CommandSpec& spec, void (*zoom)(ZoomTarget&)) {
        m_context.commands().add(spec, this, [this, zoom] {
            if (const auto views = targets<ZoomTarget>(); !views.empty()) {
                zoom(*views.front());
            }
        });
    };
    const Menu menu = Menu::View;
    add({"view.zoomIn", tr("Zoom &In"), menu, 2, "Ctrl++; Ctrl+=", "zoom-in"},
        [](ZoomTarget& view) { view.zoomBy(1); });
    add({"view.zoomOut", tr("Zoom &Out"), menu, 2, "Ctrl+-", "zoom-out"},
        [](ZoomTarget& view) { view.zoomBy(-1); });
    add({"view.fit", tr("&Fit"), menu, 2, "Ctrl+0", "zoom-fit"},
        [](ZoomTarget& view) { view.zoomToFit(); });
    add({"view.actualSize", tr("&Actual Size"), menu, 2, "Ctrl+1", "zoom-actual"},
        [](ZoomTarget& view) { view.zoomToActualSize(); });
}

void PanelCommands::edit(EditCommand command) {
    if ((command == EditCommand::Copy && copyPickedMark(m_context)) ||
        (command == EditCommand::Paste && pasteMark(m_context))) {
        return;
    }
    if (command == EditCommand::Cut && copyPickedMark(m_context)) {
        command = EditCommand::Delete;
    }
    if (!std::ranges::any_of(targets<EditTarget>(),
                             [command](EditTarget* panel) { return panel->handleEdit(command); })) {
        m_context.showStatus(tr("That does not apply to what is selected."));
    }
}

void PanelCommands::pressArrow(QPoint delta) {
    const bool nudged = std::ranges::any_of(
        targets<EditTarget>(), [delta](EditTarget* panel) { return panel->nudge(delta); });
    if (!nudged && delta.x() != 0) {
        m_context.playback().step(delta.x());
    }
}

void PanelCommands::noteUse(QWidget* widget) {
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (dynamic_cast<EditTarget*>(widget) != nullptr ||
            dynamic_cast<ZoomTarget*>(widget) != nullptr) {
            m_used.removeAll(widget);
            m_used.prepend(widget);
            leaveOtherWindows(*widget);
        }
    }
}

/// Each window keeps a focus of its own, but only one panel may think that the keys are for it.
void PanelCommands::leaveOtherWindows(const QWidget& used) const {
    for (const QWidget* other : m_used) {
        if (other != nullptr && other->window() != used.window() &&
            other->window()->focusWidget() != nullptr) {
            other->window()->focusWidget()->clearFocus();
        }
    }
}

} // namespace ks
