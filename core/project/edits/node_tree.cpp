#include "project/edits/node_tree.h"

#include "project/checks/kind_title.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"

#include <QCoreApplication>

#include <algorithm>
#include <iterator>

namespace ks {
namespace {

/// Whether it is a `Group` that a node can join without being muted or changing when it ends.
template <class Group>
bool isPlainGroup(const Node& node) {
    return !node.muted && node.data == NodeData(Group{});
}

} // namespace

bool trimsOrSlides(const NodeData& data) {
    return std::holds_alternative<TimedNode>(data) || std::holds_alternative<DelayedNode>(data);
}

const Node& unitOf(const Node& root, const Node& node) {
    const Node* parent = findParentNode(root, node.id);
    return parent && trimsOrSlides(parent->data) ? unitOf(root, *parent) : node;
}

NodeTree::NodeTree(Project& project, Id animation)
    : m_project(project), m_root(editAnimation(project, animation).root) {}

Node& NodeTree::node(Id id) {
    return const_cast<Node&>(*findNode(m_root, id));
}

Node* NodeTree::parent(Id id) {
    return const_cast<Node*>(findParentNode(m_root, id));
}

std::size_t NodeTree::indexInParent(Id id) {
    const std::vector<Node>& siblings = parent(id)->children;
    return std::ranges::find(siblings, id, &Node::id) - siblings.begin();
}

Node NodeTree::make(NodeData data, std::vector<Node> children) {
    return {.id = m_project.takeId(), .data = std::move(data), .children = std::move(children)};
}

Node NodeTree::withFreshIds(Node subtree) {
    forEachNode(subtree, [this](Node& each) { each.id = m_project.takeId(); });
    return subtree;
}

Node NodeTree::delayed(Node subtree, Ticks wait) {
    if (wait <= 0) {
        return subtree;
    }
    if (auto* delay = std::get_if<DelayedNode>(&subtree.data)) {
        delay->wait = addTicks(delay->wait, wait);
        return subtree;
    }
    return make(DelayedNode{wait}, {std::move(subtree)});
}

void NodeTree::insert(Node subtree, const Placement& where) {
    using Relation = Placement::Relation;
    Node placed = delayed(std::move(subtree), where.wait);
    const Id anchor = where.anchor == kNoId ? m_root.id : where.anchor;
    if (where.relation == Relation::Inside && isContainer(node(anchor).data)) {
        insertInside(std::move(placed), anchor);
    } else if (where.relation == Relation::After || where.relation == Relation::Before) {
        insertBeside<SequentialNode>(std::move(placed), unit(anchor),
                                     where.relation == Relation::After);
    } else {
        insertBeside<CompositeNode>(std::move(placed), unit(anchor),
                                    where.relation != Relation::Above);
    }
}

void NodeTree::insertInside(Node subtree, Id container) {
    Node& holder = node(container);
    if (holdsOneChild(holder.data) && !holder.children.empty()) {
        insertBeside<CompositeNode>(std::move(subtree), holder.children.front().id, true);
    } else {
        holder.children.push_back(std::move(subtree));
    }
}

template <class Group>
void NodeTree::insertBeside(Node subtree, Id anchor, bool after) {
    const Node* holder = parent(anchor);
    const bool inGroup = holder && std::holds_alternative<Group>(holder->data);
    if (!inGroup && isPlainGroup<Group>(node(anchor))) {
        std::vector<Node>& children = node(anchor).children;
        children.insert(after ? children.end() : children.begin(), std::move(subtree));
        return;
    }
    if (!inGroup) {
        wrap(anchor, Group{});
    }
    std::vector<Node>& siblings = parent(anchor)->children;
    siblings.insert(siblings.begin() + indexInParent(anchor) + (after ? 1 : 0), std::move(subtree));
}

Id NodeTree::wrap(Id id, NodeData container) {
    Node& place = node(id);
    place = make(std::move(container), {std::move(place)});
    return place.id;
}

void NodeTree::replaceByChildren(Id id) {
    Node& place = node(id);
    Node* holder = parent(id);
    if (place.children.empty()) {
        remove(id);
        return;
    }
    if (place.children.size() > 1 && (!holder || holdsOneChild(holder->data))) {
        throw Error(QCoreApplication::translate(
                        "NodeTree", "This %1 holds several nodes, and only one fits in its place.")
                        .arg(kindTitle(place.data)));
    }
    std::vector<Node> children = std::move(place.children);
    for (Node& child : children) {
        child.muted = child.muted || place.muted;
    }
    const Id first = children.front().id;
    place = std::move(children.front());
    if (holder) {
        holder->children.insert(holder->children.begin() + indexInParent(first) + 1,
                                std::make_move_iterator(children.begin() + 1),
                                std::make_move_iterator(children.end()));
    }
}

void NodeTree::remove(Id id) {
    Node* holder = parent(id);
    if (!holder) {
        m_root = make(CompositeNode{});
        return;
    }
    holder->children.erase(holder->children.begin() + indexInParent(id));
    tidy(holder->id);
}

void NodeTree::tidy(Id id) {
    const Node& group = node(id);
    const Node* holder = parent(id);
    // The outermost Composite stays, as the place where new rows go.
    if (group.children.size() > 1 || (!holder && isPlainGroup<CompositeNode>(group))) {
        return;
    }
    if (group.children.empty()) {
        remove(id);
        return;
    }
    const Id heir = group.children.front().id;
    replaceByChildren(id);
    const Node& child = node(heir);
    const bool repeatsHolder =
        holder && child.data == holder->data && !child.children.empty() &&
        (isPlainGroup<CompositeNode>(child) || isPlainGroup<SequentialNode>(child));
    if (repeatsHolder) {
        replaceByChildren(heir);
    }
}

} // namespace ks
