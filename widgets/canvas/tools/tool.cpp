#include "widgets/canvas/tools/tool.h"

#include "project/queries/lookup.h"
#include "widgets/canvas/canvas_view.h"

#include <QLabel>
#include <QToolBar>

namespace ks {

Tool::Tool(CanvasView& view) : QObject(&view), m_view(view) {}

EditorContext& Tool::context() const {
    return m_view.context();
}

const Animation* Tool::animation() const {
    return findAnimation(project(), selection().subject);
}

QAction* Tool::addCommand(ToolCommand command) {
    command.spec.checkable = bool(command.isChecked);
    QAction* action = context().commands().add(command.spec, this, [this, command] {
        // A name that is being typed is taken first.
        m_view.setFocus();
        if (command.isEnabled()) {
            command.run();
        }
        m_view.refresh();
    });
    m_commands.emplace_back(action, std::move(command));
    return action;
}

QLabel* Tool::addTitle(QToolBar& bar, const QString& name) {
    auto* title = new QLabel(&bar);
    title->setObjectName(name);
    title->setTextFormat(Qt::PlainText);
    title->setForegroundRole(QPalette::PlaceholderText);
    title->setIndent(8);
    title->setMinimumWidth(1);
    bar.addWidget(title);
    return title;
}

void Tool::updateOptions() {
    const bool canEdit = !findCharacter(project(), selection().subject);
    for (const auto& [action, command] : m_commands) {
        action->setEnabled(canEdit && command.isEnabled());
        action->setChecked(action->isEnabled() && command.isChecked && command.isChecked());
    }
}

} // namespace ks
