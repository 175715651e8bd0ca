#include "project/edits/node_edits.h"
#include "project/edits/node_tree.h"
#include "project/edits/own_duration.h"
#include "project/edits/retiming.h"
#include "project/queries/lookup.h"
#include "project/time/timeline.h"
#include "runtime/limits.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace ks {
namespace {

/// The node itself if it is a Delayed, or else the nearest one in its unit. May be null.
Node* nearestDelay(NodeTree& tree, Id node) {
    const Id unit = tree.unit(node);
    Node* at = &tree.node(node);
    while (!std::holds_alternative<DelayedNode>(at->data)) {
        if (at->id == unit) {
            return nullptr;
        }
        at = tree.parent(at->id);
    }
    return at;
}

/// Starts a member of a Sequential `overlap` before its turn. Those that it now overlaps run
/// alongside it, so that the rows keep their order and later members still wait for all of them.
void overlapEarlierMembers(NodeTree& tree, const Project& project, Id member, Ticks overlap) {
    Node& sequence = *tree.parent(member);
    const auto place = sequence.children.begin() + tree.indexInParent(member);
    auto first = place;
    Ticks covered = 0;
    while (first != sequence.children.begin() && covered < overlap) {
        covered = addTicks(covered, durationIn(project, *--first));
    }
    if (covered == kEndless) {
        return;
    }
    std::vector<Node> earlier(std::make_move_iterator(first), std::make_move_iterator(place));
    Node beside = earlier.size() == 1 ? std::move(earlier.front())
                                      : tree.make(SequentialNode{}, std::move(earlier));
    *place = tree.make(CompositeNode{},
                       {std::move(beside), tree.delayed(std::move(*place), covered - overlap)});
    sequence.children.erase(first, place);
    tree.tidy(sequence.id);
}

void slide(NodeTree& tree, const Project& project, Id node, Ticks by) {
    const Id unit = tree.unit(node);
    Node* delay = nearestDelay(tree, node);
    const Ticks wait =
        std::min((delay ? std::get<DelayedNode>(delay->data).wait : 0) + by, limits::kDuration);
    if (wait > 0 && !delay) {
        tree.wrap(unit, DelayedNode{wait});
        return;
    }
    if (wait > 0 || (delay && delay->children.empty())) {
        delay->data = DelayedNode{std::max<Ticks>(wait, 0)};
        return;
    }
    Id member = unit;
    if (delay) {
        const bool outermost = delay->id == unit;
        member = delay->children.front().id;
        tree.replaceByChildren(delay->id);
        if (!outermost) {
            return;
        }
    }
    const Node* parent = tree.parent(member);
    if (wait == 0 || !parent || !std::holds_alternative<SequentialNode>(parent->data)) {
        return;
    }
    if (tree.indexInParent(member) == 0) {
        slide(tree, project, parent->id, wait);
    } else {
        overlapEarlierMembers(tree, project, member, -wait);
    }
}

} // namespace

void slideNode(Project& project, Id animation, Id node, Ticks by) {
    if (by == 0 || !findNodeIn(project, animation, node)) {
        return;
    }

    NodeTree tree(project, animation);
    slide(tree, project, node, std::clamp(by, -kLongestTime, kLongestTime));
}

void trimNode(Project& project, Id animation, Id node, Ticks length) {
    if (!findNodeIn(project, animation, node)) {
        return;
    }

    NodeTree tree(project, animation);
    Node* timed = &tree.node(node);
    if (!std::holds_alternative<TimedNode>(timed->data)) {
        timed = tree.parent(node);
    }
    const TimedNode cut{std::clamp<Ticks>(length, 0, limits::kDuration)};
    if (!timed || !std::holds_alternative<TimedNode>(timed->data)) {
        if (length != durationIn(project, tree.node(node))) {
            tree.wrap(node, cut);
        }
    } else if (!timed->children.empty() && length == durationIn(project, timed->children.front())) {
        tree.replaceByChildren(timed->id);
    } else {
        timed->data = cut;
    }
}

void stretchNode(Project& project, Id animation, Id node, Ticks length) {
    const Node* found = findNodeIn(project, animation, node);
    if (!found) {
        return;
    }

    const bool repeats =
        std::holds_alternative<RepeatNode>(found->data) && !found->children.empty();
    const Ticks natural = durationIn(project, repeats ? found->children.front() : *found);
    const bool measurable = natural > 0 && natural != kEndless;
    NodeData& data = NodeTree(project, animation).node(node).data;
    if (hasOwnDuration(data)) {
        setOwnDuration(data, std::clamp<Ticks>(length, 0, limits::kDuration));
    } else if (repeats && measurable) {
        const Ticks passes =
            length == kEndless ? 0 : std::max<Ticks>(1, (length + natural / 2) / natural);
        std::get<RepeatNode>(data).count =
            static_cast<int>(std::min<Ticks>(passes, limits::kPasses));
    } else if (!measurable || trimsOrSlides(data)) {
        trimNode(project, animation, node, length);
    } else if (auto* path = std::get_if<PathNode>(&data)) {
        path->duration = std::clamp<Ticks>(length, 1, limits::kDuration);
    } else {
        retimeNode(project, animation, node,
                   toSeconds(std::clamp<Ticks>(length, 1, limits::kDuration)) / toSeconds(natural));
    }
}

} // namespace ks
