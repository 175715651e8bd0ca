#include "widgets/export/godot_export.h"

#include "editing/document.h"
#include "formats/export/godot/godot_addon.h"
#include "formats/export/godot/godot_project.h"
#include "project/support/error.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/prompts.h"
#include "widgets/export/export_runner.h"
#include "widgets/export/export_setup.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace ks {

GodotExport::GodotExport(EditorContext& context, ExportRunner& runner, QWidget* window)
    : QObject(window), m_context(context), m_runner(runner), m_window(window) {}

void GodotExport::start() {
    const ExportSetup setup(m_context.document(), m_context.playback(), nullptr);
    const auto last = std::ranges::find_if(setup.targets(), isForGodot);
    chooseFiles(
        m_window,
        {.title = tr("Choose a Godot Project's Folder"),
         .start = last == setup.targets().end() ? setup.folder() : QFileInfo(last->path).path(),
         .mode = QFileDialog::Directory},
        [this](const QStringList& paths) { exportTo(absolutePath(paths[0])); });
}

void GodotExport::exportTo(const QString& folder) {
    try {
        const GodotAddon addon(godotProjectAround(folder));
        if (addon.canInstall()) {
            offerAddon(folder, addon);
        } else {
            write(folder, addon.whyItIsWanting());
        }
    } catch (const Error& error) {
        m_context.showError(error.message());
    }
}

void GodotExport::offerAddon(const QString& folder, const GodotAddon& addon) {
    const bool updates = addon.state() == GodotAddon::State::Older;
    const QString place = QDir::toNativeSeparators(addon.folder());
    const QString ifDeclined =
        updates ? tr("The older add-on may refuse the pack. Export to Godot again to update it.")
                : tr("Godot cannot play the pack until it has the add-on. Export to Godot again "
                     "to install it.");
    ask(m_window,
        {"godotAddonQuestion",
         updates ? tr("Update the Kinesprite add-on in this Godot project?")
                 : tr("Install the Kinesprite add-on in this Godot project?"),
         updates
             ? tr("The project has version %1. Updating replaces its files in %2 with those "
                  "of version %3.")
                   .arg(addon.installedVersion().toString(), place, addon.ourVersion().toString())
             : tr("Godot needs it to play your animations. It goes in %1.").arg(place),
         {{"installAddon", updates ? tr("&Update and Export") : tr("&Install and Export"),
           QMessageBox::YesRole, [this, folder, addon] { installAndWrite(folder, addon); }},
          {"skipAddon", tr("Export &Only"), QMessageBox::NoRole,
           [this, folder, ifDeclined] { write(folder, ifDeclined); }},
          cancelAnswer()}});
}

void GodotExport::installAndWrite(const QString& folder, const GodotAddon& addon) {
    m_context.jobs().run(
        tr("Installing the add-on"), this,
        [addon](Progress& progress) { writeFiles(addon.filesToInstall(), &progress); },
        [this, folder] {
            write(folder, tr("The add-on is installed. If the project is open in Godot, choose "
                             "Project > Reload Current Project there first."));
        });
}

void GodotExport::write(const QString& folder, const QString& aboutAddon) {
    ExportSetup setup(m_context.document(), m_context.playback(), nullptr);
    setup.keepGodotTarget(folder);
    if (setup.current() == nullptr || !isForGodot(*setup.current())) {
        return;
    }
    m_runner.start(setup.source(), {*setup.current()},
                   [this, aboutAddon](const std::vector<ExportReport>& reports) {
                       tellWhatIsNext(reports.front(), aboutAddon);
                   });
}

void GodotExport::tellWhatIsNext(const ExportReport& report, const QString& aboutAddon) {
    const QString pack = QFileInfo(report.target).fileName();
    QStringList details{aboutAddon, report.notes.join('\n')};
    if (!report.backups.isEmpty()) {
        details.append(describeBackups(report.backups));
    }
    if (!m_context.document().isReadOnly()) {
        details.append(tr("After a change, %1 exports again.")
                           .arg(m_context.commands().keyOf("file.exportAgain")));
    }
    details.removeAll(QString());
    ask(m_window,
        {"godotExported",
         tr("Exported %1. In Godot, add a KinespriteSprite node and drag that file onto its Pack.")
             .arg(pack),
         details.join("\n\n"),
         {{"godotDone", tr("OK")}},
         QMessageBox::Information});
}

} // namespace ks
