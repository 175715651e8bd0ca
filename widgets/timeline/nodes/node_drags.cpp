#include "widgets/timeline/nodes/node_drags.h"

#include "project/edits/own_duration.h"
#include "project/edits/retiming.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/node_style.h"
#include "widgets/timeline/keys/key_drags.h"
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
/// A box catches a key whose centre is this near.
constexpr double kKeyCatch = 4;

/// Selects on the press, so that the drag takes the node along; a click on one of several
/// selected nodes narrows the selection only once it is known not to be a drag.
std::function<void()> pickForDrag(NodeView& view, Id node, const Pointer& press) {
    if (!view.isSelected(node)) {
        view.pick(node, press.modifiers);
        return {};
    }
    return [&view, node, press] { view.pick(node, press.modifiers); };
}

bool isOverOwnRows(const NodeLayout& layout, Id node, double y) {
    const Row& own = *layout.rowOf(node);
    const Row* under = layout.rowAt(y);
    const Id unit = layout.bar(node)->unit;
    return (y > own.top - kRowSlack && y < own.bottom() + kRowSlack) ||
           (under && layout.isWithin(under->id, unit)) || layout.bar(unit)->parent == kNoId;
}

/// The part of a bar that a drag moves.
TimeRange movingSpan(const Bar& bar) {
    const Ticks start = bar.movingStart();
    return {start, std::max(start, bar.cutEnd())};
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
        const Snap snap = view.snapperWithPlayhead(now, targets).snapBar(pointer - grip, length);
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
        const Snapper snapper = view.snapperWithPlayhead(now, targets);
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

Drag NodeDrags::retime(NodeView& view, Id node, const Pointer& press) {
    view.pick(node, {});
    const auto before = view.keptLayout();
    const Ticks start = before->bar(node)->start;
    const Ticks natural = before->paceEnd(*before->bar(node)) - start;
    const double grip = press.x() - view.axis().xOf(start + natural);
    std::vector<Ticks> targets = before->snapTargets(node);
    targets.push_back(start + natural);
    const auto move = [=, &view](const Pointer& now) {
        const Snapper snapper = view.snapperWithPlayhead(now, targets);
        const Snap snap = snapper.snap(view.axis().timeAt(now.x() - grip));
        const Ticks length = std::max(snap.time - start, snapper.grid);
        view.showEdit(tr("Retime Group"), [&](Project& project) {
            retimeNode(project, before->animation(), node, toSeconds(length) / toSeconds(natural));
        });
        view.feedback().guide = snap.guide;
        view.feedback().caption = stretchCaption(view, length, natural);
    };
    return {.move = move};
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
            setMarker(editNodeAs<AttachNode>(project, node), kind, moved);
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
    const auto forEachRowIn = [&view](const QRectF& box, const auto& visit) {
        for (const Row& row : view.nodeLayout().rows()) {
            if (const Bar* bar = view.nodeLayout().bar(row.id);
                bar && row.top < box.bottom() && row.bottom() > box.top()) {
                visit(row, *bar->node);
            }
        }
    };
    const auto keysIn = [&view, forEachRowIn](const QRectF& box) {
        std::vector<KeyRef> keys;
        forEachRowIn(box, [&](const Row& row, const Node& node) {
            const auto* tween = std::get_if<TweenNode>(&node.data);
            for (int key = 0; tween && key < std::ssize(tween->keys); ++key) {
                if (box.adjusted(-kKeyCatch, -kKeyCatch, kKeyCatch, kKeyCatch)
                        .contains(view.nodeGeometry().keyCentre(row, key))) {
                    keys.push_back({row.id, key});
                }
            }
        });
        return keys;
    };
    const std::vector<Id> kept =
        press.holdsShift() || press.holdsControl() ? view.selectedNodes() : std::vector<Id>{};
    const auto selectBars = [&view, forEachRowIn, kept](const QRectF& box) {
        std::vector<Id> nodes = kept;
        forEachRowIn(box, [&](const Row& row, const Node& node) {
            if ((row.folded || node.children.empty()) &&
                view.nodeGeometry().barRect(row).adjusted(-1, 0, 1, 0).intersects(box)) {
                nodes.push_back(row.id);
            }
        });
        view.select(nodes);
    };
    return KeyDrags(view, view).selectByBox(press, keysIn, selectBars);
}

} // namespace ks
