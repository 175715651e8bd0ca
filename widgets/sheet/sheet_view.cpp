#include "widgets/sheet/sheet_view.h"

#include "editing/document.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/input/pan_zoom.h"
#include "widgets/sheet/sheet_painter.h"
#include "widgets/sheet/shown_sheet.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

constexpr int kGripReach = 5;
constexpr int kFitRim = 24;
/// Reshaping is fine work, so it starts sooner than a drag to another panel does.
constexpr int kReshapeDistance = 3;

QPoint pixelUnder(QPointF point) {
    return {static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
}

Qt::CursorShape gripCursor(Qt::Edges edges) {
    if (!edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge)) {
        return Qt::SizeHorCursor;
    }
    if (!edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge)) {
        return Qt::SizeVerCursor;
    }
    return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                       : Qt::SizeBDiagCursor;
}

} // namespace

SheetView::SheetView(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_panZoom(new PanZoom(this, context.spaceBar())) {
    setObjectName("sheetView");
    setAccessibleName(tr("Sheet"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(120, 120);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(m_panZoom, &PanZoom::movedByUser, this, [this] { m_keepsFitted = false; });
    // An undo in the middle of a drag ends its gesture.
    connect(&context.document(), &Document::gestureEnded, this, [this] {
        if (m_press && m_press->drag) {
            m_press.reset();
        }
    });
}

void SheetView::setTool(Tool tool) {
    m_tool = tool;
    setCursor(tool == Tool::Select ? Qt::ArrowCursor : Qt::CrossCursor);
    update();
}

QPointF SheetView::mapFromSheet(QPointF point) const {
    return m_panZoom->mapToView(point);
}

QRect SheetView::sheetRect() const {
    const Sheet* sheet = shownSheet(m_context.document());
    return sheet ? m_context.document().art().value(sheet->id).image.rect() : QRect();
}

void SheetView::zoomToFit() {
    m_keepsFitted = true;
    const QRect sheet = sheetRect();
    if (sheet.isEmpty()) {
        return;
    }
    // Below full size no zoom is crisper than another, so the sheet takes all the room there is.
    const double fitting = std::min((width() - kFitRim) / static_cast<double>(sheet.width()),
                                    (height() - kFitRim) / static_cast<double>(sheet.height())) *
                           devicePixelRatioF();
    m_panZoom->setDeviceZoom(fitting < 1 ? fitting : std::min(std::floor(fitting), 16.0));
    m_panZoom->centreOn(QRectF(sheet).center());
}

void SheetView::zoomBy(int steps) {
    m_keepsFitted = false;
    m_panZoom->zoomBy(steps);
}

void SheetView::zoomToActualSize() {
    m_keepsFitted = false;
    m_panZoom->setDeviceZoom(devicePixelRatioF());
}

void SheetView::refresh() {
    const Sheet* sheet = shownSheet(m_context.document());
    const Id id = sheet ? sheet->id : kNoId;
    if (std::exchange(m_fittedSheet, id) != id || m_keepsFitted) {
        zoomToFit();
    }
    update();
}

bool SheetView::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress;
    if ((isKey || event->type() == QEvent::ShortcutOverride) &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->setAccepted(!isKey || cancel());
        return event->isAccepted();
    }
    if (event->type() == QEvent::Resize && m_keepsFitted) {
        zoomToFit();
    } else if (event->type() == QEvent::Leave) {
        m_hovered = kNoId;
        m_context.showHint({});
        update();
    }
    return QWidget::event(event);
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColors().backdrop);
    const Document& document = m_context.document();
    const Sheet* sheet = shownSheet(document);
    if (sheet == nullptr) {
        return;
    }
    const SheetArt art = document.art().value(sheet->id);
    SheetPainter drawer(painter, m_panZoom->toView(), rect());
    drawer.drawPicture(m_tool == Tool::Eyedropper ? art.source : art.image, m_reduced);
    if (sheet->slicing.mode == Slicing::Mode::Grid && m_tool != Tool::Eyedropper) {
        drawer.drawGrid(art.image.size(), sheet->slicing.grid);
    }
    drawer.drawFrames(*sheet, pickedFrames(document), m_hovered);
    if (const Frame* frame = grippedFrame()) {
        drawer.drawGrips(frame->rect);
    }
    if (m_press && m_press->band) {
        drawer.drawBand(*m_press->band);
    }
}

const Frame* SheetView::frameAt(QPointF point) const {
    const Sheet* sheet = shownSheet(m_context.document());
    if (sheet == nullptr) {
        return nullptr;
    }
    // The smallest wins, or a frame inside another could never be picked.
    const auto area = [](const Frame* frame) { return frame->rect.width() * frame->rect.height(); };
    const Frame* found = nullptr;
    for (const Frame& frame : sheet->frames) {
        if (!frame.missing && frame.rect.contains(pixelUnder(point)) &&
            (!found || area(&frame) <= area(found))) {
            found = &frame;
        }
    }
    return found;
}

bool SheetView::isPicked(const Frame* frame) const {
    return frame != nullptr &&
           std::ranges::count(m_context.document().selection().frames, frame->id) > 0;
}

const Frame* SheetView::grippedFrame() const {
    if (m_tool != Tool::Frame) {
        return nullptr;
    }
    const std::vector<Id> picked = pickedFrames(m_context.document());
    const Frame* frame =
        picked.size() == 1 ? findFrame(m_context.document().project(), picked[0]) : nullptr;
    return frame != nullptr && !frame->missing ? frame : nullptr;
}

Qt::Edges SheetView::gripAt(QPointF inView) const {
    if (const Frame* frame = grippedFrame()) {
        for (const FrameGrip& grip : gripsOf(m_panZoom->toView().mapRect(QRectF(frame->rect)))) {
            const QPointF away = grip.place - inView;
            if (std::max(std::abs(away.x()), std::abs(away.y())) <= kGripReach) {
                return grip.edges;
            }
        }
    }
    return {};
}

bool SheetView::movesFrom(QPointF point) const {
    const Frame* frame = frameAt(point);
    return isPicked(frame) && frame->rect != sheetRect();
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || sheetRect().isEmpty()) {
        return;
    }
    const QPointF point = m_panZoom->mapFromView(event->position());
    if (m_tool == Tool::Eyedropper) {
        pickColor(point);
        return;
    }
    m_press =
        Press{event->position(), point, event->modifiers(), pickedFrames(m_context.document())};
}

