#include "widgets/export/export_controller.h"

#include "editing/document.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/export_runner.h"
#include "widgets/export/godot_export.h"

namespace ks {

ExportController::ExportController(EditorContext& context, QWidget* window)
    : QObject(window), m_context(context), m_window(window),
      m_runner(new ExportRunner(context.jobs(), this)) {
    constexpr int kGroup = 40;
    Commands& commands = context.commands();
    commands.add({"file.export", tr("&Export…"), Menu::File, kGroup, "Ctrl+Shift+E", "export",
                  tr("Write a pack, or an atlas for another engine.")},
                 this, [this] { showDialog(); });
    commands.add(
        {"file.exportSelection", tr("Export Se&lection…"), Menu::File, kGroup, "", "export",
         tr("Write only the folder, clips or animations that are selected in the library.")},
        this, [this] { dialog().showForSelection(); });
    commands.add({"file.exportToGodot", tr("Export to Go&dot…"), Menu::File, kGroup, "", "export",
                  tr("Write a pack and its sounds into a Godot 4 project, and install the add-on "
                     "that plays them.")},
                 this, [godot = new GodotExport(context, *m_runner, window)] { godot->start(); });
    commands.add({"file.exportAgain", tr("Export A&gain"), Menu::File, kGroup, "Ctrl+E", "refresh",
                  tr("Write every export target of the project.")},
                 this, [this] { exportAgain(); });
    commands.add({"file.share", tr("Share as GI&F…"), Menu::File, kGroup, "", "render",
                  tr("Write the open clip or animation as a GIF, APNG, WebP or PNG pictures.")},
                 this, [this] { dialog().showForSharing(); });
    connect(m_runner, &ExportRunner::ended, this, [this](ExportEnd end, const QString& message) {
        if (end != ExportEnd::Failed) {
            m_context.showStatus(message);
        } else if (m_dialog == nullptr || !m_dialog->isVisible()) {
            m_context.showError(message);
        }
        emit finished(end == ExportEnd::Written);
    });
}

ExportDialog& ExportController::dialog() {
    if (m_dialog == nullptr) {
        m_dialog = new ExportDialog(m_context, *m_runner, m_window);
    }
    return *m_dialog;
}

void ExportController::showDialog() {
    dialog().showForProject();
}

void ExportController::exportAgain() {
    const Document& document = m_context.document();
    if (document.project().exportTargets.empty()) {
        showDialog();
    } else {
        m_runner->start({document.project(), document.art(), document.path()},
                        document.project().exportTargets);
    }
}

bool ExportController::isExporting() const {
    return m_runner->isRunning();
}

} // namespace ks
