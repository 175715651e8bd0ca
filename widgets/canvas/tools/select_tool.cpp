#include "widgets/canvas/tools/select_tool.h"

#include "project/edits/key_group.h"
#include "project/queries/lookup.h"
#include "widgets/canvas/auto_key.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/child_place.h"
#include "widgets/canvas/pieces.h"
#include "widgets/canvas/tools/attachment_guide.h"
#include "widgets/canvas/tools/frame_guides.h"
#include "widgets/common/context/commands.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QToolBar>

#include <algorithm>

namespace ks {
namespace {

constexpr double kPieceTrailOpacity = 0.35;

const AttachNode* attachOf(const Node* node) {
    return node ? std::get_if<AttachNode>(&node->data) : nullptr;
}

QPointF moveChild(Project& project, Id node, QPoint by) {
    return editNodeAs<AttachNode>(project, node).offset += by;
}

/// These have guides of their own, or nothing to do with the sprite's pose.
bool standsApart(const NodeData& data) {
    return std::holds_alternative<AttachNode>(data) || std::holds_alternative<EmitNode>(data) ||
           std::holds_alternative<PathNode>(data) || std::holds_alternative<EventNode>(data);
}

} // namespace

SelectTool::SelectTool(CanvasView& view) : NodeTool(view) {
    connect(&playback(), &Playback::previewChanged, this, [this] { m_isFlightStale = true; });
    connect(&document(), &Document::selectionChanged, this,
            [this] { m_poseState.lastUsed.reset(); });
}

std::optional<Sprite> SelectTool::pickedLead() const {
    const bool isPicked = node() ? !standsApart(node()->data) : playback().autoKeys();
    return animation() && isPicked ? leadSprite(playback()) : std::nullopt;
}

std::optional<TrailGuide> SelectTool::trail() const {
    const std::optional<Sprite> lead = pickedLead();
    if (!lead) {
        return std::nullopt;
    }
    return TrailGuide::of(
        view(), *lead,
        positionTween(node())
            ? node()->id
            : PoseEdit(context(), *lead, TweenProperty::Position).keyer()->tween());
}

std::optional<EmitGuide> SelectTool::emitGuide() {
    const auto* emitter = node() ? std::get_if<EmitNode>(&node()->data) : nullptr;
    if (!emitter) {
        return std::nullopt;
    }
    if (!m_flight || m_flight->node() != node()->id ||
        (m_isFlightStale && !playback().isInHeavyGesture())) {
        m_flight.emplace(context(), node()->id);
        m_isFlightStale = false;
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
    if (attachOf(node())) {
        return playback().autoKeys() ? tr("Drag the child or its handles to set a key. "
                                          "Double-click it to see its keys.")
                                     : tr("Drag the child to move it, the squares to scale it and "
                                          "the arrow to turn it. Double-click edits it in place.");
    }
    if (positionTween(node())) {
        return tr("Drag the sprite to set a key. Drag the trail or its round handles to bend it. "
                  "Double-click a key for a corner or a curve.");
    }
    if (pickedLead()) {
        return playback().autoKeys() ? tr("Move the playhead, then drag the sprite, its squares or "
                                          "its arrow to set a key. Shift on an edge squashes.")
                                     : tr("Drag the sprite, its squares or its arrow to pose it "
                                          "throughout. Turn on Auto-Key to set keys.");
    }
    if (node() && std::holds_alternative<EmitNode>(node()->data)) {
        return tr("Drag the circles for direction and speed, the diamonds for spread and gravity, "
                  "and the square for the area.");
    }
    return tr("Click a sprite to move, turn or scale it. Drop a clip on a sprite to attach it "
              "there. %1 draws a path.")
        .arg(context().commands().keyOf("tool.path"));
}

void SelectTool::addOptions(QToolBar& bar) {
    bar.addAction(makeAutoKeyAction(view()));
    m_title = addTitle(bar, "canvasTitle");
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
    if (lead && (animation() ? pickedLead().has_value() : nudgesFrames())) {
        paintFrameOutline(overlay, *lead, *findFrame(project(), lead->frame), themeColors().accent);
    }
    const std::optional<QPointF> mouse = view().mouse();
    if (const auto hovered = mouse ? spriteAt(context(), *mouse) : std::nullopt) {
        paintFrameOutline(overlay, *hovered, *findFrame(project(), hovered->frame),
                          themeColors().mutedText);
    }
    NodeTool::paint(overlay);
    if (const std::optional<TrailGuide> keyed = trail()) {
        keyed->paint(overlay);
    } else if (const AttachNode* attach = attachOf(node())) {
        paintAttachment(overlay, project(), *attach, motion().trail, pickedChildren(),
                        !document().isInGesture());
    } else if (const std::optional<EmitGuide> guide = emitGuide()) {
        const QColor faint = faded(themeColors().effectNode, kPieceTrailOpacity);
        for (const QPolygonF& trail :
             m_isFlightStale ? std::vector<QPolygonF>() : m_flight->trails()) {
            overlay.thread(trail, faint);
        }
        guide->paint(overlay);
    }
}

std::vector<Handle> SelectTool::handles() {
    std::vector<Handle> handles = NodeTool::handles();
    const auto append = [&handles](std::vector<Handle> more) {
        std::ranges::move(more, std::back_inserter(handles));
    };
    if (const std::optional<Sprite> lead = pickedLead()) {
        if (!playback().isPlaying()) {
            append(PoseGuide(view(), *lead, selection().nodes.size() == 1 ? node() : nullptr,
                             m_poseState)
                       .handles());
        }
        // Where a key and the pivot meet, the one that is being worked on is on top.
        if (const std::optional<TrailGuide> keyed = trail()) {
            const std::vector<Handle> keys = keyed->handles();
            handles.insert(positionTween(node()) && !m_poseState.lastUsed ? handles.end()
                                                                          : handles.begin(),
                           keys.begin(), keys.end());
        }
    } else if (attachOf(node())) {
        const Id id = node()->id;
        const auto add = [&](QPointF at, bool alive, const std::function<Drag()>& grab) {
            handles.push_back({.at = at,
                               .shape = Mark::Circle,
                               .color = themeColors().attachNode,
                               .picked = alive,
                               .grab = [grab](auto) { return grab(); },
                               .doubleClicked = [this, id] { view().childPlace().enter(id); }});
        };
        const std::vector<Sprite> children = pickedChildren();
        for (const Sprite& child : children) {
            add(child.position(), true, [this, child] {
                return PoseEdit(context(), child, TweenProperty::Position).moving();
            });
        }
        if (!children.empty()) {
            append(PoseGuide(view(), children.back(), nullptr, m_poseState).handles());
        } else if (!motion().trail.points.empty()) {
            // Before and after its life, the child can still be moved by where it appears.
            add(motion().trail.points.front().at, false,
                [this, id] { return offsetDragOf(id, motion().toWorld); });
        }
    } else if (const std::optional<EmitGuide> guide = emitGuide()) {
        return guide->handles();
    }
    return handles;
}

Qt::CursorShape SelectTool::cursorAt(QPointF at) {
    return spriteAt(context(), at) ? Qt::SizeAllCursor : Qt::ArrowCursor;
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
    m_poseState.lastUsed.reset();
    if (sprite && sprite->isLead && pickedLead()) {
        return leadDrag(*sprite, modifiers);
    }
    if (const auto keyed = sprite ? std::nullopt : trail()) {
        if (std::optional<Drag> bending = keyed->bendingAt(at)) {
            return std::move(*bending);
        }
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
    if (sprite && sprite->isLead) {
        return leadDrag(*sprite, modifiers);
    }
    pick(sprite ? nodeOf(*sprite) : kNoId, modifiers);
    return sprite && findNode(project(), sprite->attachNode)
               ? PoseEdit(context(), *sprite, TweenProperty::Position).moving()
               : Drag{};
}

Drag SelectTool::leadDrag(const Sprite& lead, Qt::KeyboardModifiers modifiers) {
    // A picked Tween stays picked, because it is what the drag sets a key in.
    const bool hasTween = node() && std::holds_alternative<TweenNode>(node()->data);
    if (!hasTween || modifiers.testFlag(Qt::ControlModifier)) {
        pick(nodeOf(lead) != kNoId ? nodeOf(lead) : animation()->root.id, modifiers);
    }
    return PoseEdit(context(), lead, TweenProperty::Position).moving();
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
    if (!selection().keys.empty()) {
        return {"key.smooth", "key.straighten", {},           "edit.cut",
                "edit.copy",  "edit.paste",     "edit.delete"};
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

Drag SelectTool::offsetDragOf(Id attachNode, const QTransform& mountToWorld) const {
    const auto edit = [=](Project& project, Selection&, const Pointer& now) {
        const QPoint by = localShift(mountToWorld, now.travel()).toPoint();
        return offsetText(moveChild(project, attachNode, by));
    };
    return {.name = tr("Move Attachment"), .edit = edit, .locksAxis = true};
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
    if (command != EditCommand::Delete || selection().keys.empty() || !playback().timeline()) {
        return NodeTool::handleEdit(command);
    }
    const KeyGroup keys(*playback().timeline(), selection().subject, selection().keys);
    const QString name = selection().keys.size() == 1 ? tr("Delete Key") : tr("Delete Keys");
    document().edit(name, [&](Project& project, Selection& selection) {
        keys.remove(project);
        selection.pickNodes(selection.nodes);
    });
    return true;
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
    if (const std::vector<Sprite> children = pickedChildren(); !children.empty()) {
        PoseEdit(context(), children.front(), TweenProperty::Position).nudge(delta);
        return true;
    }
    if (attachOf(node())) {
        const auto move = [id = node()->id, by = localNudge(motion().toWorld, delta)](
                              Project& project) { moveChild(project, id, by); };
        document().edit(tr("Move Attachment"), move, "canvas.nudge");
        return true;
    }
    if (const std::optional<TrailGuide> keyed = trail(); keyed && keyed->nudge(delta)) {
        return true;
    }
    if (const std::optional<EmitGuide> guide = emitGuide()) {
        guide->nudge(document(), delta);
        return true;
    }
    return NodeTool::nudge(delta);
}

} // namespace ks
