#pragma once

#include "runtime/polyline.h"
#include "widgets/canvas/tools/motion.h"
#include "widgets/canvas/tools/tool.h"

#include <QCoreApplication>

namespace ks {

/// A Path node as it lies in the world: its line, its handles, and the drags that edit it.
class PathGuide {
    Q_DECLARE_TR_FUNCTIONS(PathGuide)

public:
    PathGuide(CanvasView& view, const Motion& motion, PathNode path);

    void paint(Overlay& overlay) const;
    std::vector<Handle> handles() const;
    /// The waypoint that the stretch of line under that place starts from, or -1.
    int segmentAt(QPointF world) const;
    /// Adds a waypoint after `segment` and moves it.
    Drag insertion(int segment) const;
    /// Adds a waypoint at the end; dragging on pulls out its curve handle.
    Drag extension() const;
    QPointF end() const;
    void toggleCorner(int waypoint) const;
    /// These act on the picked waypoint, and return false if there is none.
    bool nudge(QPoint by) const;
    bool deletePicked() const;

    /// The edit of extension(), for a path that may only just have been made.
    static QString extend(Project& project, Selection& selection, Id node,
                          const QTransform& toWorld, const Pointer& now);

private:
    int picked() const;
    bool editPicked(const QString& name, const Document::Edit& change,
                    const QString& mergeKey = {}) const;
    QPointF place(int waypoint) const;
    /// From the waypoint to the end of its curve handle, in the world.
    QPointF reach(int waypoint) const;
    /// The same for drawing: a corner gets a stub, so that there is something to pull.
    QPointF shownReach(int waypoint) const;
    int segmentCount() const;
    QPainterPath segment(int from) const;
    Drag moving(int waypoint) const;
    Drag pulling(int waypoint, double side) const;

    CanvasView& m_view;
    Id m_node;
    PathNode m_path;
    std::vector<runtime::PathPoint> m_points;
    /// From the waypoints' own space.
    QTransform m_toWorld;
};

} // namespace ks
