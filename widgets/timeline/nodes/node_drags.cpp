#include "widgets/timeline/nodes/node_drags.h"

#include "project/edits/key_edits.h"
#include "project/edits/own_duration.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/node_style.h"
#include "widgets/timeline/layout/film.h"
#include "widgets/timeline/nodes/node_commands.h"
#include "widgets/timeline/nodes/node_drops.h"
#include "widgets/timeline/nodes/node_text.h"
#include "widgets/timeline/nodes/node_view.h"

#include <algorithm>
#include <memory>

namespace ks {
namespace {

/// How far the mouse may stray above or below a row before it has left it.
constexpr double kRowSlack = 7;
constexpr double kMarkerTearOff = 28;

/// Selects on the press, so that the drag takes the node along; a click on one of several
/// selected nodes narrows the selection only once it is known not to be a drag.
std::function<void()> pickForDrag(NodeView& view, Id node, const Pointer& press) {
    if (!view.isSelected(node)) {
        view.pick(node, press.modifiers);
        return {};
    }
    return [&view, node, press] { view.pick(node, press.modifiers); };
}

Snapper snapperFor(const NodeView& view, const Pointer& pointer, std::vector<Ticks> targets) {
    if (const Playback& playback = view.context().playback(); !playback.isPlaying()) {
        targets.push_back(playback.time());
    }
    return view.snapper(pointer, std::move(targets));
}

bool isOverOwnRows(const NodeLayout& layout, Id node, double y) {
    const Row& own = *layout.rowOf(node);
    const Row* under = layout.rowAt(y);
    const Id unit = layout.bar(node)->unit;
    return (y > own.top - kRowSlack && y < own.bottom() + kRowSlack) ||
           (under && layout.isWithin(under->id, unit)) || layout.bar(unit)->parent == kNoId;
}

/// The part of a bar that a drag moves: a Delayed itself stays, and what it holds slides.
TimeRange movingSpan(const Bar& bar) {
    const auto* delay = std::get_if<DelayedNode>(&bar.node->data);
    const Ticks start = addTicks(bar.start, delay ? delay->wait : 0);
    return {start, std::max(start, std::min(bar.shownEnd(), bar.cutOff))};
}

/// A drop that moves the node to wherever the drag last set `landing`, if anywhere.
std::function<void()> relocation(NodeView& view, Id node,
                                 const std::shared_ptr<std::optional<NodeDrop>>& landing) {
    return [&view, node, landing] {
        if (const std::optional<NodeDrop>& drop = *landing) {
            view.context().document().edit(NodeDrops::editName(*drop), [&](Project& project) {
                moveNode(project, view.nodeLayout().animation(), node, drop->where);
            });
        }
    };
}

} // namespace

void NodeDrags::slide(NodeView& view, const NodeLayout& before, const std::vector<Id>& nodes,
                      Id grabbed, Ticks by, bool mayFollow) {
    const Ticks start = movingSpan(*before.bar(grabbed)).start + by;
    const Id leader =
        mayFollow && nodes.size() == 1 ? neighbourEndingAt(before, grabbed, start) : kNoId;
    if (leader != kNoId) {
        const NodeDrop drop{{Placement::Relation::After, leader}, start};
        view.showEdit(NodeDrops::editName(drop), [&](Project& project) {
            moveNode(project, before.animation(), grabbed, drop.where);
        });
        view.feedback().caption = NodeDrops::describe(view, before, drop);
        return;
    }
    view.showEdit(nodes.size() > 1
                      ? tr("Slide Nodes")
                      : tr("Slide %1").arg(nodeStyle(before.bar(grabbed)->node->data).name),
                  [&](Project& project) { slideTogether(project, before, nodes, by); });
    const Bar* slid = view.nodeLayout().bar(grabbed);
    view.feedback().caption =
        tr("Starts at %1").arg(view.timeText(slid ? movingSpan(*slid).start : start));
}

Drag NodeDrags::moveBar(NodeView& view, Id node, const Pointer& press) {
    const std::function<void()> click = pickForDrag(view, node, press);
    const auto before = view.keptLayout();
    const std::vector<Id> nodes = view.selectedNodes();
    const TimeRange span = movingSpan(*before->bar(node));
    const bool runs = span.start != kEndless;
    const Ticks length = span.end == kEndless ? kEndless : span.end - span.start;
    const Ticks grip = runs ? view.axis().timeAt(press.x()) - span.start : 0;
    const std::vector<Ticks> targets = before->snapTargets(node);
    const auto landing = std::make_shared<std::optional<NodeDrop>>();

    const auto move = [=, &view](const Pointer& now) {
        const Ticks pointer = view.axis().timeAt(now.x());
        const Snap snap = snapperFor(view, now, targets).snapBar(pointer - grip, length);
        landing->reset();
        if (nodes.size() > 1 || now.holdsShift() || isOverOwnRows(*before, node, now.y())) {
            if (runs) {
                slide(view, *before, nodes, node, snap.time - span.start, snap.guide == snap.time);
                view.feedback().guide = snap.guide;
            }
            return;
        }
        *landing = dropOnBars(*before, now.y(), pointer, snap.time);
        view.showEdit(NodeDrops::editName(**landing), [](Project&) {});
        NodeDrops::show(view, *before, **landing, length,
                        nodeStyle(before->bar(node)->node->data).color);
        if ((*landing)->start == snap.time && snap.guide) {
            view.feedback().guide = snap.guide;
        }
    };
    return {.move = move, .drop = relocation(view, node, landing), .click = click};
}

Drag NodeDrags::moveRow(NodeView& view, Id node, const Pointer& press) {
    const std::function<void()> click = pickForDrag(view, node, press);
    const auto before = view.keptLayout();
    const Ticks start = movingSpan(*before->bar(before->bar(node)->unit)).start;
    const auto landing = std::make_shared<std::optional<NodeDrop>>();
    const auto move = [=, &view](const Pointer& now) {
        landing->reset();
        if (!isOverOwnRows(*before, node, now.y())) {
            *landing = dropOnNames(*before, now.y(), start == kEndless ? 0 : start);
            NodeDrops::show(view, *before, **landing, 0, {});
        }
    };
    return {.move = move, .drop = relocation(view, node, landing), .click = click};
}

Drag NodeDrags::trim(NodeView& view, Id node, const Pointer& press) {
    view.pick(node, {});
    const auto before = view.keptLayout();
    // The end of a Delayed is the end of what it holds.
    const Bar* bar = before->bar(node);
    while (std::holds_alternative<DelayedNode>(bar->node->data) && !bar->node->children.empty()) {
        bar = before->bar(bar->node->children.front().id);
    }
    const bool timed =
        std::holds_alternative<TimedNode>(bar->node->data) && !bar->node->children.empty();
    const Bar* content = timed ? before->bar(bar->node->children.front().id) : bar;
    const Ticks ownEnd = content->end();
    const QString name = nodeStyle(content->node->data).name;
    const QRectF rect = view.nodeGeometry().barRect(*before->rowOf(node));
    const double grip = view.nodeGeometry().looksEndless(*bar) ? 0 : press.x() - rect.right();
    std::vector<Ticks> targets = before->snapTargets(node);
    targets.push_back(ownEnd);
    // Unless something else cuts it off, the end of such a bar is its own duration.
    const bool setsDuration = hasOwnDuration(bar->node->data) && bar->end() <= bar->cutOff;
    // An Emit of no length is a burst, but its Repeat would then run without any end.
    const bool mayBeInstant = setsDuration && std::holds_alternative<EmitNode>(bar->node->data) &&
                              (bar->repeatsEvery == 0 || bar->repeatsEvery > bar->length);

    const auto move = [=, &view](const Pointer& now) {
        const Snapper snapper = snapperFor(view, now, targets);
        const Snap snap = snapper.snap(view.axis().timeAt(now.x() - grip));
        const bool endless =
            ownEnd == kEndless && now.x() > view.axis().right() - NodeGeometry::kEndlessTip;
        const Ticks length =
            endless ? kEndless : std::max(snap.time - bar->start, mayBeInstant ? 0 : snapper.grid);
        const bool stretches = now.holdsShift() || setsDuration;
        view.showEdit(stretches ? tr("Stretch %1").arg(name) : tr("Trim %1").arg(name),
                      [&](Project& project) {
                          (stretches ? stretchNode : trimNode)(project, before->animation(),
                                                               bar->node->id, length);
                      });
        view.feedback().guide = endless ? std::nullopt : snap.guide;
        const Bar* changed = view.nodeLayout().bar(bar->node->id);
        view.feedback().caption =
            endless       ? tr("For ever")
            : length == 0 ? tr("All at once")
            : stretches   ? tr("Lasts %1")
                              .arg(view.timeText(
                                  changed && !timed
                                      ? std::min(changed->length, changed->cutOff - changed->start)
                                      : length))
            : length == content->length ? tr("Its own length")
                                        : tr("Timed: %1").arg(view.timeText(length));
    };
    return {.move = move, .scrolls = ownEnd != kEndless};
}

Drag NodeDrags::moveKey(NodeView& view, Id node, int key) {
    Document& document = view.context().document();
    document.setSelection(Selection(document.selection()).pickKey(node, key));
    const Ticks start = view.nodeLayout().bar(node)->start;
    const std::vector<Ticks> targets = view.nodeLayout().snapTargets(node);
    const auto move = [=, &view](const Pointer& now) {
        const Snap snap =
            snapperFor(view, now, targets).snap(std::max(view.axis().timeAt(now.x()), start));
        const Ticks time = std::max<Ticks>(snap.time - start, 0);
        view.showEdit(tr("Move Key"), [&](Project& project, Selection& selection) {
            selection.pickKey(
                node, ks::moveKey(std::get<TweenNode>(editNode(project, node).data), key, time));
        });
        view.feedback().guide = snap.guide;
        view.feedback().caption = view.timeText(start + time);
    };
    // A paused playhead goes to the key, so that the canvas shows its value.
    const auto show = [&view, node, start] {
        const int picked = view.selectedKey(node);
        if (Playback& playback = view.context().playback(); picked >= 0 && !playback.isPlaying()) {
            const Node& tween = *view.nodeLayout().bar(node)->node;
            playback.seek(addTicks(start, std::get<TweenNode>(tween.data).keys[picked].time));
        }
    };
    return {.move = move, .drop = show, .click = show};
}

Drag NodeDrags::moveMarker(NodeView& view, Id node, MarkerKind kind, const Pointer& press) {
    view.pickMarker(node, kind);
    const auto before = view.keptLayout();
    const Bar& bar = *before->bar(node);
    const Row row = *before->rowOf(node);
    const std::optional<Ticks> placed = before->markerTime(bar, kind);
    const std::optional<Marker> marker = markerOf(std::get<AttachNode>(bar.node->data), kind);
    const double grip = placed ? press.x() - view.axis().xOf(*placed) : 0;

    const auto move = [=, &view](const Pointer& now) {
        const Bar& attach = *before->bar(node);
        const Ticks wanted = view.axis().timeAt(now.x() - grip);
        std::optional<Marker> moved =
            Film(before->timeline(), *attach.node).markerNear(wanted - attach.start);
        if (moved->unit == Marker::Unit::Time || (marker && marker->unit == Marker::Unit::Time)) {
            const Ticks time = view.snapper(now, {}).snap(wanted).time - attach.start;
            moved = Marker{Marker::Unit::Time, std::clamp<Ticks>(time, 0, attach.shownLength)};
        }
        if (now.y() < row.top - kMarkerTearOff || now.y() > row.bottom() + kMarkerTearOff) {
            moved.reset();
        }
        view.showEdit(NodeCommands::markerEditName(kind, moved.has_value()), [&](Project& project) {
            setMarker(std::get<AttachNode>(editNode(project, node).data), kind, moved);
        });
        view.feedback().caption = !moved ? tr("Remove the marker")
                                  : moved->unit == Marker::Unit::Frame
                                      ? tr("Frame %1").arg(moved->at)
                                      : view.timeText(moved->at);
        view.commands().previewMarker(node, kind);
    };
    return {.move = move, .click = [&view, node, kind, marker] {
                if (!marker) {
                    view.commands().addMarker(node, kind, std::nullopt);
                }
                view.commands().previewMarker(node, kind);
            }};
}

Drag NodeDrags::selectByBox(NodeView& view, const Pointer& press) {
    const std::vector<Id> before = view.selectedNodes();
    const std::vector<Id> kept =
        press.holdsShift() || press.holdsControl() ? before : std::vector<Id>{};
    const Ticks from = view.axis().timeAt(press.x());
    const auto move = [=, &view](const Pointer& now) {
        const QRectF box =
            QRectF(QPointF(view.axis().xOf(from), press.y()), now.position).normalized();
        const NodeLayout& layout = view.nodeLayout();
        std::vector<Id> nodes = kept;
        for (const Id node : layout.solidBars()) {
            const QRectF rect =
                view.nodeGeometry().barRect(*layout.rowOf(node)).adjusted(-1, 0, 1, 0);
            if (rect.intersects(box.adjusted(0, 0, 1, 1)) &&
                std::ranges::find(kept, node) == kept.end()) {
                nodes.push_back(node);
            }
        }
        view.select(nodes);
        view.feedback().box = box;
    };
    return {.move = move,
            .click = [&view, kept] { view.select(kept); },
            .cancel = [&view, before] { view.select(before); }};
}

} // namespace ks
