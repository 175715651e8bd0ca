#include "widgets/canvas/tools/path_guide.h"

#include "project/queries/lookup.h"
#include "project/time/timeline.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/sprites.h"
#include "widgets/theme/theme.h"

#include <algorithm>
#include <cmath>
#include <memory>

namespace ks {
namespace {

// In view pixels.
constexpr double kLineReach = 6;
constexpr double kStubLength = 28;

PathNode& editPath(Project& project, Id node) {
    return editNodeAs<PathNode>(project, node);
}

QPointF wholePoint(const QTransform& toWorld, QPointF world) {
    return toWorld.inverted().map(world).toPoint();
}

} // namespace

PathGuide::PathGuide(CanvasView& view, const Motion& motion, PathNode path)
    : m_view(view), m_node(motion.node), m_path(std::move(path)), m_points(pathPoints(m_path)) {
    const QPointF first = m_path.waypoints.empty() ? QPointF() : m_path.waypoints.front().point;
    m_toWorld = QTransform::fromTranslate(-first.x(), -first.y()) * motion.toWorld;
}

int PathGuide::picked() const {
    const Selection& selection = m_view.context().document().selection();
    return selection.node() == m_node && selection.waypoint < std::ssize(m_path.waypoints)
               ? selection.waypoint
               : -1;
}

QPointF PathGuide::place(int waypoint) const {
    return m_toWorld.map(m_path.waypoints[waypoint].point);
}

QPointF PathGuide::end() const {
    return m_path.waypoints.empty() ? m_toWorld.map(QPointF())
                                    : place(int(m_path.waypoints.size()) - 1);
}

QPointF PathGuide::reach(int waypoint) const {
    const runtime::PathPoint point =
        runtime::resolveHandle({m_points, m_path.curved, m_path.closed}, waypoint);
    const QPointF handle = point.hasHandle ? QPointF(point.handleX, point.handleY) : QPointF();
    return m_toWorld.map(handle) - m_toWorld.map(QPointF());
}

QPointF PathGuide::shownReach(int waypoint) const {
    if (const QPointF real = reach(waypoint); !real.isNull()) {
        return real;
    }
    const int last = int(m_path.waypoints.size()) - 1;
    const QLineF along(place(std::max(waypoint - 1, 0)), place(std::min(waypoint + 1, last)));
    return QLineF::fromPolar(m_view.worldDistance(kStubLength), along.angle()).p2();
}

int PathGuide::segmentCount() const {
    const int count = int(m_path.waypoints.size());
    return count < 2 ? 0 : count - (m_path.closed ? 0 : 1);
}

QPainterPath PathGuide::segment(int from) const {
    const int to = (from + 1) % int(m_path.waypoints.size());
    QPainterPath line(place(from));
    line.cubicTo(place(from) + reach(from), place(to) - reach(to), place(to));
    return line;
}

int PathGuide::segmentAt(QPointF world) const {
    QPainterPathStroker stroker;
    stroker.setWidth(2 * m_view.worldDistance(kLineReach));
    for (int from = 0; from < segmentCount(); ++from) {
        if (stroker.createStroke(segment(from)).contains(world)) {
            return from;
        }
    }
    return -1;
}

void PathGuide::paint(Overlay& overlay) const {
    QPainterPath line;
    for (int from = 0; from < segmentCount(); ++from) {
        line.addPath(segment(from));
    }
    overlay.path(line, themeColors().path);
    if (const int waypoint = picked(); waypoint >= 0) {
        overlay.line(place(waypoint) - shownReach(waypoint), place(waypoint) + shownReach(waypoint),
                     themeColors().text, Qt::DotLine);
    }
}

std::vector<Handle> PathGuide::handles() const {
    std::vector<Handle> handles;
    const QColor color = themeColors().path;
    // The handles outlive this guide, so they share a copy of it.
    const auto self = std::make_shared<const PathGuide>(*this);
    const int current = picked();
    for (const double side : {-1.0, 1.0}) {
        if (current >= 0) {
            handles.push_back({.at = place(current) + side * shownReach(current),
                               .shape = Mark::Circle,
                               .color = color,
                               .grab = [=](auto) { return self->pulling(current, side); }});
        }
    }
    for (int index = 0; index < std::ssize(m_path.waypoints); ++index) {
        // The first waypoint is wherever the sprite is, so it can only be bent.
        const auto grab = [=](Qt::KeyboardModifiers modifiers) {
            const bool pulls = index == 0 || modifiers.testFlag(Qt::ControlModifier);
            return pulls ? self->pulling(index, 1) : self->moving(index);
        };
        handles.push_back({.at = place(index),
                           .color = color,
                           .picked = index == current,
                           .grab = grab,
                           .doubleClicked = [=] { self->toggleCorner(index); }});
    }
    return handles;
}

Drag PathGuide::moving(int waypoint) const {
    const auto edit = [node = m_node, toWorld = m_toWorld,
                       waypoint](Project& project, Selection& selection, const Pointer& now) {
        QPointF& point = editPath(project, node).waypoints[waypoint].point;
        point += localShift(toWorld, now.travel()).toPoint();
        selection.pickWaypoint(node, waypoint);
        return offsetText(point);
    };
    return {.name = tr("Move Waypoint"), .edit = edit, .startsAtPress = true, .locksAxis = true};
}

Drag PathGuide::pulling(int waypoint, double side) const {
    const auto edit = [node = m_node, toWorld = m_toWorld, waypoint,
                       side](Project& project, Selection& selection, const Pointer& now) {
        selection.pickWaypoint(node, waypoint);
        if (now.moved) {
            Waypoint& bent = editPath(project, node).waypoints[waypoint];
            bent.handle = side * (wholePoint(toWorld, now.position) - bent.point);
        }
        return QString();
    };
    return {.name = tr("Bend Path"), .edit = edit, .startsAtPress = true, .locksAxis = true};
}

Drag PathGuide::insertion(int segment) const {
    const auto edit = [node = m_node, toWorld = m_toWorld, index = segment + 1](
                          Project& project, Selection& selection, const Pointer& now) {
        std::vector<Waypoint>& waypoints = editPath(project, node).waypoints;
        const QPointF point = wholePoint(toWorld, now.position);
        waypoints.insert(waypoints.begin() + index, {point});
        selection.pickWaypoint(node, index);
        return offsetText(point);
    };
    return {.name = tr("Add Waypoint"), .edit = edit, .startsAtPress = true, .locksAxis = true};
}

Drag PathGuide::extension() const {
    const auto edit = [node = m_node, toWorld = m_toWorld](Project& project, Selection& selection,
                                                           const Pointer& now) {
        return extend(project, selection, node, toWorld, now);
    };
    return {.name = tr("Add Waypoint"), .edit = edit, .startsAtPress = true, .locksAxis = true};
}

QString PathGuide::extend(Project& project, Selection& selection, Id node,
                          const QTransform& toWorld, const Pointer& now) {
    std::vector<Waypoint>& waypoints = editPath(project, node).waypoints;
    if (waypoints.empty()) {
        waypoints.emplace_back();
    }
    Waypoint added{wholePoint(toWorld, now.pressedAt)};
    if (now.holdsShift()) {
        const QPointF last = waypoints.back().point;
        const QPointF way = added.point - last;
        added.point = last + (std::abs(way.x()) >= std::abs(way.y()) ? QPointF(way.x(), 0)
                                                                     : QPointF(0, way.y()));
    }
    if (now.moved) {
        added.handle = localShift(toWorld, now.travel()).toPoint();
    }
    if (added.point == waypoints.back().point) {
        waypoints.pop_back();
    }
    waypoints.push_back(added);
    selection.pickWaypoint(node, int(waypoints.size()) - 1);
    return offsetText(added.point);
}

void PathGuide::toggleCorner(int waypoint) const {
    const bool isCorner = reach(waypoint).isNull();
    const runtime::PathPoint smooth = [&] {
        std::vector<runtime::PathPoint> points = m_points;
        points[waypoint].hasHandle = false;
        return runtime::resolveHandle({points, true, m_path.closed}, waypoint);
    }();
    m_view.context().document().edit(tr("Bend Path"), [&](Project& project) {
        std::optional<QPointF>& handle = editPath(project, m_node).waypoints[waypoint].handle;
        // Without a handle, a waypoint is smooth on a curved path and a corner on any other.
        if (isCorner == m_path.curved) {
            handle.reset();
        } else {
            handle = isCorner ? QPointF(smooth.handleX, smooth.handleY) : QPointF();
        }
    });
}

bool PathGuide::editPicked(const QString& name, const Document::Edit& change,
                           const QString& mergeKey) const {
    if (picked() == 0) {
        m_view.context().showStatus(tr("A path starts wherever the sprite is, so its first "
                                       "waypoint can only be bent."));
    } else if (picked() > 0) {
        m_view.context().document().edit(name, change, mergeKey);
    }
    return picked() >= 0;
}

bool PathGuide::nudge(QPoint by) const {
    const auto move = [&](Project& project, Selection& selection) {
        editPath(project, m_node).waypoints[selection.waypoint].point += localShift(m_toWorld, by);
    };
    return editPicked(tr("Move Waypoint"), move, "canvas.nudge");
}

bool PathGuide::deletePicked() const {
    return editPicked(tr("Delete Waypoint"), [this](Project& project, Selection& selection) {
        std::vector<Waypoint>& waypoints = editPath(project, m_node).waypoints;
        waypoints.erase(waypoints.begin() + selection.waypoint);
        const int last = int(waypoints.size()) - 1;
        selection.pickWaypoint(m_node, std::min(std::max(selection.waypoint - 1, 1), last));
    });
}

} // namespace ks
