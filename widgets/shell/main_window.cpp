#include "widgets/shell/main_window.h"

#include "editing/document.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/prompts.h"
#include "widgets/common/controls/fields.h"
#include "widgets/export/export_controller.h"
#include "widgets/shell/files/art_drops.h"
#include "widgets/shell/files/file_commands.h"
#include "widgets/shell/help/help_commands.h"
#include "widgets/shell/keys/input_guard.h"
#include "widgets/shell/keys/panel_commands.h"
#include "widgets/shell/layout/menus.h"
#include "widgets/shell/layout/status_bar.h"
#include "widgets/shell/layout/theme_commands.h"
#include "widgets/shell/layout/workspace.h"
#include "widgets/shell/preferences/preferences_dialog.h"
#include "widgets/skins/skins_panel.h"
#include "widgets/theme/icons.h"
#include "widgets/welcome/welcome_page.h"

#include <QApplication>
#include <QCloseEvent>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

#include <utility>

namespace ks {
namespace {

constexpr const char* kGeometryKey = "window/geometry";
constexpr QSize kFirstSize(1500, 900);

} // namespace

MainWindow::MainWindow(EditorContext& context) : m_context(context) {
    setObjectName("mainWindow");
    setWindowIcon(applicationIcon());

    setContextMenuPolicy(Qt::NoContextMenu);
    addThemeCommands(context.commands(), this);

    // The panels look these commands up, so they come first.
    new PanelCommands(context, this);
    new InputGuard(this);
    m_files = new FileCommands(context, this);
    m_exports = new ExportController(context, this);
    addHelpCommands(context.commands(), this);
    addPreferencesCommand(context.commands(), this);

    m_welcome = new WelcomePage;
    m_workspace = new Workspace(context);
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_workspace);
    setCentralWidget(m_pages);
    setStatusBar(new StatusBar(context));
    context.commands().loadKeys();
    buildMenus(*menuBar(), context.commands());
    addMainToolBar(*this, context.commands());

    new ArtDrops(context, *m_files, m_workspace->skins().importer(), *this);
    m_files->serve(*m_welcome);
    connect(m_welcome, &WelcomePage::tutorialRequested, context.commands().find("help.tutorial"),
            &QAction::trigger);
    connect(&context, &EditorContext::errorShown, this, &MainWindow::showError);
    connect(&context.document(), &Document::fileStateChanged, this, &MainWindow::showTitle);
    connect(&context.document(), &Document::projectChanged, this, [this] { showWorkspace(true); });
    connect(m_files, &FileCommands::closed, this, [this] { showWorkspace(false); });
    connect(m_exports, &ExportController::finished, this, [this](bool written) {
        if (std::exchange(m_closesAfterExport, false) && written) {
            close();
        }
    });
    for (const NumberField* field : findChildren<NumberField*>()) {
        connect(field, &NumberField::refused, &context.document(), &Document::refused);
    }
    showWorkspace(false);

    if (!restoreGeometry(QSettings().value(kGeometryKey).toByteArray())) {
        resize(kFirstSize.boundedTo(screen()->availableSize() - QSize(0, 32)));
    }
}

void MainWindow::openPaths(const QStringList& paths) {
    m_files->openPaths(paths);
}

void MainWindow::offerRecovery() {
    m_files->offerRecovery();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_mayClose && m_exports->isExporting()) {
        event->ignore();
        m_closesAfterExport = true;
        m_context.showStatus(tr("Kinesprite will close when the export is written."));
        return;
    }
    if (!m_mayClose && !m_files->isSafeToLeave()) {
        event->ignore();
        m_files->askToLeave([this] {
            m_mayClose = true;
            close();
        });
        return;
    }
    m_files->giveUpUnsavedWork();
    QSettings().setValue(kGeometryKey, saveGeometry());
    m_workspace->saveLayout();
}

void MainWindow::showWorkspace(bool shown) {
    if (shown && m_pages->currentWidget() == m_workspace) {
        return;
    }
    m_pages->setCurrentIndex(shown ? 1 : 0);
    offerProjectCommands(*this, m_context.commands(), shown);
    showTitle();
}

void MainWindow::showTitle() {
    const Document& document = m_context.document();
    // A doubled placeholder stands for itself.
    const QString name = document.title().replace("[*]", "[*][*]");
    if (m_pages->currentWidget() == m_welcome) {
        setWindowTitle(tr("Kinesprite[*]"));
    } else if (document.isReadOnly()) {
        setWindowTitle(tr("%1[*] (view only) \u2013 Kinesprite").arg(name));
    } else {
        setWindowTitle(tr("%1[*] \u2013 Kinesprite").arg(name));
    }
    setWindowModified(document.isModified());
}

void MainWindow::showError(const QString& text) {
    QWidget* dialog = QApplication::activeModalWidget();
    const bool lasts = dialog != nullptr && qobject_cast<QMessageBox*>(dialog) == nullptr;
    ask(lasts ? dialog : this, {.name = "errorBox",
                                .text = text,
                                .answers = {{"ok", tr("OK")}},
                                .icon = QMessageBox::Warning});
}

} // namespace ks
