#include "widgets/canvas/tools/hitbox_tool.h"

#include "project/edits/socket_edits.h"
#include "project/queries/lookup.h"
#include "project/support/free_names.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/name_editor.h"
#include "widgets/canvas/tools/frame_guides.h"
#include "widgets/theme/theme.h"

#include <QToolBar>

#include <algorithm>

namespace ks {
namespace {

constexpr int kHitboxGroup = 59;
constexpr Qt::Edges kAllEdges = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;

/// Between two corners that lie on the lines between pixels; at least one pixel each way.
QRect rectBetween(QPoint a, QPoint b) {
    return {std::min(a.x(), b.x()), std::min(a.y(), b.y()), std::max(1, std::abs(a.x() - b.x())),
            std::max(1, std::abs(a.y() - b.y()))};
}

QRect withEdgesMoved(const QRect& rect, Qt::Edges edges, QPoint by) {
    const auto shift = [&](Qt::Edge across, Qt::Edge down) {
        return QPoint(edges.testFlag(across) ? by.x() : 0, edges.testFlag(down) ? by.y() : 0);
    };
    return rectBetween(rect.topLeft() + shift(Qt::LeftEdge, Qt::TopEdge),
                       rect.bottomRight() + QPoint(1, 1) + shift(Qt::RightEdge, Qt::BottomEdge));
}

QString rectText(const QRect& rect) {
    return QString("%1,%2  %3\u00d7%4")
        .arg(rect.x())
        .arg(rect.y())
        .arg(rect.width())
        .arg(rect.height());
}

/// The cursor for pulling along `way`, as it lies on the screen.
Qt::CursorShape resizeCursor(QPointF way) {
    if (std::abs(way.x()) > 2 * std::abs(way.y())) {
        return Qt::SizeHorCursor;
    }
    if (std::abs(way.y()) > 2 * std::abs(way.x())) {
        return Qt::SizeVerCursor;
    }
    return way.x() * way.y() > 0 ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

} // namespace

const Hitbox* HitboxTool::picked() const {
    const Frame* frame = findFrame(project(), playback().currentFrame());
    return frame ? findHitbox(*frame, selection().hitbox) : nullptr;
}

std::vector<Id> HitboxTool::editedFrames() const {
    return framesMovingWith(context(), *posedLead(playback()), false);
}

const Hitbox* HitboxTool::hitboxAt(QPointF at) const {
    const std::optional<Sprite> sprite = posedLead(playback());
    if (!sprite) {
        return nullptr;
    }
    const auto area = [](const Hitbox& box) {
        return double(box.rect.width()) * box.rect.height();
    };
    const Hitbox* smallest = nullptr;
    for (const Hitbox& hitbox : findFrame(project(), sprite->frame)->hitboxes) {
        if (QRectF(hitbox.rect).contains(sprite->toFrame(at)) &&
            (!smallest || area(hitbox) <= area(*smallest))) {
            smallest = &hitbox;
        }
    }
    return smallest;
}

QString HitboxTool::hint() {
    if (playback().currentFrame() == kNoId) {
        return tr("Open a clip to draw hitboxes on its frames.");
    }
    if (picked()) {
        return tr("Drag it or its handles. %1 renames it. Drag outside it, or with Ctrl, to draw "
                  "another.")
            .arg(context().commands().keyOf("edit.rename"));
    }
    if (playback().isPlaying()) {
        return tr("Drag to draw a hitbox on every frame. Pause to draw on one.");
    }
    return selection().hitbox.isEmpty()
               ? tr("Drag to draw a hitbox on this frame.")
               : tr("This frame has no \"%1\". Drag to draw it.").arg(selection().hitbox);
}

void HitboxTool::addOptions(QToolBar& bar) {
    const auto add = [&](const QString& id, const QString& text, const QString& shortcut,
                         const QString& icon, const QString& tip,
                         const std::function<void()>& run) {
        bar.addAction(
            addCommand({{id, text, Menu::Clip, kHitboxGroup, shortcut, icon, tip, tr("&Hitbox")},
                        [this] { return picked() && playback().poses().size() > 1; },
                        run}));
    };
    add("hitbox.copyToNext", tr("Copy to &Next Frame"), "Shift+H", "step-forward",
        tr("Copy the hitbox to the next frame and go there."), [this] {
            const ShownPose next = nextPose(playback());
            copyTo({next.frame});
            goToPose(context(), next);
        });
    add("hitbox.copyToAll", tr("Copy to &All Frames"), {}, "duplicate",
        tr("Copy the hitbox to the picked frames, or else to every frame of the clip."),
        [this] { copyTo(framesToCopyTo(context())); });
}

QStringList HitboxTool::menuCommands() {
    return picked() ? QStringList{"hitbox.copyToNext",
                                  "hitbox.copyToAll",
                                  {},
                                  "edit.rename",
                                  "edit.delete"}
                    : QStringList();
}

void HitboxTool::pickAt(QPointF at) {
    const Hitbox* hitbox = hitboxAt(at);
    document().setSelection(Selection(selection()).pickHitbox(hitbox ? hitbox->name : QString()));
}

void HitboxTool::copyTo(const std::vector<Id>& frames) {
    const Id from = playback().currentFrame();
    const QString name = selection().hitbox;
    if (document().edit(tr("Copy Hitbox"),
                        [&](Project& project) { copyHitboxes(project, from, frames, name); }) &&
        frames.size() > 1) {
        context().showStatus(
            tr("\"%1\" is now on %n frames.", nullptr, static_cast<int>(frames.size())).arg(name));
    }
}

void HitboxTool::paint(Overlay& overlay) {
    const std::optional<Sprite> sprite = posedLead(playback());
    if (!sprite) {
        return;
    }
    const Frame& frame = *findFrame(project(), sprite->frame);
    const QTransform& toWorld = sprite->actor.frameToWorld;
    paintFrameOutline(overlay, *sprite, frame, themeColors().mutedText);
    for (const Hitbox& hitbox : frame.hitboxes) {
        overlay.box(hitbox.rect, toWorld, themeColors().hitbox, &hitbox == picked() ? 0.28 : 0.1);
        overlay.label(toWorld.mapRect(QRectF(hitbox.rect)).topLeft(), hitbox.name,
                      themeColors().hitbox, {0, -6});
    }
}

std::vector<Handle> HitboxTool::handles() {
    std::vector<Handle> handles;
    const Hitbox* hitbox = picked();
    if (!hitbox) {
        return handles;
    }
    const Sprite sprite = *posedLead(playback());
    const QRectF rect = hitbox->rect;
    for (const QPoint side : {QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0),
                              QPoint(-1, -1), QPoint(1, -1), QPoint(-1, 1), QPoint(1, 1)}) {
        Qt::Edges edges;
        edges.setFlag(Qt::LeftEdge, side.x() < 0).setFlag(Qt::RightEdge, side.x() > 0);
        edges.setFlag(Qt::TopEdge, side.y() < 0).setFlag(Qt::BottomEdge, side.y() > 0);
        const QPointF reach(side.x() * rect.width() / 2, side.y() * rect.height() / 2);
        handles.push_back({.at = sprite.fromFrame(rect.center() + reach),
                           .color = themeColors().hitbox,
                           .cursor = resizeCursor(sprite.fromFrame(side) - sprite.fromFrame({})),
                           .grab = [this, sprite, box = *hitbox, edges](auto) {
                               return reshaping(sprite, box, edges);
                           }});
    }
    return handles;
}

Qt::CursorShape HitboxTool::cursorAt(QPointF at) {
    return hitboxAt(at) ? Qt::SizeAllCursor : Qt::CrossCursor;
}

Drag HitboxTool::press(QPointF at, Qt::KeyboardModifiers modifiers) {
    const std::optional<Sprite> sprite = posedLead(playback());
    if (!sprite) {
        return {};
    }
    const Hitbox* hitbox = modifiers.testFlag(Qt::ControlModifier) ? nullptr : hitboxAt(at);
    return hitbox ? reshaping(*sprite, *hitbox, kAllEdges) : drawing(*sprite);
}

Drag HitboxTool::reshaping(const Sprite& sprite, const Hitbox& hitbox, Qt::Edges edges) const {
    const auto edit = [=, frames = editedFrames()](Project& project, Selection& selection,
                                                   const Pointer& now) {
        const QPoint by = localShift(sprite.actor.frameToWorld, now.travel()).toPoint();
        changeHitbox(project, frames, hitbox.name,
                     [&](Hitbox& each) { each.rect = withEdgesMoved(each.rect, edges, by); });
        selection.pickHitbox(hitbox.name);
        return now.moved ? rectText(withEdgesMoved(hitbox.rect, edges, by)) : QString();
    };
    return {.name = edges == kAllEdges ? tr("Move Hitbox") : tr("Resize Hitbox"),
            .edit = edit,
            .startsAtPress = true,
            .locksAxis = true};
}

/// A name that is picked but missing here is drawn again; otherwise the artist names the new one.
Drag HitboxTool::drawing(const Sprite& sprite) {
    const bool isNew = picked() || selection().hitbox.isEmpty();
    const QString name =
        isNew ? FreeNames(hitboxNames(project())).take("hitbox") : selection().hitbox;
    const auto edit = [=, frames = editedFrames()](Project& project, Selection& selection,
                                                   const Pointer& now) {
        const QRect rect = rectBetween(sprite.toFrame(now.pressedAt).toPoint(),
                                       sprite.toFrame(now.position).toPoint());
        setHitbox(project, {sprite.frame}, {name, rect});
        copyHitboxes(project, sprite.frame, frames, name);
        selection.pickHitbox(name);
        return rectText(rect);
    };
    const auto askForName = [this] { rename(); };
    return {.name = tr("Draw Hitbox"),
            .edit = edit,
            .drop = isNew ? askForName : std::function<void()>(),
            .click = [this] { document().setSelection(Selection(selection()).pickHitbox({})); }};
}

bool HitboxTool::doubleClick(QPointF at) {
    const bool onPicked = picked() && hitboxAt(at) == picked();
    if (onPicked) {
        rename();
    }
    return onPicked;
}

void HitboxTool::rename() {
    if (!picked()) {
        return;
    }
    const Sprite sprite = *posedLead(playback());
    const QPointF corner = sprite.actor.frameToWorld.mapRect(QRectF(picked()->rect)).topLeft();
    const auto apply = [this, frame = sprite.frame, from = picked()->name](const QString& to) {
        document().edit(tr("Rename Hitbox"), [&](Project& project, Selection& selection) {
            const Sheet* sheet = findSheetOfFrame(project, frame);
            renameHitbox(project, sheet ? frameIds(*sheet) : std::vector<Id>(), from, to);
            selection.pickHitbox(to);
        });
    };
    openNameEditor(view(), view().mapFromWorld(corner) - QPointF(8, -3), picked()->name, apply);
}

bool HitboxTool::handleEdit(EditCommand command) {
    const QString name = selection().hitbox;
    if (selection().focus != Selection::Focus::Hitbox) {
        return false;
    }
    if (command == EditCommand::Rename) {
        rename();
    }
    if (picked() && command == EditCommand::Delete) {
        const std::vector<Id> frames = editedFrames();
        document().edit(tr("Delete Hitbox"),
                        [&](Project& project) { removeHitbox(project, frames, name); });
    }
    // With a hitbox in mind, no key may fall through to the steps or the clip.
    return command != EditCommand::SelectAll;
}

bool HitboxTool::nudge(QPoint delta) {
    if (!picked()) {
        return false;
    }
    const Sprite sprite = *posedLead(playback());
    const QPoint by = localNudge(sprite.actor.frameToWorld, delta);
    const auto move = [by, frames = editedFrames(), name = picked()->name](Project& project) {
        changeHitbox(project, frames, name, [by](Hitbox& moved) { moved.rect.translate(by); });
    };
    document().edit(tr("Move Hitbox"), move, nudgeKey(playback()));
    return true;
}

} // namespace ks
