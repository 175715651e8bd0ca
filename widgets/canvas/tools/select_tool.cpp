#include "widgets/canvas/tools/select_tool.h"

#include "project/edits/key_edits.h"
#include "project/queries/lookup.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/child_place.h"
#include "widgets/canvas/pieces.h"
#include "widgets/canvas/tools/child_handles.h"
#include "widgets/canvas/tools/frame_guides.h"
#include "widgets/common/context/commands.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QToolBar>

#include <algorithm>

namespace ks {
namespace {

/// The arrow of a drifting child shows how far it gets in this many seconds.
constexpr double kDriftArrowSeconds = 0.5;
constexpr float kPieceTrailOpacity = 0.35F;

const AttachNode* attachOf(const Node* node) {
    return node ? std::get_if<AttachNode>(&node->data) : nullptr;
}

QPointF moveChild(Project& project, Id node, QPoint by) {
    return std::get<AttachNode>(editNode(project, node).data).offset += by;
}

QPointF moveKeyValue(TweenKey& key, QPoint by) {
    return {key.value[0] += by.x(), key.value[1] += by.y()};
}

TweenNode& editTween(Project& project, Id node) {
    return std::get<TweenNode>(editNode(project, node).data);
}

/// A released child no longer hangs anywhere, but its own pose tells which way its offset runs.
QTransform offsetSpace(const Sprite& child) {
    return child.actor.state.attached ? child.actor.mountToWorld : child.actor.spriteToWorld;
}

} // namespace

SelectTool::SelectTool(CanvasView& view) : NodeTool(view) {
    connect(&playback(), &Playback::previewChanged, this, [this] { m_flight.reset(); });
}

std::optional<EmitGuide> SelectTool::emitGuide() {
    const auto* emitter = node() ? std::get_if<EmitNode>(&node()->data) : nullptr;
    if (!emitter) {
        return std::nullopt;
    }
    if (!m_flight || m_flight->node() != node()->id) {
        m_flight.emplace(context(), node()->id);
    }
    const std::optional<QTransform> space = m_flight->space();
    if (!space) {
        return std::nullopt;
    }
    EmitGuide guide(view(), node()->id, *emitter, *space, m_guideScale);
    if (!document().isInGesture()) {
        m_guideScale = guide.fitToView();
    }
    return guide;
}

QString SelectTool::hint() {
    if (!playback().stage()) {
        return {};
    }
    if (!animation()) {
        return tr("Drag the sprite to set its offset. Drop a clip on it to attach that. "
                  "Space-drag pans; the wheel zooms.");
    }
    if (path()) {
        return tr("Drag a waypoint, or the round handles to bend the path. Double-click makes a "
                  "corner or a curve. %1 adds waypoints.")
            .arg(context().commands().keyOf("tool.path"));
    }
    if (positionTween(node())) {
        return tr("Drag a key, or drag the sprite to set a key at the playhead.");
    }
    if (attachOf(node())) {
        return tr("Drag the child to move it, the square to scale it and the diamond to turn it. "
                  "Double-click edits it in place.");
    }
    if (node() && std::holds_alternative<EmitNode>(node()->data)) {
        return tr("Drag the circles for direction and speed, the diamonds for spread and gravity, "
                  "and the square for the area.");
    }
    return tr("Click a sprite to pick its node. Drop a clip on a sprite to attach it there. "
              "%1 draws a path.")
        .arg(context().commands().keyOf("tool.path"));
}

void SelectTool::addOptions(QToolBar& bar) {
    m_title = new QLabel(&bar);
    m_title->setObjectName("canvasTitle");
    m_title->setTextFormat(Qt::PlainText);
    m_title->setForegroundRole(QPalette::PlaceholderText);
    m_title->setIndent(8);
    m_title->setMinimumWidth(1);
    bar.addWidget(m_title);
}

void SelectTool::updateOptions() {
    const Id subject = selection().subject;
    const QString kind = animation()        ? tr("Animation: %1")
                         : subject != kNoId ? tr("Clip: %1")
                                            : tr("Frames of %1");
    const QString name = nameOf(project(), subject != kNoId ? subject : selection().sheet);
    m_title->setText(name.isEmpty() ? QString() : kind.arg(name));
}

Id SelectTool::nodeOf(const Sprite& sprite) const {
    Id found = kNoId;
    forEachNode(animation()->root, [&](const Node& candidate) {
        const auto* use = std::get_if<UseNode>(&candidate.data);
        const Animation* used = use ? findAnimation(project(), use->animation) : nullptr;
        const auto accounts = [&](const Node& node) {
            const auto* clip = std::get_if<ClipNode>(&node.data);
            return sprite.isLead ? clip && clip->clip == sprite.clip : node.id == sprite.attachNode;
        };
        if (found == kNoId && accounts(candidate)) {
            found = candidate.id;
        } else if (found == kNoId && used) {
            forEachNode(used->root,
                        [&](const Node& inner) { found = accounts(inner) ? candidate.id : found; });
        }
    });
    const std::optional<Sprite> parent =
        found == kNoId && !sprite.isLead ? parentOf(playback(), sprite) : std::nullopt;
    return parent && !parent->isLead ? nodeOf(*parent) : found;
}

std::vector<Sprite> SelectTool::pickedChildren() const {
    std::vector<Sprite> children = attachOf(node()) ? spritesOf(playback()) : std::vector<Sprite>();
    std::erase_if(children, [this](const Sprite& child) { return child.attachNode != node()->id; });
    return children;
}

void SelectTool::paint(Overlay& overlay) {
    if (!view().scenery().guides && !animation() && !playback().isPlaying()) {
        paintSocketsAndHitboxes(overlay, context());
    }
    const std::optional<Sprite> lead = posedLead(playback());
    if (lead && (animation() ? node() && nodeOf(*lead) == node()->id : nudgesFrames())) {
        paintFrameOutline(overlay, *lead, *findFrame(project(), lead->frame), themeColors().accent);
    }
    const std::optional<QPointF> mouse = view().mouse();
    if (const auto hovered = mouse ? spriteAt(context(), *mouse) : std::nullopt) {
        paintFrameOutline(overlay, *hovered, *findFrame(project(), hovered->frame),
                          themeColors().mutedText);
    }
    NodeTool::paint(overlay);
    if (positionTween(node())) {
        motion().trail.paint(overlay, themeColors().path);
    } else if (const AttachNode* attach = attachOf(node())) {
        paintAttachment(overlay, *attach);
    } else if (const std::optional<EmitGuide> guide = emitGuide()) {
        QColor faint = themeColors().effectNode;
        faint.setAlphaF(kPieceTrailOpacity);
        for (const QPolygonF& trail : m_flight->trails()) {
            overlay.thread(trail, faint);
        }
        guide->paint(overlay);
    }
}

void SelectTool::paintAttachment(Overlay& overlay, const AttachNode& attach) {
    const QColor color = themeColors().attachNode;
    const std::vector<Trail::Point>& points = motion().trail.points;
    motion().trail.paint(overlay, color);
    const auto released = std::ranges::find_if(points, &Trail::Point::drifts);
    if (released != points.end()) {
        overlay.mark(released->at, Mark::Diamond, color);
        overlay.label(released->at, tr("release"), color, {-24, 28});
    }
    for (const Sprite& child : pickedChildren()) {
        const QPointF velocity(child.actor.state.velocity_x, child.actor.state.velocity_y);
        if (const Frame* frame = findFrame(project(), child.frame)) {
            paintFrameOutline(overlay, child, *frame, color);
        }
        if (child.actor.state.attached) {
            const QPointF mount = child.actor.mountToWorld.map(QPointF());
            overlay.line(mount, child.position(), color);
            overlay.mark(mount, Mark::Circle, color);
        } else if (!velocity.isNull()) {
            overlay.arrow(child.position(), child.position() + velocity * kDriftArrowSeconds,
                          color);
        }
        if (!document().isInGesture()) {
            const ks_rect& bounds = child.actor.state.bounds;
            const QString text =
                child.actor.state.attached
                    ? offsetText(attach.offset)
                    : tr("drifts at %1 px/s").arg(qRound(QLineF({}, velocity).length()));
            overlay.label({bounds.left, bounds.top}, text, color, {0, -2});
        }
    }
}

std::vector<Handle> SelectTool::handles() {
    std::vector<Handle> handles = NodeTool::handles();
    if (positionTween(node())) {
        for (int key = 0; key < std::ssize(motion().keys); ++key) {
            handles.push_back({.at = motion().keys[key],
                               .shape = Mark::Diamond,
                               .color = themeColors().path,
                               .picked = key == selection().key,
                               .grab = [this, key](auto) { return keyDrag(key); }});
        }
    } else if (attachOf(node())) {
        const auto add = [&](QPointF at, bool alive, const QTransform& space) {
            handles.push_back(
                {.at = at,
                 .shape = Mark::Circle,
                 .color = themeColors().attachNode,
                 .picked = alive,
                 .grab = [this, id = node()->id, space](auto) { return childDrag(id, space); },
                 .doubleClicked = [this, id = node()->id] { view().childPlace().enter(id); }});
        };
        const std::vector<Sprite> children = pickedChildren();
        for (const Sprite& child : children) {
            add(child.position(), true, offsetSpace(child));
        }
        // Before and after its life, the child can still be moved by where it appears.
        if (handles.empty() && !motion().trail.points.empty()) {
            add(motion().trail.points.front().at, false, motion().toWorld);
        }
        if (!children.empty()) {
            std::ranges::move(scaleAndTurnHandles(view(), children.back()),
                              std::back_inserter(handles));
        }
    } else if (const std::optional<EmitGuide> guide = emitGuide()) {
        return guide->handles();
    }
    return handles;
}

Qt::CursorShape SelectTool::cursorAt(QPointF at) {
    const std::optional<Sprite> sprite = spriteAt(context(), at);
    const bool moves = sprite && (!sprite->isLead || !animation() || positionTween(node()));
    return moves ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

Drag SelectTool::press(QPointF at, Qt::KeyboardModifiers modifiers) {
    const std::optional<Sprite> sprite = spriteAt(context(), at);
    if (!animation()) {
        pickAt(at);
        if (!sprite) {
            return {};
        }
        return offsetDrag(*sprite, framesMovingWith(context(), *sprite, !sprite->isLead));
    }
    if (sprite && sprite->isLead && positionTween(node()) && playback().time() >= motion().start) {
        return keyDrag(-1);
    }
    if (const auto guide = path(); guide && !sprite && guide->segmentAt(at) >= 0) {
        return guide->insertion(guide->segmentAt(at));
    }
    // A picked child can still be dragged through the pieces that cover it.
    const bool onPickedChild = sprite && node() && sprite->attachNode == node()->id;
    if (const Id thrower = onPickedChild ? kNoId : nodeOfPieceAt(view(), at); thrower != kNoId) {
        pick(thrower, modifiers);
        return {};
    }
    pick(sprite ? nodeOf(*sprite) : kNoId, modifiers);
    if (sprite && findNode(project(), sprite->attachNode)) {
        return childDrag(sprite->attachNode, offsetSpace(*sprite));
    }
    return {};
}

void SelectTool::pickAt(QPointF at) {
    const std::optional<Sprite> sprite = spriteAt(context(), at);
    if (!animation() && sprite && sprite->isLead) {
        pickShownStep();
    } else if (const Id thrower = nodeOfPieceAt(view(), at); thrower != kNoId) {
        pick(thrower, {});
    } else if (animation() && sprite) {
        pick(nodeOf(*sprite), {});
    }
}

void SelectTool::pickShownStep() {
    if (selection().subject != kNoId && !playback().isPlaying()) {
        const int shown = playback().currentStep();
        const std::vector<int>& steps = selection().steps;
        document().setSelection(
            Selection(selection())
                .pickSteps(std::ranges::count(steps, shown) > 0 ? steps : std::vector{shown}));
    }
}

QStringList SelectTool::menuCommands() {
    if (!animation()) {
        return {"offset.centre", "offset.bottomCentre", {}, "socket.add"};
    }
    if (attachOf(node())) {
        return {"node.editInPlace", {}, "edit.duplicate", "edit.delete"};
    }
    return node() && !path() ? QStringList{"edit.duplicate", "edit.delete"}
                             : NodeTool::menuCommands();
}

void SelectTool::pick(Id node, Qt::KeyboardModifiers modifiers) {
    std::vector<Id> nodes;
    if (modifiers.testFlag(Qt::ControlModifier)) {
        nodes = selection().nodes;
    }
    if (std::erase(nodes, node) == 0 && node != kNoId) {
        nodes.push_back(node);
    }
    document().setSelection(Selection(selection()).pickNodes(nodes));
}

Drag SelectTool::childDrag(Id attachNode, const QTransform& mountToWorld) const {
    const auto edit = [=](Project& project, Selection&, const Pointer& now) {
        const QPoint by = localShift(mountToWorld, now.travel()).toPoint();
        return offsetText(moveChild(project, attachNode, by));
    };
    return {.name = tr("Move Attachment"), .edit = edit, .locksAxis = true};
}

Drag SelectTool::keyDrag(int key) {
    const Ticks time = playback().time() - motion().start;
    if (key >= 0 && !playback().isPlaying()) {
        playback().seek(motion().start + positionTween(node())->keys[key].time);
    }
    const auto edit = [id = node()->id, toWorld = motion().toWorld, key,
                       time](Project& project, Selection& selection, const Pointer& now) {
        TweenNode& tween = editTween(project, id);
        const int index = key >= 0 ? key : addKey(tween, time);
        selection.pickKey(id, index);
        const QPoint by = localShift(toWorld, now.travel()).toPoint();
        return offsetText(moveKeyValue(tween.keys[index], by));
    };
    return {.name = tr("Move Key"), .edit = edit, .startsAtPress = key >= 0, .locksAxis = true};
}

bool SelectTool::doubleClick(QPointF at) {
    const std::optional<Sprite> sprite = animation() ? spriteAt(context(), at) : std::nullopt;
    if (sprite && findNode(project(), sprite->attachNode)) {
        view().childPlace().enter(sprite->attachNode);
    } else if (sprite) {
        document().setSelection(Selection(selection()).open(sprite->clip));
    }
    return sprite.has_value();
}

bool SelectTool::escape() {
    const Selection bare =
        Selection(selection()).pickSocket({}).pickHitbox({}).pickSteps({}).pickNodes({});
    if (bare == selection() && view().childPlace().isActive()) {
        view().childPlace().leave();
    } else {
        document().setSelection(bare);
    }
    return true;
}

bool SelectTool::handleEdit(EditCommand command) {
    if (command == EditCommand::Delete && positionTween(node()) && selection().key >= 0) {
        const Id id = node()->id;
        document().edit(tr("Delete Key"), [id](Project& project, Selection& selection) {
            deleteKey(editTween(project, id), selection.key);
            selection.pickNodes({id});
        });
        return true;
    }
    return NodeTool::handleEdit(command);
}

bool SelectTool::nudgesFrames() const {
    const Selection::Focus focus = selection().focus;
    return !animation() && (focus == Selection::Focus::Steps || focus == Selection::Focus::Frames);
}

bool SelectTool::nudge(QPoint delta) {
    if (const std::optional<Sprite> lead = posedLead(playback()); lead && nudgesFrames()) {
        nudgeOffsets(context(), *lead, framesMovingWith(context(), *lead, false), delta);
        return true;
    }
    const Id id = node() ? node()->id : kNoId;
    if (attachOf(node())) {
        const std::vector<Sprite> children = pickedChildren();
        const QPoint by =
            localNudge(children.empty() ? motion().toWorld : offsetSpace(children.front()), delta);
        document().edit(
            tr("Move Attachment"), [&](Project& project) { moveChild(project, id, by); },
            "canvas.nudge");
        return true;
    }
    if (const int key = selection().key; key >= 0 && positionTween(node())) {
        const QPoint by = localNudge(motion().toWorld, delta);
        document().edit(
            tr("Move Key"),
            [&](Project& project) { moveKeyValue(editTween(project, id).keys[key], by); },
            "canvas.nudge");
        return true;
    }
    if (const std::optional<EmitGuide> guide = emitGuide()) {
        guide->nudge(document(), delta);
        return true;
    }
    return NodeTool::nudge(delta);
}

} // namespace ks
