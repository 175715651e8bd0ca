#include "widgets/canvas/canvas_input.h"

#include "project/queries/lookup.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/drops.h"
#include "widgets/canvas/overlay.h"
#include "widgets/canvas/sprites.h"
#include "widgets/canvas/tools/character_tool.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/input/drag_data.h"
#include "widgets/common/input/dragged_effect.h"

#include <QDropEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>

#include <utility>

namespace ks {
namespace {

// In view pixels.
constexpr double kHandleReach = 8;
/// In the world. Of handles that are no further apart, the later one wins.
constexpr double kSamePlace = 0.01;

} // namespace

CanvasInput::CanvasInput(CanvasView& view)
    : QObject(&view), m_view(view), m_drags(view, &view.context().document(),
                                            [&view](QPointF at) { return view.mapToWorld(at); }) {
    view.setMouseTracking(true);
    view.setAcceptDrops(true);
    view.installEventFilter(this);
    connect(&m_drags, &DragRunner::moved, this, [this] {
        m_mouse = m_drags.mouse();
        if (m_view.context().document().isInGesture()) {
            emit edited();
        }
        m_view.refresh();
    });
    connect(&m_drags, &DragRunner::ended, this, &CanvasInput::updateHover);
}

bool CanvasInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        m_mouse = static_cast<QMouseEvent*>(event)->position();
        updateHover();
        return true;
    case QEvent::ContextMenu:
        showMenu(*static_cast<QContextMenuEvent*>(event));
        return true;
    case QEvent::Leave:
        if (!isBusy()) {
            m_mouse.reset();
            updateHover();
        }
        return false;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
            return false;
        }
        escape();
        return true;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        dragOver(*static_cast<QDropEvent*>(event));
        return event->isAccepted();
    case QEvent::DragLeave:
        endDragOver();
        return false;
    default:
        return false;
    }
}

std::optional<QPointF> CanvasInput::restingMouse() const {
    return m_mouse && !isBusy() ? std::optional(m_view.mapToWorld(*m_mouse)) : std::nullopt;
}

std::optional<Handle> CanvasInput::handleAt(QPointF world) const {
    return handleAt(world, m_view.tool().handles());
}

std::optional<Handle> CanvasInput::handleAt(QPointF world,
                                            const std::vector<Handle>& handles) const {
    std::optional<Handle> nearest;
    double reach = m_view.worldDistance(kHandleReach);
    for (const Handle& handle : handles) {
        if (const double distance = QLineF(handle.at, world).length();
            distance <= reach + kSamePlace) {
            reach = distance;
            nearest = handle;
        }
    }
    return nearest;
}

void CanvasInput::press(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton) {
        return;
    }
    m_view.setFocus();
    m_mouse = event.position();
    const QPointF at = m_view.mapToWorld(event.position());
    const std::optional<Handle> handle = handleAt(at);
    if (event.type() == QEvent::MouseButtonDblClick) {
        if (handle && handle->doubleClicked) {
            handle->doubleClicked();
            return;
        }
        if (!handle && m_view.tool().doubleClick(at)) {
            return;
        }
    }
    m_drags.start(event, handle ? handle->grab(event.modifiers())
                                : m_view.tool().press(at, event.modifiers()));
    updateHover();
}

void CanvasInput::showMenu(const QContextMenuEvent& event) {
    const QPointF at = m_view.mapToWorld(event.pos());
    if (const std::optional<Handle> handle = handleAt(at)) {
        // A click on a handle picks it and changes nothing.
        m_drags.click(event.pos(), handle->grab({}));
    } else if (event.reason() == QContextMenuEvent::Mouse) {
        m_view.tool().pickAt(at);
    }
    QMenu* menu = makePopupMenu(&m_view, "canvasMenu");
    for (const QString& id : m_view.tool().menuCommands() + QStringList{QString(), "view.fit"}) {
        if (QAction* action = m_view.context().commands().find(id)) {
            menu->addAction(action);
        } else {
            menu->addSeparator();
        }
    }
    menu->popup(event.globalPos());
}

void CanvasInput::updateHover() {
    m_view.tool().hover();
    if (const std::optional<QPointF> at = restingMouse()) {
        const std::optional<Handle> handle = handleAt(*at);
        m_view.setCursor(handle ? handle->cursor : m_view.tool().cursorAt(*at));
    }
    m_view.refresh();
}

void CanvasInput::escape() {
    if (!m_view.tool().escape()) {
        emit m_view.toolDismissed();
    }
    updateHover();
}

void CanvasInput::dragOver(QDropEvent& event) {
    // Aim at the sprites as they are, not at the draft of the last move.
    endDragOver();
    if (const auto* effect = dynamic_cast<const DraggedEffect*>(event.mimeData())) {
        dragEffectOver(event, *effect);
        return;
    }
    const std::optional<DragData> data = dragDataOf(event.mimeData(), true);
    if (!data) {
        event.ignore();
        return;
    }
    event.setDropAction(Qt::CopyAction);
    event.accept();
    Document& document = m_view.context().document();
    const bool addsState = findCharacter(document.project(), document.selection().subject) &&
                           data->kind != DragData::Kind::Characters;
    const DropPlan plan = addsState ? CharacterTool::planDrop(*data)
                                    : planDrop(m_view, *data, m_view.mapToWorld(event.position()));
    m_mouse = event.position();
    if (event.type() != QEvent::Drop) {
        m_dropReadout = plan.readout;
        m_view.context().playback().setDraft(
            [edit = plan.edit, selection = document.selection()](Project& project) mutable {
                edit(project, selection);
            });
    } else if (!plan.changesProject) {
        document.setSelection(Selection(document.selection()).open(data->ids.front()));
    } else if (document.edit(plan.name, plan.edit)) {
        m_view.setFocus();
        emit edited();
        if (plan.needsRoom) {
            m_view.fit();
        }
        if (plan.fillsSocket) {
            emit m_view.socketFilled();
        } else {
            emit m_view.toolDismissed();
        }
    }
}

void CanvasInput::dragEffectOver(QDropEvent& event, const DraggedEffect& effect) {
    event.setDropAction(Qt::CopyAction);
    event.accept();
    m_mouse = event.position();
    const std::optional<Sprite> lead = leadSprite(m_view.context().playback());
    const QTransform toSprite = lead ? lead->actor.spriteToWorld.inverted() : QTransform();
    const QPoint offset = toSprite.map(m_view.mapToWorld(event.position())).toPoint();
    if (event.type() == QEvent::Drop) {
        effect.addAt(offset);
        m_view.setFocus();
        emit m_view.toolDismissed();
    } else {
        m_dropReadout = tr("Add %1 at %2").arg(effect.name(), offsetText(offset));
    }
}

void CanvasInput::endDragOver() {
    m_dropReadout.reset();
    m_mouse.reset();
    m_view.context().playback().setDraft({});
    m_view.refresh();
}

void CanvasInput::paint(Overlay& overlay, const std::vector<Handle>& handles) {
    const std::optional<QPointF> mouse = restingMouse();
    const std::optional<Handle> hovered = mouse ? handleAt(*mouse, handles) : std::nullopt;
    for (const Handle& handle : handles) {
        overlay.mark(handle.at, handle.shape, handle.color, handle.picked,
                     hovered && hovered->at == handle.at);
    }
    const QString readout = m_dropReadout.value_or(hovered ? hovered->name : m_drags.readout());
    if (m_mouse && !readout.isEmpty()) {
        overlay.label(m_view.mapToWorld(*m_mouse), readout, Qt::white, {16, -14});
    }
}

} // namespace ks
