#include "widgets/shell/files/saver.h"

#include "editing/document.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/prompts.h"
#include "widgets/shell/files/recent_files.h"

#include <QDir>
#include <QFileInfo>

namespace ks {
namespace {

/// Beside the first folder or sheet of art and named after it, so that links stay short.
QString suggestedProjectPath(const Document& document) {
    if (!document.path().isEmpty()) {
        return document.path();
    }
    if (const auto& folders = document.project().linkedFolders; !folders.empty()) {
        return folders.front().path + ".kinesprite";
    }
    const auto& sheets = document.project().sheets;
    if (sheets.empty() || sheets.front()->paths.isEmpty()) {
        return QDir(lastFolder()).filePath(document.title() + ".kinesprite");
    }
    const QFileInfo art(sheets.front()->paths.front());
    return art.dir().filePath(art.completeBaseName() + ".kinesprite");
}

} // namespace

Saver::Saver(EditorContext& context, QWidget* window)
    : QObject(window), m_context(context), m_window(window) {
    connect(&context.document(), &Document::changedOnDisk, this, &Saver::askAboutDiskChange);
}

void Saver::save(const Next& next) {
    Document& document = m_context.document();
    document.finishFileWork();
    if (document.path().isEmpty()) {
        saveAs(next);
    } else if (document.isChangedOnDisk()) {
        const auto replace = [this, next] {
            m_context.document().ignoreDiskChange();
            write(m_context.document().path(), next);
        };
        ask(m_window,
            {.name = "overwriteBox",
             .text = tr("Another program has changed \u201c%1\u201d.").arg(document.title()),
             .detail = tr("If you replace it, that version is kept as the backup."),
             .answers = {{"saveAs", tr("Save As\u2026"), QMessageBox::AcceptRole,
                          [this, next] { saveAs(next); }},
                         {"replace", tr("Replace"), QMessageBox::DestructiveRole, replace},
                         cancelAnswer()}});
    } else {
        write(document.path(), next);
    }
}

void Saver::saveAs(const Next& next) {
    chooseFiles(m_window,
                {.title = tr("Save Project"),
                 .start = suggestedProjectPath(m_context.document()),
                 .filters = {tr("Kinesprite projects (*.kinesprite)")},
                 .mode = QFileDialog::AnyFile,
                 .defaultSuffix = "kinesprite"},
                [this, next](const QStringList& paths) {
                    rememberFolderOf(paths.front());
                    write(paths.front(), next);
                });
}

void Saver::askToLeave(const Next& next) {
    if (!m_context.document().isModified()) {
        next();
        return;
    }
    ask(m_window,
        {.name = "unsavedBox",
         .text = tr("Save the changes to \u201c%1\u201d?").arg(m_context.document().title()),
         .detail = tr("If you do not save them, they are lost."),
         .answers = {{"save", tr("&Save"), QMessageBox::AcceptRole, [this, next] { save(next); }},
                     {"discard", tr("Do&n't Save"), QMessageBox::DestructiveRole, next},
                     cancelAnswer()}});
}

void Saver::write(const QString& path, const Next& next) {
    m_context.showStatus(tr("Saving\u2026"));
    m_context.document().startSaving(path, [saver = QPointer(this), next](const QString& failure) {
        if (saver) {
            saver->conclude(failure, next);
        }
    });
}

void Saver::conclude(const QString& failure, const Next& next) {
    if (!failure.isEmpty()) {
        m_context.showStatus({});
        ask(m_window, {.name = "saveFailedBox",
                       .text = tr("The project was not saved."),
                       .detail = failure + "\n\n" +
                                 tr("Your changes are still here, and no file was harmed."),
                       .answers = {{"saveAs", tr("Save Elsewhere\u2026"), QMessageBox::AcceptRole,
                                    [this, next] { saveAs(next); }},
                                   cancelAnswer()},
                       .icon = QMessageBox::Critical});
        return;
    }
    const QString path = m_context.document().path();
    addRecentFile(path);
    m_context.showStatus(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    // The artist may have gone on editing while the file was written.
    if (next) {
        askToLeave(next);
    }
}

void Saver::askAboutDiskChange() {
    if (m_diskQuestion) {
        return;
    }
    const auto reload = [this] { m_context.document().reloadFromDisk(); };
    m_diskQuestion =
        ask(m_window,
            {.name = "changedOnDiskBox",
             .text = tr("Another program has changed \u201c%1\u201d, and you have unsaved changes.")
                         .arg(m_context.document().title()),
             .detail = tr("If you reload it, Undo brings your changes back."),
             .answers = {{"keep", tr("&Keep Mine"), QMessageBox::RejectRole,
                          [this] { m_context.document().ignoreDiskChange(); }},
                         {"reload", tr("&Reload"), QMessageBox::AcceptRole, reload}}});
}

} // namespace ks
