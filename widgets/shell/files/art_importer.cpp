#include "widgets/shell/files/art_importer.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "formats/import/art_import.h"
#include "widgets/common/counts.h"
#include "widgets/common/editor_context.h"
#include "widgets/common/jobs.h"
#include "widgets/common/prompts.h"
#include "widgets/shell/files/recent_files.h"

namespace ks {

ArtImporter::ArtImporter(EditorContext& context, QWidget* window)
    : QObject(window), m_context(context), m_window(window) {}

void ArtImporter::chooseArt() {
    chooseFiles(m_window,
                {.title = tr("Import Art"),
                 .start = lastFolder(),
                 .filters = {tr("Art (%1)").arg(artNameFilters().join(' ')), tr("All files (*)")},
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

void ArtImporter::import(const QStringList& paths) {
    rememberFolderOf(paths.front());
    const QString title = paths.size() == 1
                              ? tr("Importing %1").arg(QFileInfo(paths.front()).fileName())
                              : tr("Importing %1 files").arg(paths.size());
    m_context.jobs().run(
        title, this, [paths](Progress& progress) { return readArt(paths, {}, &progress); },
        [this](const std::vector<ImportedSheet>& imported) { add(imported); });
}

void ArtImporter::add(const std::vector<ImportedSheet>& imported) {
    Document& document = m_context.document();
    if (imported.empty()) {
        return;
    }
    if (document.isReadOnly()) {
        document.open({});
    }
    AddedArt added;
    const QString name = imported.size() == 1 ? tr("Import %1").arg(imported.front().sheet.name)
                                              : tr("Import %1 Sheets").arg(imported.size());
    const bool done =
        document.edit(name, [&](Project& project, Selection& selection, ArtLibrary& art) {
            added = addArt(project, imported);
            art.insert(added.art);
            selection.open(added.clips.empty() ? kNoId : added.clips.front());
            selection.pickSheet(added.sheets.front());
        });
    if (!done) {
        return;
    }
    // Frames that were guessed are worth a look; those that the art gave are not in doubt.
    const ImportedSheet& first = imported.front();
    const bool guessed = first.kind == ArtKind::Picture && first.sheet.frames.size() != 1;
    m_context.reveal(guessed ? EditorContext::View::Sheet : EditorContext::View::Canvas);
    if (!added.clips.empty() && first.sheet.frames.size() > 1) {
        m_context.playback().play();
    }
    if (!added.warnings.isEmpty()) {
        m_context.showWarnings(added.warnings);
    }
    std::size_t frames = 0;
    for (const ImportedSheet& sheet : imported) {
        frames += sheet.sheet.frames.size();
    }
    m_context.showStatus(
        tr("Imported %1 and %2.").arg(countOfFrames(frames), countOfClips(added.clips.size())));
}

} // namespace ks
