#include "widgets/shell/preferences/preferences_dialog.h"

#include "widgets/common/context/commands.h"
#include "widgets/common/controls/controls.h"
#include "widgets/shell/preferences/general_page.h"
#include "widgets/shell/preferences/keys_page.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

namespace ks {
namespace {

void showPreferences(Commands& commands, QWidget* window) {
    auto* dialog = new QDialog(window);
    dialog->setObjectName("preferencesDialog");
    dialog->setWindowTitle(QObject::tr("Preferences"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* pages = new QTabWidget;
    pages->setObjectName("preferencesPages");
    pages->setDocumentMode(true);
    pages->tabBar()->setDrawBase(false);
    pages->tabBar()->setAccessibleName(dialog->windowTitle());
    pages->addTab(new GeneralPage(commands), QObject::tr("General"));
    pages->addTab(new KeysPage(commands), QObject::tr("Keys"));
    QPushButton* close = makeDialogButton("preferencesClose", QObject::tr("Close"));
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(pages);
    layout->addWidget(close, 0, Qt::AlignRight);
    dialog->resize(620, 520);
    dialog->open();
}

} // namespace

void addPreferencesCommand(Commands& commands, QWidget* window) {
    commands
        .add({"file.preferences", QObject::tr("&Preferences\u2026"), Menu::File, 80, "Ctrl+,",
              "settings", QObject::tr("Sets the theme, the language, the keys and the views.")},
             window, [&commands, window] { showPreferences(commands, window); })
        ->setMenuRole(QAction::PreferencesRole);
}

} // namespace ks
