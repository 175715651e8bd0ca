#pragma once

#include "widgets/timeline/graph/graph_layout.h"
#include "widgets/timeline/nodes/node_view.h"

namespace ks {

/// The open animation's Tweens as curves. It shares the keys and the commands of the rows.
class GraphView : public TimelineView {
    Q_OBJECT

public:
    explicit GraphView(NodeView& nodes, QWidget* parent = nullptr);

    const GraphLayout& graph() const { return *m_graph; }
    KeyCommands& keys() const { return m_nodes.keys(); }
    /// The curve that was clicked last, which lies on top, or -1.
    int frontCurve() const;
    const GraphHit& hovered() const { return m_hovered; }

    bool handleEdit(EditCommand command) override;
    std::optional<TimeRange> selectedRange() const override { return m_nodes.selectedRange(); }
    Ticks endTime() const override { return m_nodes.endTime(); }
    std::vector<Ticks> landmarks() const override { return m_nodes.landmarks(); }

protected:
    void rebuild() override;
    double namesWidth() const override { return NodeView::namesWidthIn(viewport()->width()); }
    double rowsHeight() const override { return 0; }
    Ticks fittedSpan() const override { return m_nodes.fittedSpan(); }
    Ticks usedSpan() const override { return m_nodes.usedSpan(); }
    void drawRows(QPainter& painter, const QRectF& area) override;
    Drag dragAt(const Pointer& pointer) override;
    void doubleClickAt(const Pointer& pointer) override;
    Hover hoverAt(const Pointer& pointer) override;
    void fillMenu(QMenu& menu, const Pointer& pointer) override;
    std::function<void()> offerDrop(const QMimeData& /*mime*/,
                                    const Pointer& /*pointer*/) override {
        return {};
    }
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { rebuild(); }

private:
    QRectF keyFrame();
    GraphHit hitAt(const Pointer& pointer) const {
        return m_graph->hit(pointer.position, frontCurve());
    }
    Drag keyDrag(const Curve& curve, int key, const Pointer& press);
    Drag handleDrag(const Curve& curve, int key, bool atEnd);
    Drag boxDrag(const Pointer& press);

    NodeView& m_nodes;
    std::unique_ptr<GraphLayout> m_graph;
    GraphHit m_hovered;
    /// The node and the part of the front curve.
    std::pair<Id, int> m_front;
};

} // namespace ks
