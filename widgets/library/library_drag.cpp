#include "widgets/library/library_drag.h"

#include "editing/document.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/input/drag_data.h"
#include "widgets/common/look/thumbnails.h"
#include "widgets/theme/icons.h"

#include <QDrag>
#include <QMimeData>
#include <QWidget>

namespace ks {
namespace {

constexpr int kDragPictureSide = 40;
constexpr auto kRowsMimeType = "application/x-kinesprite-library-rows";

DragData dragDataFor(const Project& project, LibraryGroup group, const std::vector<Id>& items) {
    if (group == LibraryGroup::Characters) {
        return {DragData::Kind::Characters, items};
    }
    if (group != LibraryGroup::Sheets) {
        return {group == LibraryGroup::Clips ? DragData::Kind::Clips : DragData::Kind::Animations,
                items};
    }
    DragData frames;
    for (const Id sheet : items) {
        std::ranges::copy(frameIds(*findSheet(project, sheet)), std::back_inserter(frames.ids));
    }
    return frames;
}

} // namespace

void dragLibraryRows(EditorContext& context, QWidget& source, LibraryGroup group,
                     const std::vector<Id>& items) {
    const DragData dragged = dragDataFor(context.document().project(), group, items);
    auto* drag = new QDrag(&source);
    drag->setMimeData(dragged.ids.empty() ? new QMimeData : toMimeData(dragged));
    drag->mimeData()->setData(kRowsMimeType, {});
    drag->setPixmap(dragged.ids.empty()
                        ? themedIcon("folder").pixmap(kDragPictureSide / 2)
                        : context.thumbnails().pixmap(dragged.ids.front(), kDragPictureSide,
                                                      source.devicePixelRatioF()));
    // Beside the pointer, where it does not hide the place of the drop.
    drag->setHotSpot({-12, -12});
    drag->exec(Qt::CopyAction);
}

bool holdsLibraryRows(const QMimeData& data) {
    return data.hasFormat(kRowsMimeType);
}

} // namespace ks
