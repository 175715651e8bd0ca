#pragma once

#include "project/edits/node_edits.h"

namespace ks {

/// Whether it is a Timed or a Delayed.
bool trimsOrSlides(const NodeData& data);

/// A node together with the Timed and Delayed nodes directly around it is its "unit": what the
/// artist sees as one bar that was trimmed and slid. Gives the outermost of them.
const Node& unitOf(const Node& root, const Node& node);

/// The surgery that the node edits share, on the tree of one animation.
/// Nodes are passed by id, because each change moves them in memory. The ids must exist.
class NodeTree {
public:
    NodeTree(Project& project, Id animation);

    Node& root() { return m_root; }
    Node& node(Id id);
    /// Null for the root.
    Node* parent(Id id);
    Id unit(Id id) { return unitOf(m_root, node(id)).id; }
    std::size_t indexInParent(Id id);

    Node make(NodeData data, std::vector<Node> children = {});
    Node withFreshIds(Node subtree);
    /// The subtree, inside a new Delayed unless the wait is 0.
    Node delayed(Node subtree, Ticks wait);

    void insert(Node subtree, const Placement& where);
    /// Returns the new container's id.
    Id wrap(Id id, NodeData container);
    /// Throws Error if several children would be left where only one node fits.
    void replaceByChildren(Id id);
    /// Also removes the containers that are left without a purpose.
    void remove(Id id);
    /// Dissolves a Composite or Sequential that has one child or none.
    void tidy(Id id);

private:
    void insertInside(Node subtree, Id container);
    template <class Group>
    void insertBeside(Node subtree, Id anchor, bool after);

    Project& m_project;
    Node& m_root;
};

} // namespace ks
