#include "project/edits/node_edits.h"

#include "project/edits/node_tree.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/time/timeline.h"

#include <QCoreApplication>
#include <QSet>

#include <algorithm>
#include <utility>

namespace ks {
namespace {

void collectOutermost(const Node& node, const QSet<Id>& wanted, std::vector<Id>& found) {
    if (wanted.contains(node.id)) {
        found.push_back(node.id);
        return;
    }
    for (const Node& child : node.children) {
        collectOutermost(child, wanted, found);
    }
}

/// The nodes' units in tree order, leaving out those inside another of them.
std::vector<Id> outermostUnits(const Project& project, Id animation, const std::vector<Id>& nodes) {
    const Animation* owner = findAnimation(project, animation);
    if (!owner) {
        return {};
    }
    QSet<Id> units;
    for (const Id id : nodes) {
        if (const Node* node = findNode(owner->root, id)) {
            units.insert(unitOf(owner->root, *node).id);
        }
    }
    std::vector<Id> found;
    collectOutermost(owner->root, units, found);
    return found;
}

bool hasAnchor(const Project& project, Id animation, const Placement& where) {
    return where.anchor == kNoId ? findAnimation(project, animation) != nullptr
                                 : findNodeIn(project, animation, where.anchor) != nullptr;
}

void refuseCyclesIn(const Project& project, Id animation, const Node& subtree) {
    forEachNode(subtree, [&](const Node& node) {
        for (const NodeLink& link : linksOf(node.data)) {
            refuseCycle(project, link.id, animation);
        }
    });
}

/// A unit without the Delayed nodes at its top.
Node withoutWait(const Node& unit) {
    if (!std::holds_alternative<DelayedNode>(unit.data) || unit.children.empty()) {
        return unit;
    }
    Node inner = withoutWait(unit.children.front());
    inner.muted = inner.muted || unit.muted;
    return inner;
}

NodeData groupLikeParent(NodeTree& tree, Id node) {
    const NodeData& parent = tree.parent(node)->data;
    return std::holds_alternative<SequentialNode>(parent) ? parent : CompositeNode{};
}

Id inlineUse(Project& project, Id animation, Id use) {
    const Animation* used = findAnimation(project, linkOf(*findNodeIn(project, animation, use)));
    if (!used) {
        return use;
    }
    const bool bare = std::holds_alternative<CompositeNode>(used->root.data) &&
                      used->root.children.size() == 1 && !used->root.muted;
    Node copy = bare ? used->root.children.front() : used->root;
    NodeTree tree(project, animation);
    Node& place = tree.node(use);
    copy.muted = copy.muted || place.muted;
    place = tree.withFreshIds(std::move(copy));
    return place.id;
}

} // namespace

const Node* findNodeIn(const Project& project, Id animation, Id node) {
    const Animation* owner = findAnimation(project, animation);
    return owner ? findNode(owner->root, node) : nullptr;
}

bool leadsTo(const Project& project, Id playable, Id animation) {
    QSet<Id> seen{kNoId};
    std::vector<Id> waiting{playable};
    while (!waiting.empty()) {
        const Id next = waiting.back();
        waiting.pop_back();
        if (seen.contains(next)) {
            continue;
        }
        if (next == animation) {
            return true;
        }
        seen.insert(next);
        if (const Animation* reached = findAnimation(project, next)) {
            forEachLink(*reached, [&](Id link) { waiting.push_back(link); });
        }
    }
    return false;
}

void refuseCycle(const Project& project, Id playable, Id animation) {
    if (leadsTo(project, playable, animation)) {
        throw Error(QCoreApplication::translate("NodeEdits", "“%1” would then play itself.")
                        .arg(nameOf(project, animation)));
    }
}

Id addNode(Project& project, Id animation, Node node, const Placement& where) {
    if (!hasAnchor(project, animation, where)) {
        return kNoId;
    }
    refuseCyclesIn(project, animation, node);
    NodeTree tree(project, animation);
    Node fresh = tree.withFreshIds(std::move(node));
    const Id id = fresh.id;
    tree.insert(std::move(fresh), where);
    return id;
}

void moveNode(Project& project, Id animation, Id node, const Placement& where) {
    if (!findNodeIn(project, animation, node) || !hasAnchor(project, animation, where)) {
        return;
    }
    NodeTree tree(project, animation);
    Node& place = tree.node(tree.unit(node));
    if (&place == &tree.root() || findNode(place, where.anchor)) {
        return;
    }
    // A stand-in holds the old place until the end, so that no tidying takes the anchor away.
    Node moved = withoutWait(place);
    place = tree.make(EventNode{});
    const Id standIn = place.id;
    tree.insert(std::move(moved), where);
    tree.remove(standIn);
}

void deleteNodes(Project& project, Id animation, const std::vector<Id>& nodes) {
    const std::vector<Id> units = outermostUnits(project, animation, nodes);
    if (units.empty()) {
        return;
    }
    NodeTree tree(project, animation);
    // Emptied first, so that tidying after one of them cannot dissolve the next.
    for (const Id unit : units) {
        tree.node(unit) = {.id = unit, .data = EventNode{}};
    }
    for (const Id unit : units) {
        tree.remove(unit);
    }
}

std::vector<Node> copyNodes(const Project& project, Id animation, const std::vector<Id>& nodes) {
    std::vector<Node> copies;
    for (const Id unit : outermostUnits(project, animation, nodes)) {
        copies.push_back(*findNodeIn(project, animation, unit));
    }
    return copies;
}

std::vector<Id> duplicateNodes(Project& project, Id animation, const std::vector<Id>& nodes) {
    std::vector<Id> copies;
    for (const Id unit : outermostUnits(project, animation, nodes)) {
        NodeTree tree(project, animation);
        const Node* parent = tree.parent(unit);
        const bool follows = parent && std::holds_alternative<SequentialNode>(parent->data);
        Node copy = tree.withFreshIds(tree.node(unit));
        copies.push_back(copy.id);
        tree.insert(std::move(copy),
                    {follows ? Placement::Relation::After : Placement::Relation::Alongside, unit});
    }
    return copies;
}

Id wrapNodes(Project& project, Id animation, const std::vector<Id>& nodes, NodeData container) {
    const std::vector<Id> units = outermostUnits(project, animation, nodes);
    if (units.empty() || !isContainer(container)) {
        return kNoId;
    }
    NodeTree tree(project, animation);
    if (units.size() == 1) {
        const bool alone = nodes.size() == 1 && holdsOneChild(container);
        return tree.wrap(alone ? nodes.front() : units.front(), std::move(container));
    }
    const NodeData group = groupLikeParent(tree, units.front());
    std::vector<Node> members;
    for (const Id unit : units) {
        members.push_back(std::exchange(tree.node(unit), {.id = unit, .data = EventNode{}}));
    }
    for (auto unit = units.rbegin(); unit != units.rend() - 1; ++unit) {
        tree.remove(*unit);
    }
    if (holdsOneChild(container)) {
        members = {tree.make(group, std::move(members))};
    }
    Node& place = tree.node(units.front());
    place = tree.make(std::move(container), std::move(members));
    return place.id;
}

Id gatherNodes(Project& project, Id animation, const std::vector<Id>& nodes) {
    const std::vector<Id> units = outermostUnits(project, animation, nodes);
    if (units.empty()) {
        return kNoId;
    }
    NodeTree tree(project, animation);
    if (units.size() == 1) {
        // A lone bar leaves its wait behind, so that it can be used at any time.
        const bool waitIsPicked = std::ranges::find(nodes, units.front()) != nodes.end();
        return waitIsPicked ? units.front() : withoutWait(tree.node(units.front())).id;
    }
    return wrapNodes(project, animation, nodes, groupLikeParent(tree, units.front()));
}

std::vector<Id> unwrapNode(Project& project, Id animation, Id node) {
    const Node* found = findNodeIn(project, animation, node);
    if (found && std::holds_alternative<UseNode>(found->data)) {
        return {inlineUse(project, animation, node)};
    }
    if (!found || !isContainer(found->data)) {
        return {};
    }
    std::vector<Id> children;
    for (const Node& child : found->children) {
        children.push_back(child.id);
    }
    NodeTree(project, animation).replaceByChildren(node);
    return children;
}

void muteNodes(Project& project, Id animation, const std::vector<Id>& nodes, bool muted) {
    for (const Id node : nodes) {
        if (findNodeIn(project, animation, node)) {
            NodeTree(project, animation).node(node).muted = muted;
        }
    }
}

Id extractAnimation(Project& project, Id animation, Id node, const QString& name) {
    if (!findNodeIn(project, animation, node)) {
        return kNoId;
    }
    const Timeline timeline(project);
    const Clip* shown = timeline.leadingClip(animation);
    const Id previewClip = shown ? shown->id : findAnimation(project, animation)->previewClip;
    const Id made = project.takeId();

    NodeTree tree(project, animation);
    Node& place = tree.node(node);
    Node subtree = std::exchange(place, tree.make(UseNode{made}));
    place.muted = std::exchange(subtree.muted, false);
    if (!std::holds_alternative<CompositeNode>(subtree.data)) {
        subtree = tree.make(CompositeNode{}, {std::move(subtree)});
    }
    project.animations.emplace_back(Animation{.id = made,
                                              .name = uniqueName(project, name),
                                              .root = std::move(subtree),
                                              .previewClip = previewClip});
    return made;
}

} // namespace ks
