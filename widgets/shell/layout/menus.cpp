#include "widgets/shell/layout/menus.h"

#include "widgets/common/commands.h"
#include "widgets/common/controls.h"

#include <QLayout>
#include <QMainWindow>
#include <QMenuBar>

#include <algorithm>
#include <array>

namespace ks {
namespace {

struct MenuTitle {
    Menu menu;
    const char* name;
    const char* title;
    bool needsProject;
};

constexpr std::array<MenuTitle, 8> kMenuTitles{{
    {Menu::File, "fileMenu", QT_TRANSLATE_NOOP("QMenuBar", "&File"), false},
    {Menu::Edit, "editMenu", QT_TRANSLATE_NOOP("QMenuBar", "&Edit"), true},
    {Menu::Sheet, "sheetMenu", QT_TRANSLATE_NOOP("QMenuBar", "&Sheet"), true},
    {Menu::Clip, "clipMenu", QT_TRANSLATE_NOOP("QMenuBar", "&Clip"), true},
    {Menu::Animation, "animationMenu", QT_TRANSLATE_NOOP("QMenuBar", "&Animation"), true},
    {Menu::Playback, "playbackMenu", QT_TRANSLATE_NOOP("QMenuBar", "&Playback"), true},
    {Menu::View, "viewMenu", QT_TRANSLATE_NOOP("QMenuBar", "&View"), false},
    {Menu::Help, "helpMenu", QT_TRANSLATE_NOOP("QMenuBar", "&Help"), false},
}};

void fillMenu(QMenu& menu, const std::vector<Commands::Entry>& entries) {
    QHash<QString, QMenu*> submenus;
    QHash<QMenu*, int> lastGroups;
    const auto startGroup = [&lastGroups](QMenu* target, int group) {
        if (lastGroups.value(target, group) != group) {
            target->addSeparator();
        }
        lastGroups[target] = group;
    };
    for (const auto& [spec, action] : entries) {
        QMenu* target = &menu;
        if (!spec.submenu.isEmpty()) {
            if (!submenus.contains(spec.submenu)) {
                startGroup(&menu, spec.group);
                submenus[spec.submenu] = menu.addMenu(spec.submenu);
            }
            target = submenus[spec.submenu];
        }
        startGroup(target, spec.group);
        target->addAction(action);
    }
}

} // namespace

void buildMenus(QMenuBar& bar, const Commands& commands) {
    for (const MenuTitle& title : kMenuTitles) {
        std::vector<Commands::Entry> entries = commands.entries();
        std::erase_if(entries, [&](const auto& entry) { return entry.spec.menu != title.menu; });
        std::ranges::stable_sort(entries, {}, [](const auto& entry) { return entry.spec.group; });
        QMenu* menu = bar.addMenu(QMenuBar::tr(title.title));
        menu->setObjectName(title.name);
        fillMenu(*menu, entries);
    }
}

void addMainToolBar(QMainWindow& window, const Commands& commands) {
    QToolBar* bar = makePanelBar("mainToolBar");
    bar->setAccessibleName(QToolBar::tr("Main toolbar"));
    const auto addGroup = [&](const QStringList& ids, Qt::ToolButtonStyle style) {
        if (!bar->actions().isEmpty()) {
            bar->addSeparator();
        }
        for (const QString& id : ids) {
            QAction* action = commands.find(id);
            bar->addAction(action);
            static_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(style);
        }
    };
    addGroup({"file.new", "file.open", "file.save"}, Qt::ToolButtonIconOnly);
    addGroup({"edit.undo", "edit.redo"}, Qt::ToolButtonIconOnly);
    addGroup({"file.import", "file.export"}, Qt::ToolButtonTextBesideIcon);
    if (window.menuBar()->isNativeMenuBar()) {
        window.addToolBar(bar);
    } else {
        bar->layout()->setContentsMargins({});
        window.menuBar()->setCornerWidget(bar);
    }
}

void offerProjectCommands(QMainWindow& window, const Commands& commands, bool offered) {
    for (const MenuTitle& title : kMenuTitles) {
        if (title.needsProject) {
            window.findChild<QMenu*>(title.name)->menuAction()->setVisible(offered);
        }
    }
    const QStringList always{"file.new",       "file.open",         "file.recent",
                             "file.recover",   "file.importFolder", "file.quit",
                             "view.darkTheme", "file.import",       "view.lightTheme"};
    for (const auto& [spec, action] : commands.entries()) {
        if ((spec.menu == Menu::File || spec.menu == Menu::View) && !always.contains(spec.id)) {
            action->setVisible(offered);
        }
    }
    // Last, because the menu bar measures it as it is shown.
    window.findChild<QToolBar*>("mainToolBar")->setVisible(offered);
}

} // namespace ks
