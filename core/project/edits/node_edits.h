#pragma once

#include "project/model/project.h"

/// Edits of an animation's tree. Ids that name nothing leave the project as it was. An edit that
/// would make an animation play itself throws Error and changes nothing.
namespace ks {

/// Where a node goes. The Composite, Sequential or Delayed that this takes is made as needed.
struct Placement {
    enum class Relation : std::uint8_t {
        /// Together with the anchor, on the row below it.
        Alongside,
        /// Together with the anchor, on the row above it.
        Above,
        /// When the anchor ends.
        After,
        /// In the anchor's place, which then follows it.
        Before,
        /// As the anchor's last child.
        Inside,
    };
    Relation relation = Relation::Alongside;
    /// kNoId stands for the whole animation.
    Id anchor = kNoId;
    Ticks wait = 0;
};

/// Null unless that animation holds the node.
const Node* findNodeIn(const Project& project, Id animation, Id node);

/// Whether `playable` is the animation, or reaches it through Use, Attach and Emit nodes.
bool leadsTo(const Project& project, Id playable, Id animation);
/// Throws Error if it does, because the animation must then not play it.
void refuseCycle(const Project& project, Id playable, Id animation);

/// Adds a node with its children, all under fresh ids. Returns its id.
Id addNode(Project& project, Id animation, Node node, const Placement& where = {});

/// Takes a node, with the Timed around it, to another place. A Delayed around it is left behind.
void moveNode(Project& project, Id animation, Id node, const Placement& where);

/// Removes nodes with their children, and the containers that this leaves without a purpose.
void deleteNodes(Project& project, Id animation, const std::vector<Id>& nodes);

/// Copies in tree order, each with the Timed and Delayed around it, and none twice.
std::vector<Node> copyNodes(const Project& project, Id animation, const std::vector<Id>& nodes);

/// Puts a copy of each node next to it. Returns the copies' ids.
std::vector<Id> duplicateNodes(Project& project, Id animation, const std::vector<Id>& nodes);

/// Puts the nodes into a new container, in the place of the first. Returns the container's id.
Id wrapNodes(Project& project, Id animation, const std::vector<Id>& nodes, NodeData container);

/// One node that holds just these: the node itself, or a new Sequential or Composite, whichever
/// keeps their timing.
Id gatherNodes(Project& project, Id animation, const std::vector<Id>& nodes);

/// Replaces a container by its children, or a Use by a copy of what it uses. Returns their ids.
std::vector<Id> unwrapNode(Project& project, Id animation, Id node);

void muteNodes(Project& project, Id animation, const std::vector<Id>& nodes, bool muted);

/// Moves a subtree into a new animation, and leaves a Use of it. Returns the new animation's id.
Id extractAnimation(Project& project, Id animation, Id node, const QString& name);

/// Starts a node later or earlier by changing, adding or removing a Delayed. A node slid back
/// over the one that it follows leaves their Sequential and runs alongside.
void slideNode(Project& project, Id animation, Id node, Ticks by);

/// Ends a node after `length` by changing or adding a Timed. The node's own length, which may be
/// kEndless, removes the Timed.
void trimNode(Project& project, Id animation, Id node, Ticks length);

/// Makes a Flash, Shake or Emit last `length` by changing its duration, a node that repeats as near
/// to it as whole passes come, and any other by retiming it. One that never ends is trimmed.
void stretchNode(Project& project, Id animation, Id node, Ticks length);

} // namespace ks
