#include "tests/support/driver/editor_driver.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/library/library_tree.h"
#include "widgets/sheet/sheet_view.h"
#include "widgets/timeline/clip/clip_view.h"
#include "widgets/timeline/nodes/node_view.h"
#include "widgets/timeline/view/ruler.h"

#include <QScrollBar>

namespace ks::test {

bool EditorDriver::libraryShows(const LibraryPlace& place) const {
    return find<LibraryTree>("libraryTree").rows().indexOf(place).isValid();
}

Place EditorDriver::libraryRow(const QString& name) const {
    return libraryRow(idOf(name));
}

Place EditorDriver::libraryRow(Id item) const {
    const std::optional<LibraryPlace> place =
        find<LibraryTree>("libraryTree").outline().placeOf(item);
    if (!place) {
        throw InputError(QString("The library has no item %1.").arg(item));
    }
    return libraryRow(*place);
}

Place EditorDriver::libraryRow(const LibraryPlace& place) const {
    auto& tree = find<LibraryTree>("libraryTree");
    const QModelIndex row = tree.showRow(place);
    if (!row.isValid()) {
        throw InputError("The library does not show that row.");
    }
    return {tree.viewport(), tree.visualRect(row).center()};
}

Place EditorDriver::onCanvas(QPointF world) const {
    auto& view = find<CanvasView>("canvasView");
    return {&view, view.mapFromWorld(world).toPoint()};
}

Place EditorDriver::onSheet(QPointF pixel) const {
    auto& view = find<SheetView>("sheetView");
    return {&view, view.mapFromSheet(pixel).toPoint()};
}

Place EditorDriver::onRuler(Ticks time) const {
    const auto& view = find<TimelineView>(shows("nodeView") ? "nodeView" : "clipView");
    return {view.viewport(),
            {qRound(view.axis().xOf(time)), (Ruler::kLoopLaneHeight + Ruler::kHeight) / 2}};
}

Place EditorDriver::onRow(Id node, Ticks time) const {
    const auto& view = find<NodeView>("nodeView");
    const Row* row = view.nodeLayout().rowOf(node);
    if (row == nullptr) {
        throw InputError(QString("The timeline has no row for node %1.").arg(node));
    }
    const QPointF point(view.axis().xOf(time), view.nodeGeometry().barRect(*row).center().y());
    const int y = view.toViewport(point).y();
    if (y < Ruler::kHeight || y >= view.viewport()->height()) {
        view.verticalScrollBar()->setValue(row->top);
    }
    return {view.viewport(), view.toViewport(point)};
}

Place EditorDriver::onStep(int step) const {
    const auto& view = find<ClipView>("clipView");
    if (step < 0 || step >= std::ssize(view.clip().steps)) {
        throw InputError(QString("The open clip has no step %1.").arg(step));
    }
    return {view.viewport(), view.toViewport(view.stepGeometry().cardRect(step).center())};
}

} // namespace ks::test
