#include "widgets/timeline/layout/node_layout.h"

#include "project/edits/node_edits.h"
#include "project/edits/node_tree.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"

#include <algorithm>
#include <utility>

namespace ks {
namespace {

/// With more children than this it is a scene, in which most never get a marker.
constexpr int kFewChildren = 2;

} // namespace

NodeLayout::NodeLayout(std::shared_ptr<const Timeline> timeline, Id animation,
                       const RowFilter& filter)
    : m_timeline(std::move(timeline)), m_animation(animation) {
    if (const Animation* open = m_timeline->playable(animation).animation) {
        const std::vector<NodeRun>& runs = m_timeline->runs(animation);
        m_bars.reserve(runs.size());
        m_places.reserve(std::ssize(runs));
        for (const NodeRun& run : runs) {
            addBar(run);
        }
        for (auto each = m_bars.rbegin(); each != m_bars.rend() - 1; ++each) {
            Ticks& outer = m_bars[m_places.value(each->parent)].lastChange;
            outer = std::max(outer, each->lastChange);
        }
        addRows(open->root, 0, filter);
    }
}

void NodeLayout::addBar(const NodeRun& run) {
    const Bar* outer = bar(run.parent);
    const bool isWrapped = outer && trimsOrSlides(outer->node->data);
    Bar added{run, isWrapped ? outer->unit : run.node->id, run.length};
    if (std::holds_alternative<AttachNode>(run.node->data)) {
        ++m_attachCount;
        added.shownLength = m_timeline->resolved(*run.node).attached->duration;
        // A node that is over at once cannot be cut off, so its child lives on.
        added.cutOff = run.length == 0 && run.starts() ? kEndless : run.cutOff;
    }
    for (const Ticks moment : {added.start, added.cutEnd()}) {
        added.lastChange =
            moment == kEndless ? added.lastChange : std::max(added.lastChange, moment);
    }
    m_places.insert(run.node->id, m_bars.size());
    m_bars.push_back(added);
}

int NodeLayout::heightOf(const Node& node) const {
    if (const auto* attach = std::get_if<AttachNode>(&node.data)) {
        const bool hasLane =
            attach->release || attach->removeParent || m_attachCount <= kFewChildren;
        return kFilmHeight + (hasLane ? kMarkerLaneHeight : 0);
    }
    if (isLink(node.data) && m_timeline->leadingClip(m_timeline->resolved(node).plays)) {
        return kFilmHeight;
    }
    return isContainer(node.data) ? kContainerHeight : kRowHeight;
}

void NodeLayout::addRows(const Node& node, int depth, const RowFilter& filter) {
    const bool wrapsBar = !node.children.empty() && trimsOrSlides(node.data);
    if (filter.compact && wrapsBar && !node.muted && !filter.kept.contains(node.id)) {
        addRows(node.children.front(), depth, filter);
        return;
    }
    const bool isFolded = !node.children.empty() && filter.folded.contains(node.id);
    m_rows.push_back({node.id, depth, height(), heightOf(node), isFolded});
    if (!isFolded) {
        for (const Node& child : node.children) {
            addRows(child, depth + 1, filter);
        }
    }
}

const Bar* NodeLayout::bar(Id node) const {
    const auto found = m_places.find(node);
    return found == m_places.end() ? nullptr : &m_bars[*found];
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

Ticks NodeLayout::paceEnd(const Bar& bar) const {
    if (bar.lastChange > bar.start) {
        return bar.lastChange;
    }
    Ticks cycle = 0;
    forEachNode(*bar.node, [&](const Node& node) {
        cycle = std::max(cycle, m_timeline->resolved(node).rule.period);
    });
    return addTicks(bar.start, cycle);
}

std::optional<Ticks> NodeLayout::markerTime(const Bar& bar, MarkerKind kind) const {
    const auto* attach = std::get_if<AttachNode>(&bar.node->data);
    if (!attach || !markerOf(*attach, kind)) {
        return std::nullopt;
    }
    const Ticks time =
        std::min(m_timeline->markerTime(attach->plays, *markerOf(*attach, kind)), bar.shownLength);
    return addTicks(bar.start, time == kEndless ? 0 : time);
}

Ticks NodeLayout::removalTime() const {
    Ticks first = kEndless;
    for (const Bar& each : m_bars) {
        const auto* attach = std::get_if<AttachNode>(&each.node->data);
        if (!attach || !attach->removeParent || each.muted) {
            continue;
        }
        const Ticks reached = m_timeline->markerTime(attach->plays, *attach->removeParent);
        if (reached <= each.shownLength && addTicks(each.start, reached) < each.cutOff) {
            first = std::min(first, each.start + reached);
        }
    }
    return first;
}

std::vector<Ticks> NodeLayout::keyTimes(const std::vector<KeyRef>& except) const {
    std::vector<Ticks> times;
    for (const Bar& each : m_bars) {
        const auto* tween = std::get_if<TweenNode>(&each.node->data);
        for (int key = 0; tween && key < std::ssize(tween->keys); ++key) {
            if (!std::ranges::binary_search(except, KeyRef{each.node->id, key})) {
                times.push_back(addTicks(each.start, tween->keys[key].time));
            }
        }
    }
    return times;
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
        targets.push_back(other->cutEnd());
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
    const QSet<Id> slid(nodes.begin(), nodes.end());
    const auto mayBePushed = [&](const Bar& bar) {
        const Bar* outer = before.bar(bar.parent);
        while (outer && !slid.contains(outer->node->id) &&
               !std::holds_alternative<SequentialNode>(outer->node->data)) {
            outer = before.bar(outer->parent);
        }
        return outer != nullptr;
    };
    bool isFirst = true;
    for (const Bar& was : before.bars()) {
        const Id node = was.node->id;
        if (!slid.contains(node) || was.start == kEndless) {
            continue;
        }
        if (std::exchange(isFirst, false) || !mayBePushed(was)) {
            slideNode(project, before.animation(), node, by);
            continue;
        }
        const NodeLayout now(std::make_shared<Timeline>(partOf(project, {before.animation()})),
                             before.animation());
        if (const Bar* is = now.bar(node)) {
            slideNode(project, before.animation(), node,
                      was.movingStart() + by - is->movingStart());
        }
    }
}

} // namespace ks
