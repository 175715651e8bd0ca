#include "widgets/shell/layout/menus.h"

#include "widgets/common/controls/controls.h"

#include <QBoxLayout>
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

std::vector<Commands::Entry> inMenuOrder(const Commands& commands) {
    std::vector<Commands::Entry> entries = commands.entries();
    std::ranges::stable_sort(entries, {}, [](const auto& entry) {
        return std::pair(entry.spec.menu, entry.spec.group);
    });
    return entries;
}

void buildMenus(QMenuBar& bar, const Commands& commands) {
    const std::vector<Commands::Entry> all = inMenuOrder(commands);
    for (const MenuTitle& title : kMenuTitles) {
        std::vector<Commands::Entry> entries = all;
        std::erase_if(entries, [&](const auto& entry) { return entry.spec.menu != title.menu; });
        QMenu* menu = bar.addMenu(menuTitle(title.menu));
        menu->setObjectName(title.name);
        fillMenu(*menu, entries);
    }
}

QString menuTitle(Menu menu) {
    return QMenuBar::tr(std::ranges::find(kMenuTitles, menu, &MenuTitle::menu)->title);
}

void addMainToolBar(QMainWindow& window, const Commands& commands) {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    const auto addGroup = [&](const QStringList& ids, Qt::ToolButtonStyle style) {
        for (const QString& id : ids) {
            QAction* action = commands.find(id);
            auto* button = new QToolButton;
            button->setAutoRaise(true);
            button->setFocusPolicy(Qt::TabFocus);
            button->setIconSize({16, 16});
            button->setDefaultAction(action);
            button->setToolButtonStyle(style);
            row->addWidget(button);
        }
        row->addSpacing(10);
    };
    addGroup({"edit.undo", "edit.redo"}, Qt::ToolButtonIconOnly);
    addGroup({"file.new", "file.open", "file.save"}, Qt::ToolButtonIconOnly);
    addGroup({"file.import", "file.export"}, Qt::ToolButtonTextBesideIcon);
    if (window.menuBar()->isNativeMenuBar()) {
        QToolBar* bar = makePanelBar("mainToolBar");
        bar->addWidget(buttons);
        window.addToolBar(bar);
    } else {
        buttons->setObjectName("mainToolBar");
        window.menuBar()->setCornerWidget(buttons);
    }
}

void offerProjectCommands(QMainWindow& window, const Commands& commands, bool offered) {
    window.findChild<QWidget*>("mainToolBar")->setVisible(offered);
    for (const MenuTitle& title : kMenuTitles) {
        if (title.needsProject) {
            window.findChild<QMenu*>(title.name)->menuAction()->setVisible(offered);
        }
    }
    const QStringList always{
        "file.new",  "file.open",      "file.recent", "file.recover",    "file.importFolder",
        "file.quit", "view.darkTheme", "file.import", "view.lightTheme", "file.preferences"};
    for (const auto& [spec, action] : commands.entries()) {
        if ((spec.menu == Menu::File || spec.menu == Menu::View) && !always.contains(spec.id)) {
            action->setVisible(offered);
        }
    }
}

} // namespace ks
