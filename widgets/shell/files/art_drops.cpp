#include "widgets/shell/files/art_drops.h"

#include "editing/document.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "sound/sound_file.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/input/dropped_files.h"
#include "widgets/library/library_tree.h"
#include "widgets/shell/files/file_commands.h"
#include "widgets/skins/skin_importer.h"

#include <QDropEvent>
#include <QFileInfo>

namespace ks {

ArtDrops::ArtDrops(EditorContext& context, FileCommands& files, SkinImporter& skins,
                   QWidget& window)
    : QObject(&window), m_context(context), m_files(files), m_skins(skins), m_window(window) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
    connect(&skins, &SkinImporter::declined, &files, &FileCommands::openPaths);
}

bool ArtDrops::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::DragLeave) {
        m_context.showHint({});
    }
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
        event->type() != QEvent::Drop) {
        return false;
    }
    auto& drag = *static_cast<QDropEvent*>(event);
    const QStringList paths = droppedPaths(*drag.mimeData());
    if (paths.isEmpty()) {
        return false;
    }
    // Never a move, after which a file manager would delete the art.
    drag.setDropAction(Qt::CopyAction);
    drag.accept();
    const QPoint point = drag.position().toPoint();
    const QString folder =
        event->type() == QEvent::Drop ? QString() : folderAt(point).value_or(QString());
    m_context.showHint(
        folder.isEmpty()
            ? QString()
            : tr("If its files are named as those of %1, it becomes a skin for them.").arg(folder));
    if (event->type() == QEvent::Drop) {
        take(paths, point);
    }
    return true;
}

std::optional<QString> ArtDrops::folderAt(QPoint point) const {
    const QWidget* under = m_window.childAt(point);
    const auto* library =
        under != nullptr ? qobject_cast<const LibraryTree*>(under->parentWidget()) : nullptr;
    const QModelIndex index = library != nullptr
                                  ? library->indexAt(library->viewport()->mapFrom(&m_window, point))
                                  : QModelIndex();
    if (!index.isValid() || library->rows().rowAt(index).place.isHeading()) {
        return std::nullopt;
    }
    const LibraryPlace& place = library->rows().rowAt(index).place;
    return place.isFolder() ? place.folder
                            : folderOf(nameOf(m_context.document().project(), place.id));
}

void ArtDrops::take(const QStringList& paths, QPoint point) {
    const bool mayBeSkin =
        !m_context.document().isReadOnly() && std::ranges::none_of(paths, [](const QString& path) {
            return isDocumentFile(path) || isSoundFile(path);
        });
    const bool holdsFolder =
        std::ranges::any_of(paths, [](const QString& path) { return QFileInfo(path).isDir(); });
    const std::optional<QString> folder = folderAt(point);
    // A loose file among loose sheets is as likely to be one more of them.
    if (mayBeSkin && folder && (holdsFolder || !folder->isEmpty())) {
        m_skins.take(paths, SkinImporter::Intent::Aimed, folder);
    } else if (mayBeSkin && holdsFolder) {
        m_skins.take(paths, SkinImporter::Intent::Unknown);
    } else {
        m_files.openPaths(paths);
    }
}

} // namespace ks
