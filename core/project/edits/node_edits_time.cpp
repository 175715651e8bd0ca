#include "project/edits/node_edits.h"
#include "project/edits/node_tree.h"
#include "project/edits/own_duration.h"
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
void overlapEarlierMembers(NodeTree& tree, const Timeline& timeline, Id member, Ticks overlap) {
    Node& sequence = *tree.parent(member);
    const auto place = sequence.children.begin() + tree.indexInParent(member);
    auto first = place;
    Ticks covered = 0;
    while (first != sequence.children.begin() && covered < overlap) {
        covered = addTicks(covered, timeline.duration(*--first));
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

void slide(NodeTree& tree, const Timeline& timeline, Id node, Ticks by) {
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
        slide(tree, timeline, parent->id, wait);
    } else {
        overlapEarlierMembers(tree, timeline, member, -wait);
    }
}

/// Changes the pace of what has one, so that it lasts `length` instead of `natural`.
bool setPace(NodeData& data, Ticks natural, Ticks length) {
    const double ratio = static_cast<double>(length) / static_cast<double>(natural);
    if (auto* clip = std::get_if<ClipNode>(&data)) {
        clip->speed = std::clamp(clip->speed / ratio, limits::kSlowestSpeed, limits::kMagnitude);
    } else if (auto* path = std::get_if<PathNode>(&data)) {
        path->duration = length;
    } else if (auto* tween = std::get_if<TweenNode>(&data)) {
        for (TweenKey& key : tween->keys) {
            key.time = key.time == natural ? length : roundTicks(key.time * ratio);
        }
    } else {
        return false;
    }
    return true;
}

} // namespace

void slideNode(Project& project, Id animation, Id node, Ticks by) {
    if (by == 0 || !findNodeIn(project, animation, node)) {
        return;
    }
    const Timeline timeline(project);
    NodeTree tree(project, animation);
    slide(tree, timeline, node, std::clamp(by, -kLongestTime, kLongestTime));
}

void trimNode(Project& project, Id animation, Id node, Ticks length) {
    if (!findNodeIn(project, animation, node)) {
        return;
    }
    const Timeline timeline(project);
    NodeTree tree(project, animation);
    Node* timed = &tree.node(node);
    if (!std::holds_alternative<TimedNode>(timed->data)) {
        timed = tree.parent(node);
    }
    const TimedNode cut{std::clamp<Ticks>(length, 0, limits::kDuration)};
    if (!timed || !std::holds_alternative<TimedNode>(timed->data)) {
        if (length != timeline.duration(tree.node(node))) {
            tree.wrap(node, cut);
        }
    } else if (!timed->children.empty() && length == timeline.duration(timed->children.front())) {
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
    const Timeline timeline(project);
    const bool repeats =
        std::holds_alternative<RepeatNode>(found->data) && !found->children.empty();
    const Ticks natural = timeline.duration(repeats ? found->children.front() : *found);
    const bool measurable = natural > 0 && natural != kEndless;
    NodeData& data = NodeTree(project, animation).node(node).data;
    if (hasOwnDuration(data)) {
        setOwnDuration(data, std::clamp<Ticks>(length, 0, limits::kDuration));
    } else if (repeats && measurable) {
        const Ticks passes =
            length == kEndless ? 0 : std::max<Ticks>(1, (length + natural / 2) / natural);
        std::get<RepeatNode>(data).count =
            static_cast<int>(std::min<Ticks>(passes, limits::kPasses));
    } else if (!measurable ||
               !setPace(data, natural, std::clamp<Ticks>(length, 1, limits::kDuration))) {
        trimNode(project, animation, node, length);
    }
}

} // namespace ks
