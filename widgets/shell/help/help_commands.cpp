#include "widgets/shell/help/help_commands.h"

#include "widgets/common/context/commands.h"
#include "widgets/common/context/prompts.h"
#include "widgets/shell/help/command_finder.h"
#include "widgets/shell/help/manual_window.h"
#include "widgets/theme/icons.h"

#include <QCoreApplication>
#include <QMainWindow>

namespace ks {
namespace {

void showManual(QWidget* window, const QString& page) {
    auto* manual = window->findChild<ManualWindow*>();
    if (manual == nullptr) {
        manual = new ManualWindow(window);
    }
    manual->show();
    manual->showPage(page);
    manual->raise();
    manual->activateWindow();
}

void showAbout(QWidget* window) {
    ask(window,
        {.name = "aboutBox",
         .text = QObject::tr("Kinesprite %1").arg(QCoreApplication::applicationVersion()),
         .detail = QObject::tr("Sprite animation for games.\n\nIt uses Qt %1 under the GNU Lesser "
                               "General Public License, version 3.")
                       .arg(qVersion()),
         .answers = {{"ok", QObject::tr("OK")}}})
        ->setIconPixmap(applicationIcon().pixmap(64));
}

} // namespace

void addHelpCommands(Commands& commands, QMainWindow* window) {
    const auto addPage = [&](const CommandSpec& spec, const QString& page) {
        commands.add(spec, window, [window, page] { showManual(window, page); });
    };
    addPage({"help.manual", QObject::tr("&Manual"), Menu::Help, 0, "F1", "manual"},
            "artists/editor.md");
    addPage({"help.tutorial", QObject::tr("&Tutorial"), Menu::Help, 0, {}, "help"},
            "artists/tutorial.md");
    addPage({"help.heroTutorial", QObject::tr("Hero T&utorial"), Menu::Help, 0, {}, "help"},
            "artists/hero-tutorial.md");
    addPage({"help.keys", QObject::tr("&Keys"), Menu::Help, 0}, "artists/editor.md#keys");
    commands.add({"help.findCommand", QObject::tr("&Find a Command\u2026"), Menu::Help, 5, "Ctrl+P",
                  "search"},
                 window, [window] { (new CommandFinder(*window->menuBar()))->open(); });
    commands
        .add({"help.about", QObject::tr("&About Kinesprite"), Menu::Help, 10, {}, "info"}, window,
             [window] { showAbout(window); })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace ks
