#include "widgets/common/context/commands.h"

#include "widgets/theme/icons.h"

#include <algorithm>

namespace ks {
namespace {

QString commandToolTip(const CommandSpec& spec, const QAction& action) {
    QString title = "<b>" + action.iconText().toHtmlEscaped() + "</b>";
    if (!action.shortcut().isEmpty()) {
        title +=
            "&nbsp;&nbsp;" + action.shortcut().toString(QKeySequence::NativeText).toHtmlEscaped();
    }
    title = "<nobr>" + title + "</nobr>";
    return spec.tip.isEmpty() ? title : title + "<br>" + spec.tip.toHtmlEscaped();
}

} // namespace

QAction* Commands::add(const CommandSpec& spec, QObject* owner, const std::function<void()>& run) {
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(spec.id);
    action->setCheckable(spec.checkable);
    if (!spec.shortcut.isEmpty()) {
        action->setShortcuts(QKeySequence::listFromString(spec.shortcut));
    }
    if (!spec.icon.isEmpty()) {
        action->setIcon(themedIcon(spec.icon));
    }
    action->setStatusTip(spec.tip);
    action->setToolTip(commandToolTip(spec, *action));
    if (run) {
        connect(action, &QAction::triggered, owner, run);
    }
    connect(action, &QObject::destroyed, this, [this, action] {
        std::erase_if(m_entries, [action](const Entry& entry) { return entry.action == action; });
    });
    m_entries.push_back({spec, action});
    return action;
}

QAction* Commands::addToggle(CommandSpec spec, QObject* owner,
                             const std::function<void(bool)>& changed) {
    spec.checkable = true;
    QAction* action = add(spec, owner);
    connect(action, &QAction::toggled, owner, changed);
    return action;
}

QAction* Commands::find(const QString& id) const {
    const auto found =
        std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.spec.id == id; });
    return found == m_entries.end() ? nullptr : found->action;
}

} // namespace ks
