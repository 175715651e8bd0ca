#pragma once

#include "widgets/common/context/edit_target.h"
#include "widgets/common/input/pan_zoom.h"

#include <QWidget>

class QAction;
class QStackedWidget;
class QToolBar;

namespace ks {

class CharacterPage;
class ClipView;
class EditorContext;
class GraphView;
class NodeView;
class SubjectName;
class TimelineView;
class TransportBar;

/// The transport, and the steps, the nodes or the states of what is open.
class TimelinePanel : public QWidget, public EditTarget, public ZoomTarget {
    Q_OBJECT

public:
    explicit TimelinePanel(EditorContext& context, QWidget* parent = nullptr);

    /// The transport and the view's switches. The window may move them to where they take no
    /// height from the rows, such as beside its tabs.
    QWidget* header() const { return m_header; }

    bool handleEdit(EditCommand command) override;
    void zoomToFit() override;
    void zoomBy(int steps) override;

    QSize sizeHint() const override { return {900, 260}; }

private:
    /// The clip's while a character is open.
    TimelineView& view() const;
    QToolBar* makeViewBar();
    void addJumpCommands();
    void jump(bool forward);
    void applyOptions();
    void setLoopRangeOn(bool on);
    void switchGraph();
    void showSubject();

    EditorContext& m_context;
    ClipView* m_clipView;
    NodeView* m_nodeView;
    GraphView* m_graphView;
    CharacterPage* m_characterPage;
    TransportBar* m_transport;
    SubjectName* m_clipName;
    SubjectName* m_animationName;
    QWidget* m_header;
    QToolBar* m_keyBar;
    QToolBar* m_viewBar = nullptr;
    QStackedWidget* m_bars;
    QStackedWidget* m_views;
    QAction* m_loopRange = nullptr;
    QAction* m_snap = nullptr;
    QAction* m_frames = nullptr;
    QAction* m_compact = nullptr;
    QAction* m_graph = nullptr;
};

} // namespace ks
