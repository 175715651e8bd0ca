#pragma once

#include "widgets/common/input/drag.h"
#include "widgets/timeline/layout/node_geometry.h"

#include <QCoreApplication>

namespace ks {

class NodeView;

/// What the mouse does to an animation's nodes. Each takes the press, and gives the drag that
/// follows.
class NodeDrags {
    Q_DECLARE_TR_FUNCTIONS(NodeDrags)

public:
    /// Along its own row a bar slides; elsewhere it is dropped into another place in the tree.
    static Drag moveBar(NodeView& view, Id node, const Pointer& press);
    static Drag moveRow(NodeView& view, Id node, const Pointer& press);
    static Drag trim(NodeView& view, Id node, const Pointer& press);
    /// Makes all that is in a group faster or slower.
    static Drag retime(NodeView& view, Id node, const Pointer& press);
    /// Also adds the marker, if the node has none.
    static Drag moveMarker(NodeView& view, Id node, MarkerKind kind, const Pointer& press);
    /// Selects the keys in a box, or its bars if it holds no key.
    static Drag selectByBox(NodeView& view, const Pointer& press);

private:
    static void slide(NodeView& view, const NodeLayout& before, const std::vector<Id>& nodes,
                      Id grabbed, Ticks by, bool mayFollow);
};

} // namespace ks