void SheetView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    const Frame* frame = m_press ? frameAt(m_press->inSheet) : nullptr;
    if (frame == nullptr || m_tool != Tool::Select || event->modifiers() != Qt::NoModifier) {
        return;
    }
    // The press stays, so that the row can be dragged away in the same movement.
    m_press->selectsRow = true;
    const Id clicked = frame->id;
    for (const std::vector<Id>& row : rowsOfFrames(shownSheet(m_context.document())->frames)) {
        if (std::ranges::count(row, clicked) > 0) {
            pickFrames(m_context.document(), row);
        }
    }
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    const int least = m_tool == Tool::Frame ? kReshapeDistance : QApplication::startDragDistance();
    if (m_press && !m_press->drag &&
        (event->position() - m_press->inView).manhattanLength() >= least) {
        beginDrag();
    }
    if (!m_press) {
        hover(event->position());
    } else if (const SheetDrag drag = m_press->drag) {
        const QPointF point = m_panZoom->mapFromView(event->position());
        if (m_press->band) {
            m_press->band = QRectF(m_press->inSheet, point).normalized();
        }
        drag(point, event->modifiers());
        m_context.showHint(hintAt(point));
        update();
    }
}

void SheetView::beginDrag() {
    Document& document = m_context.document();
    const QPointF start = m_press->inSheet;
    const bool adds = m_press->modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    m_hovered = kNoId;
    if (sheetRect().isEmpty()) {
        m_press.reset();
    } else if (const Qt::Edges edges = gripAt(m_press->inView)) {
        m_press->drag = dragToResize(document, start, sheetRect(), grippedFrame()->id, edges);
    } else if (m_tool == Tool::Frame) {
        m_press->drag = movesFrom(start) ? dragToMove(document, start, sheetRect())
                                         : dragToDraw(document, start, sheetRect());
    } else if (!adds && isPicked(frameAt(start))) {
        m_press.reset();
        dragPickedFramesAway(m_context, this);
    } else {
        m_press->band = QRectF();
        m_press->drag =
            dragToSelect(document, start, adds ? m_press->pickedBefore : std::vector<Id>());
    }
}

