#pragma once

#include "project/edits/node_edits.h"
#include "widgets/common/context/edit_target.h"
#include "widgets/timeline/layout/node_geometry.h"

#include <QObject>

#include <functional>

class QAction;

namespace ks {

class Document;
class NodeView;

/// What menus, keys and the palette do to the open animation. Each edit is one undo step.
/// It registers the commands of the Animation menu.
class NodeCommands : public QObject {
    Q_OBJECT

public:
    /// Gives the nodes to add. It runs within the edit, so it may add to the project too.
    using Maker = std::function<std::vector<Node>(Project&)>;

    explicit NodeCommands(NodeView& view);

    /// Without a place, it goes into the selected container or else on a new row; an Attach, an
    /// Event or a node with its own duration then starts at a paused playhead.
    void add(const NodeData& data, std::optional<Placement> where = {});
    void insert(const QString& name, const Maker& make, Placement where);
    /// Puts the selected nodes into a new container, or adds an empty one if none is selected.
    void wrap(const NodeData& container);
    void toggleMute(const std::vector<Id>& nodes);
    void toggleSolo(const std::vector<Id>& nodes);
    /// Opens what a Clip, Attach or Use plays. False if there is nothing to open.
    bool openLink(Id node);
    void renameEvent(Id node);
    bool handleEdit(EditCommand command);

    /// Near `time`, or without one at the playhead if that is on the bar, or else a third in.
    void addMarker(Id attach, MarkerKind kind, std::optional<Ticks> time);
    void removeMarker(Id attach, MarkerKind kind);
    /// Moves a paused playhead to the marker, so that the canvas shows that moment.
    void previewMarker(Id attach, MarkerKind kind);
    static QString markerEditName(MarkerKind kind, bool placed);

    void updateActions();

private:
    Document& document() const;
    Id animation() const;
    const Bar* selectedBar() const;
    void addKindCommands();
    void addSelectionCommands();
    Placement defaultPlace(bool atPlayhead) const;
    /// The selected container or Use, or else the container around the selected node.
    Id nodeToUnwrap() const;
    void unwrap();
    void extract();
    void removeSelection(const QString& name);
    bool paste();

    NodeView& m_view;
    QList<QAction*> m_needAnimation;
    QList<QAction*> m_needSelection;
    QAction* m_unwrap = nullptr;

    QAction* m_mute = nullptr;
    QAction* m_solo = nullptr;
};

} // namespace ks
