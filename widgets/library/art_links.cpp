#include "widgets/library/art_links.h"

#include "editing/document.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace ks {
namespace {

/// Empty unless a sheet with a file is picked.
QString pickedArtPath(const Document& document) {
    const Sheet* sheet = findSheet(document.project(), document.selection().sheet);
    return sheet != nullptr ? sheet->paths.value(0) : QString();
}

} // namespace

void addArtLinkCommands(EditorContext& context, QObject* owner) {
    const Document& document = context.document();
    QAction* action = context.commands().add(
        {.id = "sheet.showFile",
         .text = QObject::tr("Open the Art's Folder"),
         .menu = Menu::Sheet,
         .group = 90,
         .icon = "folder"},
        owner, [&context, &document] {
            const QString folder = QFileInfo(pickedArtPath(document)).absolutePath();
            if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder))) {
                context.showError(QObject::tr("%1: no program opened this folder.").arg(folder));
            }
        });
    const auto update = [&document, action] {
        action->setEnabled(!pickedArtPath(document).isEmpty());
    };
    QObject::connect(&document, &Document::selectionChanged, action, update);
    QObject::connect(&document, &Document::projectChanged, action, update);
    update();
}

} // namespace ks
