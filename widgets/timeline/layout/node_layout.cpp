#include "widgets/timeline/layout/node_layout.h"

#include "project/edits/node_edits.h"
#include "project/lookup.h"

#include <algorithm>

namespace ks {
namespace {

int heightFor(const NodeData& data) {
    if (std::holds_alternative<AttachNode>(data)) {
        return NodeLayout::kFilmHeight + NodeLayout::kMarkerLaneHeight;
    }
    if (std::holds_alternative<ClipNode>(data)) {
        return NodeLayout::kFilmHeight;
    }
    return isContainer(data) ? NodeLayout::kContainerHeight : NodeLayout::kRowHeight;
}

} // namespace

NodeLayout::NodeLayout(const Project& project, Id animation, const QSet<Id>& folded)
    : m_project(project), m_timing(project), m_animation(animation) {
    if (const Animation* open = findAnimation(m_project, animation)) {
        addBars(open->root, {});
        addRows(open->root, 0, folded);
    }
}

void NodeLayout::addBars(const Node& node, Bar bar) {
    const auto* attach = std::get_if<AttachNode>(&node.data);
    bar.node = &node;
    bar.unit = bar.unit == kNoId ? node.id : bar.unit;
    bar.length = m_timing.duration(node);
    bar.shownLength = attach && !attach->waits ? m_timing.duration(attach->plays) : bar.length;
    bar.muted = bar.muted || node.muted;
    m_bars[node.id] = bar;

    Bar inner = bar;
    inner.parent = node.id;
    const auto* composite = std::get_if<CompositeNode>(&node.data);
    const bool timed = std::holds_alternative<TimedNode>(node.data);
    if (timed || (composite && composite->endsWithShortest)) {
        inner.cutOff = std::min(bar.cutOff, bar.end());
    }
    if (const auto* delay = std::get_if<DelayedNode>(&node.data)) {
        inner.start = addTicks(bar.start, delay->wait);
    } else if (!timed) {
        inner.unit = kNoId;
    }
    for (const Node& child : node.children) {
        if (std::holds_alternative<RepeatNode>(node.data)) {
            const Ticks pass = m_timing.duration(child);
            inner.repeatsEvery = pass == kEndless ? 0 : pass;
            inner.repeatsUntil = std::min(bar.end(), bar.cutOff);
        }
        addBars(child, inner);
        if (std::holds_alternative<SequentialNode>(node.data)) {
            inner.start = addTicks(inner.start, m_timing.duration(child));
        }
    }
}

void NodeLayout::addRows(const Node& node, int depth, const QSet<Id>& folded) {
    const bool isFolded = !node.children.empty() && folded.contains(node.id);
    m_rows.push_back({node.id, depth, height(), heightFor(node.data), isFolded});
    if (!isFolded) {
        for (const Node& child : node.children) {
            addRows(child, depth + 1, folded);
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
