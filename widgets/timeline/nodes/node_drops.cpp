#include "widgets/timeline/nodes/node_drops.h"

#include "project/edits/clip_edits.h"
#include "project/edits/copies.h"
#include "project/edits/emit_edits.h"
#include "project/edits/node_defaults.h"
#include "project/edits/node_tree.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/input/drag_data.h"
#include "widgets/common/look/node_style.h"
#include "widgets/timeline/nodes/node_commands.h"
#include "widgets/timeline/nodes/node_menus.h"
#include "widgets/timeline/nodes/node_text.h"
#include "widgets/timeline/nodes/node_view.h"

#include <algorithm>

namespace ks {
namespace {

constexpr auto kNodesMimeType = "application/x-kinesprite-nodes";
constexpr auto kPaletteMimeType = "application/x-kinesprite-new-node";
constexpr double kGhostHeight = 18;
/// A drop this near to the edge of an Emit's row goes between the rows.
constexpr double kRowRim = 4;

/// Frames first become a clip, which is added to the project.
std::vector<Id> droppedPlayables(Project& project, const DragData& data) {
    return data.kind == DragData::Kind::Frames ? std::vector{addClip(project, {}, data.ids)}
                                               : data.ids;
}

std::vector<Node> nodesPlaying(Project& project, const DragData& data, bool attaches) {
    std::vector<Node> nodes;
    for (const Id id : droppedPlayables(project, data)) {
        nodes.push_back(
            {.id = project.takeId(),
             .data = attaches ? NodeData(attachingNode(project, id)) : playingNode(project, id)});
    }
    return nodes;
}

/// A bar is known by what it plays rather than by the Timed and Delayed around that.
const Node& contentOf(const Node& node) {
    return trimsOrSlides(node.data) && !node.children.empty() ? contentOf(node.children.front())
                                                              : node;
}

} // namespace

QMimeData* NodeDrops::toMimeData(const Project& project, const std::vector<Node>& nodes) {
    auto* mime = new QMimeData;
    mime->setData(kNodesMimeType, copyOfNodes(project, nodes));
    return mime;
}

QMimeData* NodeDrops::toMimeData(const Project& project, const NodeData& kind) {
    QMimeData* mime = toMimeData(project, std::vector<Node>{{.data = kind}});
    mime->setData(kPaletteMimeType, "1");
    return mime;
}

bool NodeDrops::hasNodes(const QMimeData* mime) {
    return mime && mime->hasFormat(kNodesMimeType);
}

std::vector<Node> NodeDrops::nodesOf(Project& project, const QMimeData& mime) {
    return pasteNodes(project, mime.data(kNodesMimeType));
}

QString NodeDrops::editName(const NodeDrop& drop) {
    switch (drop.where.relation) {
    case Placement::Relation::After:
    case Placement::Relation::Before:
        return tr("Put in Sequence");
    case Placement::Relation::Inside:
        return tr("Move into Container");
    default:
        return tr("Run Alongside");
    }
}

QString NodeDrops::describe(const NodeView& view, const NodeLayout& layout, const NodeDrop& drop) {
    const Bar* anchor = layout.bar(drop.where.anchor);
    const QString name =
        anchor ? NodeText::title(layout.project(), contentOf(*anchor->node)) : QString();
    switch (drop.where.relation) {
    case Placement::Relation::After:
        return tr("After %1 (Sequential)").arg(name);
    case Placement::Relation::Before:
        return tr("Before %1 (Sequential)").arg(name);
    case Placement::Relation::Inside:
        return tr("Into %1").arg(name);
    default:
        return drop.start == 0 ? tr("Alongside (Composite)")
                               : tr("Alongside, at %1").arg(view.timeText(drop.start));
    }
}

void NodeDrops::show(NodeView& view, const NodeLayout& layout, const NodeDrop& drop, Ticks length,
                     const QColor& color) {
    const TimeAxis& axis = view.axis();
    DragFeedback& feedback = view.feedback();
    feedback.caption = describe(view, layout, drop);
    if (drop.onNewRow) {
        feedback.insertion = {4, drop.y, axis.right(), drop.y};
    } else if (const Row* row = layout.rowOf(drop.where.anchor)) {
        feedback.box = QRectF(0, row->top, axis.left(), row->height);
        feedback.guide = drop.start;
    }
    if (color.isValid()) {
        const double left = std::max(axis.xOf(drop.start), axis.left());
        const double right = std::min(axis.xOf(addTicks(drop.start, length)), axis.right() - 4);
        const double top = drop.y < layout.height() ? drop.y - kGhostHeight / 2 : drop.y + 3;
        feedback.ghost = QRectF(left, top, std::max(right - left, 8.0), kGhostHeight).toRect();
        feedback.ghostColor = color;
    }
}

std::function<void()> NodeDrops::offerToEmitter(NodeView& view, const DragData& data,
                                                const Pointer& pointer) {
    const NodeLayout& layout = view.nodeLayout();
    const Row* row = layout.rowAt(pointer.y());
    const Bar* bar = row ? layout.bar(row->id) : nullptr;
    const auto* emitter = bar ? std::get_if<EmitNode>(&bar->node->data) : nullptr;
    if (!emitter || pointer.y() < row->top + kRowRim || pointer.y() > row->bottom() - kRowRim) {
        return {};
    }
    view.feedback().box = QRectF(0, row->top, view.axis().right(), row->height);
    view.feedback().caption = pointer.holdsShift()
                                  ? tr("Some of the pieces play this")
                                  : tr("The pieces play this. Shift adds it to what they play.");
    const std::vector<Id> kept = pointer.holdsShift() ? emitter->plays : std::vector<Id>();
    return [&view, data, kept, node = row->id] {
        view.context().document().edit(tr("Set What Pieces Play"),
                                       [&](Project& project, Selection& selection) {
                                           std::vector<Id> plays = kept;
                                           for (const Id id : droppedPlayables(project, data)) {
                                               if (std::ranges::count(plays, id) == 0) {
                                                   plays.push_back(id);
                                               }
                                           }
                                           setPiecesPlay(project, node, plays);
                                           selection.pickNodes({node});
                                       });
    };
}

std::function<void()> NodeDrops::offer(NodeView& view, const QMimeData& mime,
                                       const Pointer& pointer) {
    const std::optional<DragData> data = dragDataOf(&mime);
    if (!data && !hasNodes(&mime)) {
        return {};
    }
    if (std::function<void()> drop = data ? offerToEmitter(view, *data, pointer) : nullptr) {
        return drop;
    }
    const NodeCommands::Maker make = [data, &mime,
                                      attaches = pointer.holdsShift()](Project& project) {
        return data ? nodesPlaying(project, *data, attaches) : nodesOf(project, mime);
    };
    const NodeLayout& layout = view.nodeLayout();
    Project trial = view.context().document().project();
    std::vector<Node> nodes;
    try {
        nodes = make(trial);
    } catch (const Error& error) {
        view.context().showStatus(error.message());
    }
    if (nodes.empty()) {
        return {};
    }

    const TimeAxis& axis = view.axis();
    std::vector<Ticks> targets = view.landmarks();
    targets.push_back(view.context().playback().time());
    const Ticks time = axis.timeAt(pointer.x());
    const Snap snap = view.snapper(pointer, targets).snap(time);
    NodeDrop drop = pointer.x() < axis.left() ? dropOnNames(layout, pointer.y(), 0)
                                              : dropOnBars(layout, pointer.y(), time, snap.time);
    if (layout.rows().size() == 1 && !layout.rows().front().folded &&
        layout.bar(layout.rows().front().id)->length == 0) {
        // The first node of an animation starts it, wherever it is let go.
        drop = dropOnNames(layout, layout.height(), 0);
    }
    const Ticks length = durationIn(trial, nodes.front());
    show(view, layout, drop, length == 0 && isLink(nodes.front().data) ? axis.spanOf(60) : length,
         nodeStyle(nodes.front().data).color);
    if (drop.start == snap.time && snap.guide) {
        view.feedback().guide = snap.guide;
    }
    if (data) {
        view.feedback().caption =
            (pointer.holdsShift() ? tr("Attach: %1") : tr("%1. Shift attaches it as a child."))
                .arg(view.feedback().caption);
    }
    if (const NodeData kind = nodes.front().data; mime.hasFormat(kPaletteMimeType)) {
        const QPoint place = view.viewport()->mapToGlobal(view.toViewport(pointer.position));
        return [&view, kind, drop, place] { NodeMenus(view).addAskingAt(kind, drop.where, place); };
    }
    const QString name = tr("Add %1").arg(nodeStyle(nodes.front().data).name);
    return [&view, name, make, drop] { view.commands().insert(name, make, drop.where); };
}

} // namespace ks
