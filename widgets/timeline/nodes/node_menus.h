#pragma once

#include "project/edits/node_edits.h"
#include "widgets/timeline/layout/node_geometry.h"

#include <QCoreApplication>

class QMenu;
class QWidget;

namespace ks {

class NodeView;

/// The menus and pop-ups of an animation's timeline. They outlive this object.
class NodeMenus {
    Q_DECLARE_TR_FUNCTIONS(NodeMenus)

public:
    explicit NodeMenus(NodeView& view) : m_view(view) {}

    /// The starting nodes in their families: sprites, motions, effects and containers.
    static std::vector<std::vector<NodeData>> kindGroups();
    /// Whether adding this kind of node first asks what it plays or changes.
    static bool needsChoice(const NodeData& kind);
    /// Asks that, and adds the node. Its entries are made each time it opens.
    QMenu* makeChoices(const NodeData& kind, std::optional<Placement> where, QWidget* parent) const;
    /// Adds the node, after asking in a menu at that point of the screen if it needs a choice.
    void addAskingAt(const NodeData& kind, std::optional<Placement> where, QPoint point) const;

    void fillContextMenu(QMenu& menu, const NodeHit& hit, Ticks time) const;

private:
    void fillChoices(QMenu& menu, const NodeData& kind, std::optional<Placement> where) const;
    void addKinds(QMenu& menu, const Placement& where) const;

    void addMarkerEntries(QMenu& menu, Id node, Ticks time) const;
    void addNodeEntries(QMenu& menu, Id node, Ticks time) const;

    NodeView& m_view;
};

} // namespace ks
