#pragma once

#include "project/edits/node_edits.h"
#include "widgets/timeline/layout/node_layout.h"

namespace ks {

/// What letting go of a bar over the rows would do.
struct NodeDrop {
    Placement where;
    /// When the dropped bar would start.
    Ticks start = 0;
    /// The middle of the row that it is dropped on, or the line between rows where it gets its own.
    double y = 0;
    bool onNewRow = true;
};

/// For a bar that starts at `start`, held by a pointer at the time `pointer` and the height `y`.
/// Between rows it runs alongside; on a bar's later half it follows, and on its earlier half leads.
NodeDrop dropOnBars(const NodeLayout& layout, double y, Ticks pointer, Ticks start);

/// For a row that is dragged among the names: it joins whatever holds the row under it.
NodeDrop dropOnNames(const NodeLayout& layout, double y, Ticks start);

/// The node alongside `node` that ends exactly at `time`, the nearest row above first; or kNoId.
Id neighbourEndingAt(const NodeLayout& layout, Id node, Ticks time);

} // namespace ks
