#pragma once

#include "widgets/timeline/layout/node_drop.h"
#include "widgets/timeline/view/drag_feedback.h"

#include <QCoreApplication>

class QMimeData;

namespace ks {

class NodeView;
struct DragData;

/// Shows where a bar would land, and takes what is dragged in from the palette or another panel.
class NodeDrops {
    Q_DECLARE_TR_FUNCTIONS(NodeDrops)

public:
    /// Nodes as they go on the clipboard. The caller owns the result.
    static QMimeData* toMimeData(const Project& project, const std::vector<Node>& nodes);
    /// A new node from the palette, which may still have to be told what it plays.
    static QMimeData* toMimeData(const Project& project, const NodeData& kind);
    static bool hasNodes(const QMimeData* mime);
    /// Throws Error if they cannot be read.
    static std::vector<Node> nodesOf(Project& project, const QMimeData& mime);

    /// See TimelineView::offerDrop.
    static std::function<void()> offer(NodeView& view, const QMimeData& mime,
                                       const Pointer& pointer);

    static QString editName(const NodeDrop& drop);
    static QString describe(const NodeView& view, const NodeLayout& layout, const NodeDrop& drop);
    /// Sets the view's feedback. Without a colour there is no ghost of the bar.
    static void show(NodeView& view, const NodeLayout& layout, const NodeDrop& drop, Ticks length,
                     const QColor& color);

private:
    /// Empty unless the pointer is on the row of an Emit, whose pieces are then to play the data.
    static std::function<void()> offerToEmitter(NodeView& view, const DragData& data,
                                                const Pointer& pointer);
};

} // namespace ks