void SheetView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_press) {
        return;
    }
    const Press press = *std::exchange(m_press, std::nullopt);
    if (!press.drag && !press.selectsRow) {
        const Frame* frame = frameAt(press.inSheet);
        pickByClick(m_context.document(), frame ? frame->id : kNoId, press.modifiers);
    } else if (press.drag && !press.band) {
        m_context.document().commitGesture();
    }
    hover(event->position());
    update();
}

void SheetView::pickColor(QPointF point) {
    const Document& document = m_context.document();
    const LeanPicture source = document.art().value(shownSheet(document)->id).source;
    const QPoint pixel = pixelUnder(point);
    if (!source.rect().contains(pixel)) {
        return;
    }
    const QColor color = source.copy({pixel, pixel}).pixelColor(0, 0);
    if (color.alpha() == 0) {
        m_context.showStatus(tr("That pixel is transparent already."));
    } else {
        emit colorPicked(color.rgb());
    }
}

bool SheetView::cancel() {
    Document& document = m_context.document();
    if (const std::optional<Press> press = std::exchange(m_press, std::nullopt)) {
        if (press->drag && !press->band) {
            document.cancelGesture();
        }
        pickFrames(document, press->pickedBefore);
        update();
    } else if (m_tool == Tool::Eyedropper) {
        emit pickAbandoned();
    } else if (!pickedFrames(document).empty()) {
        pickFrames(document, {});
    } else {
        return false;
    }
    return true;
}

void SheetView::contextMenuEvent(QContextMenuEvent* event) {
    if (m_press) {
        return;
    }
    const Frame* frame = frameAt(m_panZoom->mapFromView(event->pos()));
    if (frame != nullptr && !isPicked(frame)) {
        pickFrames(m_context.document(), {frame->id});
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

void SheetView::hover(QPointF inView) {
    const QPointF point = m_panZoom->mapFromView(inView);
    const Frame* frame = m_tool == Tool::Eyedropper ? nullptr : frameAt(point);
    const Id hovered = frame ? frame->id : kNoId;
    if (std::exchange(m_hovered, hovered) != hovered) {
        update();
    }
    if (const Qt::Edges edges = gripAt(inView)) {
        setCursor(gripCursor(edges));
    } else if (m_tool == Tool::Select) {
        setCursor(isPicked(frame) ? Qt::OpenHandCursor : Qt::ArrowCursor);
    } else {
        setCursor(m_tool == Tool::Frame && movesFrom(point) ? Qt::SizeAllCursor : Qt::CrossCursor);
    }
    m_context.showHint(hintAt(point));
}

QString SheetView::hintAt(QPointF point) const {
    if (m_tool == Tool::Eyedropper) {
        return tr("Click the colour that should be transparent. Esc cancels.");
    }
    const Frame* frame = m_press && grippedFrame() ? grippedFrame() : frameAt(point);
    QString action =
        tr("Drag a box to select frames. Double-click selects a row, Shift-click a run.");
    if (m_tool == Tool::Frame) {
        action = tr("Drag to draw a frame. Click one, then drag it or its handles.");
    } else if (isPicked(frame) && !m_press) {
        action = tr("Drag the selection to the timeline to make a clip.");
    }
    if (frame == nullptr) {
        return action;
    }
    const QRect& rect = frame->rect;
    return tr("%1: %2 × %3 at %4, %5. %6")
        .arg(frame->name, QString::number(rect.width()), QString::number(rect.height()),
             QString::number(rect.x()), QString::number(rect.y()), action);
}

} // namespace ks
