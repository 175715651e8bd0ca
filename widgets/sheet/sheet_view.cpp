#include "widgets/sheet/sheet_view.h"

#include "editing/document.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/input/pan_zoom.h"
#include "widgets/sheet/sheet_drags.h"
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
    : QWidget(parent), m_context(context), m_panZoom(new PanZoom(this, context.spaceBar())),
      m_drags(*this, &context.document(),
              [this](QPointF at) { return m_panZoom->mapFromView(at); }) {
    setObjectName("sheetView");
    setAccessibleName(tr("Sheet"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(120, 120);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(m_panZoom, &PanZoom::movedByUser, this, [this] { m_keepsFitted = false; });
    connect(&m_drags, &DragRunner::moved, this, [this] {
        m_hovered = kNoId;
        m_context.showHint(hintAt(m_panZoom->mapFromView(m_drags.mouse())));
        update();
    });
    connect(&m_drags, &DragRunner::ended, this, [this] {
        m_band.reset();
        hover(m_drags.mouse());
        update();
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
    if (m_band) {
        drawer.drawBand(*m_band);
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
    Drag drag = dragAt(*event);
    drag.click = [this, point, modifiers = event->modifiers()] {
        const Frame* frame = frameAt(point);
        pickByClick(m_context.document(), frame ? frame->id : kNoId, modifiers);
    };
    m_drags.start(*event, std::move(drag));
}

void SheetView::mouseDoubleClickEvent(QMouseEvent* event) {
    const Frame* frame = frameAt(m_panZoom->mapFromView(event->position()));
    if (frame == nullptr || m_tool != Tool::Select || event->button() != Qt::LeftButton ||
        event->modifiers() != Qt::NoModifier) {
        mousePressEvent(event);
        return;
    }
    const Id clicked = frame->id;
    for (const std::vector<Id>& row : rowsOfFrames(shownSheet(m_context.document())->frames)) {
        if (std::ranges::count(row, clicked) > 0) {
            pickFrames(m_context.document(), row);
        }
    }
    // The row can be dragged away in the same movement.
    m_drags.start(*event, carrying());
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    hover(event->position());
}

Drag SheetView::dragAt(const QMouseEvent& press) {
    const Document& document = m_context.document();
    const QPointF point = m_panZoom->mapFromView(press.position());
    if (const Qt::Edges edges = gripAt(press.position())) {
        return dragToResize(*grippedFrame(), edges, sheetRect());
    }
    if (m_tool == Tool::Frame) {
        return movesFrom(point) ? dragToMove(document, sheetRect())
                                : dragToDraw(document, sheetRect());
    }
    const bool adds = press.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    return !adds && isPicked(frameAt(point)) ? carrying() : selectingByBox(adds);
}

Drag SheetView::carrying() {
    const auto move = [this](const Pointer&) {
        // The system takes the mouse from here on.
        m_drags.cancel();
        dragPickedFramesAway(m_context, this);
    };
    return {.move = move, .threshold = QApplication::startDragDistance()};
}

Drag SheetView::selectingByBox(bool adds) {
    const std::vector<Id> before = pickedFrames(m_context.document());
    const auto move = [this, kept = adds ? before : std::vector<Id>()](const Pointer& now) {
        m_band = QRectF(now.pressedAt, now.position).normalized();
        pickFramesIn(m_context.document(), *m_band, kept);
    };
    return {.move = move,
            .cancel = [this, before] { pickFrames(m_context.document(), before); },
            .threshold = QApplication::startDragDistance()};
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

void SheetView::keyPressEvent(QKeyEvent* event) {
    const bool escapes = event->key() == Qt::Key_Escape;
    if (escapes && m_tool == Tool::Eyedropper) {
        emit pickAbandoned();
    } else if (escapes && !pickedFrames(m_context.document()).empty()) {
        pickFrames(m_context.document(), {});
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SheetView::contextMenuEvent(QContextMenuEvent* event) {
    const Frame* frame = frameAt(m_panZoom->mapFromView(event->pos()));
    if (frame != nullptr && !isPicked(frame)) {
        pickFrames(m_context.document(), {frame->id});
    }
    QMenu* menu = makePopupMenu(this);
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
    const Frame* frame = m_drags.isPressed() && grippedFrame() ? grippedFrame() : frameAt(point);
    QString action =
        tr("Drag a box to select frames. Double-click selects a row, Shift-click a run.");
    if (m_tool == Tool::Frame) {
        action = tr("Drag to draw a frame. Click one, then drag it or its handles.");
    } else if (isPicked(frame) && !m_drags.isPressed()) {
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
