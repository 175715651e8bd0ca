#include "widgets/shell/layout/theme_commands.h"

#include "widgets/common/context/commands.h"
#include "widgets/theme/theme.h"

#include <QActionGroup>
#include <QSettings>

namespace ks {
namespace {

constexpr const char* kThemeKey = "window/theme";

} // namespace

void addThemeCommands(Commands& commands, QObject* owner) {
    const Theme remembered =
        QSettings().value(kThemeKey).toString() == "light" ? Theme::Light : Theme::Dark;
    applyTheme(remembered);
    auto* group = new QActionGroup(owner);
    const auto add = [&](Theme theme, const QString& key, const QString& text) {
        QAction* action = commands.add({.id = "view." + key + "Theme",
                                        .text = text,
                                        .menu = Menu::View,
                                        .group = 90,
                                        .submenu = QObject::tr("&Theme"),
                                        .checkable = true},
                                       owner, [theme, key] {
                                           applyTheme(theme);
                                           QSettings().setValue(kThemeKey, key);
                                       });
        group->addAction(action)->setChecked(theme == remembered);
    };
    add(Theme::Dark, "dark", QObject::tr("&Dark"));
    add(Theme::Light, "light", QObject::tr("&Light"));
}

} // namespace ks
