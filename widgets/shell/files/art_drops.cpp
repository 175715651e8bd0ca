#include "widgets/shell/files/art_drops.h"

#include "editing/document.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "sound/sound_file.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/input/dropped_files.h"
#include "widgets/library/library_tree.h"
#include "widgets/shell/files/file_commands.h"
#include "widgets/skins/skin_importer.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QFileInfo>

namespace ks {

ArtDrops::ArtDrops(EditorContext& context, FileCommands& files, SkinImporter& skins,
                   QWidget& window)
    : QObject(&window), m_context(context), m_files(files), m_skins(skins), m_window(window),
      m_library(*window.findChild<LibraryTree*>()) {
    window.setAcceptDrops(true);
    // Floating panels come and go, and files are welcome on them too.
    qApp->installEventFilter(this);
    connect(&skins, &SkinImporter::declined, &files, &FileCommands::openPaths);
    connect(&files, &FileCommands::tutorialArtInstalled, this,
            [this](const QStringList& paths) { take(paths, std::nullopt); });
}

bool ArtDrops::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::DragLeave &&
        type != QEvent::Drop) {
        return false;
    }
    if (watched == m_library.viewport()) {
        return type == QEvent::Drop && takeLibraryFolder();
    }
    const auto* window = qobject_cast<QWidget*>(watched);
    if (window == nullptr || !window->isWindow() || !isInWindowOrItsPanels(window, &m_window)) {
        return false;
    }
    if (type == QEvent::DragLeave) {
        m_context.showHint({});
        return false;
    }
    return takeFileDrag(*window, *static_cast<QDropEvent*>(event));
}

bool ArtDrops::takeFileDrag(const QWidget& window, QDropEvent& drag) {
    const QStringList paths = droppedPaths(*drag.mimeData());
    if (paths.isEmpty()) {
        return false;
    }
    // Never a move, after which a file manager would delete the art.
    drag.setDropAction(Qt::CopyAction);
    drag.accept();
    const std::optional<QString> aim = folderAt(window, drag.position().toPoint());
    const QString folder = drag.type() == QEvent::Drop ? QString() : aim.value_or(QString());
    m_context.showHint(
        folder.isEmpty()
            ? QString()
            : tr("If its files are named as those of %1, it becomes a skin for them.").arg(folder));
    if (drag.type() == QEvent::Drop) {
        take(paths, aim);
    }
    return true;
}

std::optional<QString> ArtDrops::folderAt(const QWidget& window, QPoint point) const {
    const QWidget* rows = m_library.viewport();
    const QModelIndex index = window.childAt(point) == rows
                                  ? m_library.indexAt(rows->mapFrom(&window, point))
                                  : QModelIndex();
    if (!index.isValid() || m_library.rows().rowAt(index).place.isHeading()) {
        return std::nullopt;
    }
    const LibraryPlace& place = m_library.rows().rowAt(index).place;
    return place.isFolder() ? place.folder
                            : folderOf(nameOf(m_context.document().project(), place.id));
}

bool ArtDrops::takeLibraryFolder() {
    const QString onto = m_library.dropTarget().value_or(LibraryPlace()).folder;
    const auto dragged = m_library.selectedFoldersAndItems();
    const auto move = [this, folders = dragged.first, onto] {
        emit m_library.dropped(folders, {}, onto);
    };
    if (onto.isEmpty() || dragged.first.size() != 1 || !dragged.second.empty() ||
        !m_skins.offerFolder(dragged.first.front(), onto, move)) {
        return false;
    }
    QDragLeaveEvent leave;
    QCoreApplication::sendEvent(m_library.viewport(), &leave);
    return true;
}

void ArtDrops::take(const QStringList& paths, const std::optional<QString>& folder) {
    const bool mayBeSkin =
        !m_context.document().isReadOnly() && std::ranges::none_of(paths, [](const QString& path) {
            return isDocumentFile(path) || isSoundFile(path);
        });
    const bool holdsFolder =
        std::ranges::any_of(paths, [](const QString& path) { return QFileInfo(path).isDir(); });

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
