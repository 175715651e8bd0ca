#include "widgets/timeline/layout/node_drop.h"

#include "project/queries/lookup.h"

#include <algorithm>

namespace ks {
namespace {

using Relation = Placement::Relation;

/// The share of a row, at its top and at its bottom, that counts as between rows.
constexpr double kGapShare = 0.22;

NodeDrop dropAtBottom(const NodeLayout& layout, Ticks start) {
    return {{Relation::Alongside, kNoId, start}, start, static_cast<double>(layout.height())};
}

NodeDrop dropBeside(const NodeLayout& layout, const Row& row, bool above, Ticks start) {
    const Bar& unit = *layout.bar(layout.bar(row.id)->unit);
    const Ticks wait = unit.start == kEndless ? 0 : std::max<Ticks>(start - unit.start, 0);
    return {{above ? Relation::Above : Relation::Alongside, row.id, wait},
            addTicks(unit.start, wait),
            static_cast<double>(above ? row.top : row.bottom())};
}

NodeDrop dropOnRow(const Row& row, Relation relation, Ticks start, Ticks wait = 0) {
    return {{relation, row.id, wait}, start, row.top + row.height / 2.0, false};
}

NodeDrop dropInside(const NodeLayout& layout, const Row& row, Ticks start) {
    const Bar& bar = *layout.bar(row.id);
    if (std::holds_alternative<SequentialNode>(bar.node->data)) {
        return dropOnRow(row, Relation::Inside, bar.end());
    }
    const bool waits = std::holds_alternative<CompositeNode>(bar.node->data) && start > bar.start;
    return dropOnRow(row, Relation::Inside, waits ? start : bar.start,
                     waits ? start - bar.start : 0);
}

/// The gap below an open container is the one above its first child.
NodeDrop dropBelow(const NodeLayout& layout, const Row& row, Ticks start) {
    if (&row == &layout.rows().back()) {
        return dropAtBottom(layout, start);
    }
    const Row& next = *(&row + 1);
    return next.depth > row.depth ? dropBeside(layout, next, true, start)
                                  : dropBeside(layout, row, false, start);
}

} // namespace

NodeDrop dropOnBars(const NodeLayout& layout, double y, Ticks pointer, Ticks start) {
    const Row* row = layout.rowAt(std::max(y, 0.0));
    if (!row) {
        return dropAtBottom(layout, start);
    }
    const double share = (y - row->top) / row->height;
    if (share < kGapShare) {
        return dropBeside(layout, *row, true, start);
    }
    if (share > 1 - kGapShare) {
        return dropBelow(layout, *row, start);
    }
    const Bar& bar = *layout.bar(row->id);
    const Bar& unit = *layout.bar(bar.unit);
    const bool isGroup = isContainer(bar.node->data) && !holdsOneChild(bar.node->data);
    if ((isGroup && pointer < bar.end()) ||
        (isContainer(bar.node->data) && bar.node->children.empty())) {
        return dropInside(layout, *row, start);
    }
    if (unit.end() == kEndless) {
        return dropBeside(layout, *row, false, start);
    }
    return pointer >= bar.start / 2 + unit.end() / 2
               ? dropOnRow(*row, Relation::After, unit.end())
               : dropOnRow(*row, Relation::Before, unit.start);
}

NodeDrop dropOnNames(const NodeLayout& layout, double y, Ticks start) {
    const Row* row = layout.rowAt(std::max(y, 0.0));
    if (!row) {
        return dropAtBottom(layout, start);
    }
    const Bar& bar = *layout.bar(row->id);
    const double share = (y - row->top) / row->height;
    if (isContainer(bar.node->data) && share >= kGapShare) {
        return dropInside(layout, *row, start);
    }
    const bool above = share < 0.5;
    NodeDrop drop = dropBeside(layout, *row, above, start);
    const Bar& unit = *layout.bar(bar.unit);
    const Bar* parent = layout.bar(unit.parent);
    if (parent && std::holds_alternative<SequentialNode>(parent->node->data)) {
        drop.where = {above ? Relation::Before : Relation::After, row->id};
        drop.start = above ? unit.start : unit.end();
    }
    return drop;
}

Id neighbourEndingAt(const NodeLayout& layout, Id node, Ticks time) {
    const Id unit = layout.bar(node)->unit;
    const Bar* parent = layout.bar(layout.bar(unit)->parent);
    if (!parent || !std::holds_alternative<CompositeNode>(parent->node->data)) {
        return kNoId;
    }
    Id found = kNoId;
    bool passed = false;
    for (const Node& sibling : parent->node->children) {
        const Bar& bar = *layout.bar(sibling.id);
        passed = passed || sibling.id == unit;
        if (sibling.id != unit && bar.length > 0 && bar.end() == time &&
            (!passed || found == kNoId)) {
            found = sibling.id;
        }
    }
    return found;
}

} // namespace ks
