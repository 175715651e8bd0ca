#include "widgets/shell/files/art_importer.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "sound/sound_file.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/jobs.h"
#include "widgets/common/context/prompts.h"
#include "widgets/common/context/sound_import.h"
#include "widgets/shell/files/recent_files.h"

namespace ks {

ArtImporter::ArtImporter(EditorContext& context, QWidget* window)
    : QObject(window), m_context(context), m_window(window) {}

void ArtImporter::chooseArt() {
    chooseFiles(m_window,
                {.title = tr("Import Art"),
                 .start = lastFolder(),
                 .filters = {tr("Art (%1)").arg(artNameFilters().join(' ')),
                             tr("Sounds (*.wav *.ogg)"), tr("All files (*)")},
                 .mode = QFileDialog::ExistingFiles},
                [this](const QStringList& paths) { import(paths); });
}

void ArtImporter::chooseFolder() {
    chooseFiles(m_window,
                {.title = tr("Import a Folder of Art"),
                 .start = lastFolder(),
                 .mode = QFileDialog::Directory},
                [this](const QStringList& paths) { import(paths); });
}

void ArtImporter::import(const QStringList& files) {
    rememberFolderOf(files.front());
    QStringList sounds;
    QStringList paths;
    for (const QString& file : files) {
        (isSoundFile(file) ? sounds : paths) << file;
    }
    if (!sounds.isEmpty()) {
        addSoundsAtPlayhead(m_context, sounds);
    }
    if (paths.isEmpty()) {
        return;
    }
    const QString title = paths.size() == 1
                              ? tr("Importing %1").arg(QFileInfo(paths.front()).fileName())
                              : tr("Importing %n files", nullptr, static_cast<int>(paths.size()));
    const Document& document = m_context.document();
    m_context.jobs().run(
        title, this,
        [paths,
         project = document.isReadOnly() ? Project() : document.project()](Progress& progress) {
            return PreparedImport(project, readArtByFolders(paths, {}, &progress));
        },
        [this](const PreparedImport& prepared) { addImportedArt(m_context, prepared, true); });
}

PreparedImport::PreparedImport(const Project& project, FolderImport imported)
    : m_imported(std::move(imported)), m_before(project), m_after(project),
      m_added(addArt(m_after, m_imported)) {}

AddedArt PreparedImport::addTo(Project& project) const {
    if (project != m_before) {
        return addArt(project, m_imported);
    }
    project = m_after;
    return m_added;
}

void addImportedArt(EditorContext& context, const PreparedImport& prepared, bool opens) {
    Document& document = context.document();
    const FolderImport& imported = prepared.imported();
    const std::vector<ImportedSheet>& sheets = imported.sheets;
    if (sheets.empty()) {
        return;
    }
    if (document.isReadOnly()) {
        document.open({});
    }
    AddedArt added;
    const QString name =
        sheets.size() == 1
            ? ArtImporter::tr("Import %1").arg(sheets.front().sheet.name)
            : ArtImporter::tr("Import %n Sheets", nullptr, static_cast<int>(sheets.size()));
    const bool done =
        document.edit(name, [&](Project& project, Selection& selection, ArtLibrary& art) {
            added = prepared.addTo(project);
            art.insert(added.art);
            if (opens) {
                selection.pickSheet(added.sheets.front());
                selection.open(added.clips.empty() ? kNoId : added.clips.front());
            }
            if (opens && imported.folders.empty()) {
                selection.pickSheet(added.sheets.front());
            }
        });
    if (!done) {
        return;
    }
    if (opens) {
        // Frames that were guessed are worth a look; those that the art gave are not in doubt.
        const ImportedSheet& first = sheets.front();
        const bool guessed = first.kind == ArtKind::Picture && first.sheet.frames.size() != 1;
        context.reveal(guessed ? EditorContext::View::Sheet : EditorContext::View::Canvas);
        if (!added.clips.empty() && first.sheet.frames.size() > 1) {
            context.playback().play();
        }
        emit context.artImported(imported, added);
    }
    if (!added.warnings.isEmpty()) {
        context.showWarnings(added.warnings);
    }
    std::size_t frames = 0;
    for (const ImportedSheet& sheet : sheets) {
        frames += sheet.sheet.frames.size();
    }
    context.showStatus(
        ArtImporter::tr("Imported %n frames.", "Imported %n frame.", static_cast<int>(frames)) +
        ' ' +
        ArtImporter::tr("Made %n clips.", "Made %n clip.", static_cast<int>(added.clips.size())));
}

} // namespace ks
