#include "widgets/timeline/layout/node_layout.h"

#include "project/edits/node_edits.h"
#include "project/edits/node_tree.h"
#include "project/queries/lookup.h"

#include <algorithm>

namespace ks {
namespace {

/// With more children than this it is a scene, in which most never get a marker.
constexpr int kFewChildren = 2;

} // namespace

NodeLayout::NodeLayout(const Project& project, Id animation, const RowFilter& filter)
    : m_timeline(project), m_animation(animation) {
    if (const Animation* open = m_timeline.playable(animation).animation) {
        for (const NodeRun& run : m_timeline.runs(animation)) {
            addBar(run);
        }
        addRows(open->root, 0, filter);
    }
}

void NodeLayout::addBar(const NodeRun& run) {
    const Bar* outer = bar(run.parent);
    const bool isWrapped = outer && trimsOrSlides(outer->node->data);
    Bar added{run, isWrapped ? outer->unit : run.node->id, run.length};
    if (const ResolvedNode* child = m_timeline.resolved(*run.node).attached) {
        ++m_attachCount;
        added.shownLength = child->duration;
        // A node that is over at once cannot be cut off, so its child lives on.
        added.cutOff = run.length == 0 && run.starts() ? kEndless : run.cutOff;
    }
    m_bars[run.node->id] = added;
}

int NodeLayout::heightOf(const Node& node) const {
    if (const auto* attach = std::get_if<AttachNode>(&node.data)) {
        const bool hasLane =
            attach->release || attach->removeParent || m_attachCount <= kFewChildren;
        return kFilmHeight + (hasLane ? kMarkerLaneHeight : 0);
    }
    if (m_timeline.leadingClip(m_timeline.resolved(node).plays)) {
        return kFilmHeight;
    }
    return isContainer(node.data) ? kContainerHeight : kRowHeight;
}

void NodeLayout::addRows(const Node& node, int depth, const RowFilter& filter) {
    const bool isFolded = !node.children.empty() && filter.folded.contains(node.id);
    const bool wrapsBar =
        !node.children.empty() && bar(node.children.front().id)->unit == bar(node.id)->unit;
    if (filter.compact && wrapsBar && !node.muted && !filter.kept.contains(node.id)) {
        addRows(node.children.front(), depth, filter);
        return;
    }
    m_rows.push_back({node.id, depth, height(), heightOf(node), isFolded});
    if (!isFolded) {
        for (const Node& child : node.children) {
            addRows(child, depth + 1, filter);
        }
    }
}

const Bar* NodeLayout::bar(Id node) const {
    const auto found = m_bars.find(node);
    return found == m_bars.end() ? nullptr : &found->second;
}

const Row* NodeLayout::rowOf(Id node) const {
    const auto found = std::ranges::find(m_rows, node, &Row::id);
    return found == m_rows.end() ? nullptr : &*found;
}

const Row* NodeLayout::rowAt(double y) const {
    const auto found = std::partition_point(m_rows.begin(), m_rows.end(),
                                            [y](const Row& row) { return row.bottom() <= y; });
    return y < 0 || found == m_rows.end() ? nullptr : &*found;
}

std::vector<Id> NodeLayout::solidBars() const {
    std::vector<Id> nodes;
    for (const Row& row : m_rows) {
        if (const Bar* each = bar(row.id); each && (row.folded || each->node->children.empty())) {
            nodes.push_back(row.id);
        }
    }
    return nodes;
}

bool NodeLayout::isWithin(Id node, Id ancestor) const {
    for (const Bar* at = bar(node); at; at = bar(at->parent)) {
        if (at->node->id == ancestor) {
            return true;
        }
    }
    return false;
}

bool NodeLayout::follows(Id node, Id earlier) const {
    for (const Bar* at = bar(earlier); at && at->parent != kNoId; at = bar(at->parent)) {
        const Node& parent = *bar(at->parent)->node;
        if (isWithin(node, parent.id)) {
            return std::holds_alternative<SequentialNode>(parent.data) &&
                   bar(node)->start >= at->end();
        }
    }
    return false;
}

Ticks NodeLayout::lastChange() const {
    Ticks last = 0;
    for (const auto& [id, each] : m_bars) {
        for (const Ticks moment : {each.start, std::min(each.shownEnd(), each.cutOff)}) {
            last = moment == kEndless ? last : std::max(last, moment);
        }
    }
    return last;
}

std::optional<Ticks> NodeLayout::markerTime(const Bar& bar, MarkerKind kind) const {
    const auto* attach = std::get_if<AttachNode>(&bar.node->data);
    if (!attach || !markerOf(*attach, kind)) {
        return std::nullopt;
    }
    const Ticks time =
        std::min(m_timeline.markerTime(attach->plays, *markerOf(*attach, kind)), bar.shownLength);
    return addTicks(bar.start, time == kEndless ? 0 : time);
}

Ticks NodeLayout::removalTime() const {
    Ticks first = kEndless;
    for (const auto& [id, each] : m_bars) {
        const auto* attach = std::get_if<AttachNode>(&each.node->data);
        if (!attach || !attach->removeParent || each.muted) {
            continue;
        }
        const Ticks reached = m_timeline.markerTime(attach->plays, *attach->removeParent);
        if (reached <= each.shownLength && addTicks(each.start, reached) < each.cutOff) {
            first = std::min(first, each.start + reached);
        }
    }
    return first;
}

std::vector<Ticks> NodeLayout::snapTargets(Id node) const {
    const Bar* moved = bar(node);
    std::vector<Ticks> targets{0};
    for (const Row& row : m_rows) {
        const Bar* other = bar(row.id);
        if (!other || (moved && (isWithin(row.id, moved->unit) || isWithin(node, row.id) ||
                                 follows(row.id, moved->unit)))) {
            continue;
        }
        targets.push_back(other->start);
        targets.push_back(std::min(other->shownEnd(), other->cutOff));
        for (const MarkerKind kind : kMarkerKinds) {
            targets.push_back(markerTime(*other, kind).value_or(0));
        }
        if (const auto* tween = std::get_if<TweenNode>(&other->node->data)) {
            for (const TweenKey& key : tween->keys) {
                targets.push_back(addTicks(other->start, key.time));
            }
        }
    }
    return targets;
}

void slideTogether(Project& project, const NodeLayout& before, const std::vector<Id>& nodes,
                   Ticks by) {
    // A Delayed stays where it is when slid; what it holds moves.
    const auto movingStart = [](const Bar& bar) {
        const auto* delay = std::get_if<DelayedNode>(&bar.node->data);
        return addTicks(bar.start, delay ? delay->wait : 0);
    };
    for (const Row& row : before.rows()) {
        const Bar* was = before.bar(row.id);
        if (std::ranges::find(nodes, row.id) == nodes.end() || !was || was->start == kEndless) {
            continue;
        }
        const NodeLayout now(project, before.animation());
        if (const Bar* is = now.bar(row.id)) {
            slideNode(project, before.animation(), row.id,
                      movingStart(*was) + by - movingStart(*is));
        }
    }
}

} // namespace ks
