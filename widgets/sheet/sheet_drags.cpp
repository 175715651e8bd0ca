#include "widgets/sheet/sheet_drags.h"

#include "editing/document.h"
#include "project/edits/frame_edits.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/input/drag_data.h"
#include "widgets/common/look/thumbnails.h"
#include "widgets/sheet/shown_sheet.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>
#include <QDrag>
#include <QPainter>
#include <QWidget>

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

class SheetDragText {
    Q_DECLARE_TR_FUNCTIONS(SheetView)
};

QPoint pixelAt(QPointF point, const QRect& picture) {
    return {std::clamp(static_cast<int>(std::floor(point.x())), 0, picture.right()),
            std::clamp(static_cast<int>(std::floor(point.y())), 0, picture.bottom())};
}

QRect boundsOfPicked(const Document& document) {
    const FrameIndex index(document.project());
    QRect bounds;
    for (const Id frame : pickedFrames(document)) {
        bounds |= index.frame(frame)->rect;
    }
    return bounds;
}

QPoint limitedMovement(const QRect& bounds, const QRect& picture, QPoint wanted) {
    return {std::clamp(wanted.x(), std::min(0, -bounds.left()),
                       std::max(0, picture.right() - bounds.right())),
            std::clamp(wanted.y(), std::min(0, -bounds.top()),
                       std::max(0, picture.bottom() - bounds.bottom()))};
}

QRect withEdgesMoved(QRect rect, Qt::Edges edges, QPoint by, const QRect& picture) {
    if (edges.testFlag(Qt::LeftEdge)) {
        rect.setLeft(std::min(std::max(rect.left() + by.x(), 0), rect.right()));
    }
    if (edges.testFlag(Qt::TopEdge)) {
        rect.setTop(std::min(std::max(rect.top() + by.y(), 0), rect.bottom()));
    }
    if (edges.testFlag(Qt::RightEdge)) {
        rect.setRight(std::max(std::min(rect.right() + by.x(), picture.right()), rect.left()));
    }
    if (edges.testFlag(Qt::BottomEdge)) {
        rect.setBottom(std::max(std::min(rect.bottom() + by.y(), picture.bottom()), rect.top()));
    }
    return rect;
}

} // namespace

void pickFramesIn(Document& document, const QRectF& box, const std::vector<Id>& kept) {
    const Sheet* sheet = shownSheet(document);
    if (sheet == nullptr) {
        return;
    }
    // A box without height must still touch the row that it runs along.
    const QRectF band = box.adjusted(0, 0, 0.001, 0.001);
    const QSet<Id> already(kept.begin(), kept.end());
    std::vector<Frame> touched;
    for (const Frame& frame : sheet->frames) {
        if (!frame.missing && band.intersects(frame.rect) && !already.contains(frame.id)) {
            touched.push_back({.id = frame.id, .rect = frame.rect});
        }
    }
    std::vector<Id> picked = kept;
    for (const std::vector<Id>& row : rowsOfFrames(touched)) {
        picked.insert(picked.end(), row.begin(), row.end());
    }
    pickFrames(document, std::move(picked));
}

void dragPickedFramesAway(EditorContext& context, QWidget* source) {
    constexpr int kSide = 40;
    constexpr int kMostShown = 6;
    const std::vector<Id> frames = pickedFrames(context.document());
    const int shown = std::min(kMostShown, static_cast<int>(frames.size()));
    QPixmap strip(QSize(shown * kSide, kSide) * source->devicePixelRatioF());
    strip.setDevicePixelRatio(source->devicePixelRatioF());
    strip.fill(themeColors().accent);
    QPainter painter(&strip);
    for (int i = 0; i < shown; ++i) {
        const QRect box(i * kSide + 1, 1, kSide - 2, kSide - 2);
        painter.fillRect(box, themeColors().checkerDark);
        context.thumbnails().drawFrame(painter, box, frames[i]);
    }
    painter.end();
    auto* drag = new QDrag(source);
    drag->setMimeData(toMimeData({DragData::Kind::Frames, frames}));
    drag->setPixmap(strip);
    // Above the cursor, because the timeline says below it what the drop will do.
    drag->setHotSpot({0, kSide + 6});
    drag->exec(Qt::CopyAction);
}

Drag dragToDraw(const Document& document, const QRect& picture) {
    const Sheet& shown = *shownSheet(document);
    const Id sheet = shown.id;
    const bool unsliced = shown.frames.size() == 1 && shown.frames.front().rect == picture;
    const auto edit = [=](Project& project, Selection& selection, const Pointer& now) {
        const QRect rect =
            QRect::span(pixelAt(now.pressedAt, picture), pixelAt(now.position, picture));
        if (unsliced) {
            reslice(project, sheet, {.mode = Slicing::Mode::Manual}, {rect});
            selection.pickFrames(sheet, frameIds(*findSheet(project, sheet)));
        } else {
            selection.pickFrames(sheet, {addFrame(project, sheet, rect)});
        }
        return QString();
    };
    return {.name = SheetDragText::tr("Draw Frame"), .edit = edit};
}

Drag dragToMove(const Document& document, const QRect& picture) {
    const std::vector<Id> frames = pickedFrames(document);
    const QRect bounds = boundsOfPicked(document);
    const auto edit = [=](Project& project, Selection&, const Pointer& now) {
        const QPoint by = limitedMovement(bounds, picture, now.travel().toPoint());
        if (!by.isNull()) {
            moveFrames(project, frames, by);
        }
        return QString();
    };
    return {.name = frames.size() == 1 ? SheetDragText::tr("Move Frame")
                                       : SheetDragText::tr("Move Frames"),
            .edit = edit,
            .locksAxis = true};
}

Drag dragToResize(const Frame& frame, Qt::Edges edges, const QRect& picture) {
    const auto edit = [=](Project& project, Selection&, const Pointer& now) {
        const QRect rect = withEdgesMoved(frame.rect, edges, now.travel().toPoint(), picture);
        if (rect != frame.rect) {
            resizeFrame(project, frame.id, rect);
        }
        return QString();
    };
    return {.name = SheetDragText::tr("Resize Frame"), .edit = edit};
}

QPoint movementWithin(const Document& document, const QRect& picture, QPoint wanted) {
    return limitedMovement(boundsOfPicked(document), picture, wanted);
}

} // namespace ks
