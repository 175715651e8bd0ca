#pragma once

#include "widgets/timeline/layout/node_geometry.h"
#include "widgets/timeline/view/timeline_view.h"

namespace ks {

class KeyCommands;
class NodeCommands;

/// The open animation's tree, with a row and a bar for each node.
class NodeView : public TimelineView {
    Q_OBJECT

public:
    explicit NodeView(EditorContext& context, QWidget* parent = nullptr);

    /// Replaced by each edit. Its animation is kNoId while none is open.
    const NodeLayout& nodeLayout() const { return *m_layout; }
    /// The same, for a drag to keep.
    std::shared_ptr<const NodeLayout> keptLayout() const { return m_layout; }
    NodeGeometry nodeGeometry() const { return {*m_layout, axis()}; }
    NodeCommands& commands() const { return *m_commands; }
    KeyCommands& keys() const { return *m_keys; }
    /// Round the selected keys; its sides stretch them. Null unless they span some time.
    QRectF keyFrame();

    const std::vector<Id>& selectedNodes() const;
    bool isSelected(Id node) const;

    void select(std::vector<Id> nodes);
    /// Picks a node as a click with these keys does.
    void pick(Id node, Qt::KeyboardModifiers modifiers);
    /// The marker that was last clicked, if it is one of this node's and that is still selected.
    std::optional<MarkerKind> selectedMarker(Id node) const;
    void pickMarker(Id node, MarkerKind kind);
    /// Muted, or left out by a solo.
    bool isSilent(Id node) const;
    void toggleFold(Id node);
    /// Opens a field on the node's row.
    void askForName(Id node, const QString& label, const QString& name,
                    const QStringList& suggestions,
                    const std::function<void(const QString&)>& named);

    bool handleEdit(EditCommand command) override;
    std::optional<TimeRange> selectedRange() const override;
    Ticks endTime() const override;
    std::vector<Ticks> landmarks() const override { return m_layout->snapTargets(kNoId); }

    static double namesWidthIn(int width) { return std::clamp(width / 4, 150, 236); }
    Ticks fittedSpan() const override;
    Ticks usedSpan() const override { return m_layout->lastChange(); }

protected:
    void rebuild() override;
    double namesWidth() const override { return namesWidthIn(viewport()->width()); }
    double rowsHeight() const override;
    void drawRows(QPainter& painter, const QRectF& area) override;
    Drag dragAt(const Pointer& pointer) override;
    void doubleClickAt(const Pointer& pointer) override;
    Hover hoverAt(const Pointer& pointer) override;
    void fillMenu(QMenu& menu, const Pointer& pointer) override;
    std::function<void()> offerDrop(const QMimeData& mime, const Pointer& pointer) override;

private:
    std::shared_ptr<NodeLayout> layOut() const;
    void revealSelection();
    NodeHit hitAt(QPointF point);
    void drawRemoval(QPainter& painter, const QRectF& area) const;
    void drawRowBackground(QPainter& painter, const Row& row, const QRectF& area) const;
    QString hintFor(const NodeHit& hit) const;

    std::shared_ptr<const NodeLayout> m_layout;
    NodeCommands* m_commands;
    KeyCommands* m_keys;
    QSet<Id> m_folded;
    NodeHit m_hovered;
    NodeHit m_pickedMarker;
    Id m_revealed = kNoId;
};

} // namespace ks
