#include "project/time/timeline.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/inspector/sections/node_items.h"
#include "widgets/inspector/sections/point_picker.h"

#include <QToolButton>

namespace ks {
namespace {

constexpr QPointF kNewWaypointStep(64, 0);

/// A Path's waypoints, of which the fields show one.
struct Waypoints {
    const Picked& picked;

    Id node() const { return picked.nodes.back()->id; }
    const PathNode& data() const { return std::get<PathNode>(picked.nodes.back()->data); }
    PathNode& edit(Project& project) const { return editNodeAs<PathNode>(project, node()); }
    int count() const { return static_cast<int>(data().waypoints.size()); }
    bool shown() const { return picked.nodes.size() == 1 && count() > 0; }

    /// The picked waypoint, or else the last.
    int index(const Selection& selection) const {
        return selection.waypoint >= 0 && selection.waypoint < count() ? selection.waypoint
                                                                       : count() - 1;
    }

    Items<Waypoint> items() const {
        return {
            [list = *this] {
                return list.shown()
                           ? std::vector{&list.data().waypoints[list.index(list.picked.selection)]}
                           : std::vector<const Waypoint*>();
            },
            [list = *this](Project& project, const std::function<void(Waypoint&)>& change) {
                change(list.edit(project).waypoints.at(list.index(list.picked.selection)));
            }};
    }
};

void addPaceRows(Section& section, const Items<PathNode>& nodes) {
    const Property<int> timed = nodes.property<int>(
        [](const PathNode& path) { return path.duration.has_value(); },
        [](PathNode& path, int byTime) {
            // The pace stays the same across the switch.
            const double length = pathLength(path);
            if (byTime != 0 && !path.duration) {
                path.duration = length > 0
                                    ? std::min(fromSeconds(length / path.speed), limits::kDuration)
                                    : kTicksPerSecond;
            } else if (byTime == 0 && path.duration) {
                if (length > 0 && *path.duration > 0) {
                    path.speed = std::clamp(length / toSeconds(*path.duration),
                                            limits::kSlowestSpeed, limits::kMagnitude);
                }
                path.duration.reset();
            }
        });
    section.addRow(Section::tr("Paced by"),
                   {section.choice({"path.pace", Section::tr("Pace")}, timed,
                                   {Section::tr("Speed"), Section::tr("Duration")})});
    section.addRow(
        Section::tr("Speed"),
        {section.number({"path.speed", Section::tr("Speed")}, nodes.member(&PathNode::speed),
                        {.suffix = Section::tr(" px/s"), .decimals = 2, .step = 5, .least = 0.01})},
        [timed] { return timed.get() == 0; });
    section.addRow(Section::tr("Duration"),
                   {section.time({"path.duration", Section::tr("Duration")},
                                 nodes.property<Ticks>(
                                     [](const PathNode& path) { return path.duration.value_or(0); },
                                     [](PathNode& path, Ticks time) { path.duration = time; }))},
                   [timed] { return timed.get() == 1; });
}

void addWaypointRows(Section& section) {
    const Waypoints list{section.picked()};
    const auto shown = [list] { return list.shown(); };
    const auto add = [&section, list] {
        section.edit(Section::tr("Add waypoint"), [&](Project& project, Selection& selection) {
            std::vector<Waypoint>& points = list.edit(project).waypoints;
            const int next = list.index(selection) + 1;
            const QPointF before = next > 0 ? points[next - 1].point : -kNewWaypointStep;
            const QPointF point =
                next < list.count() ? (before + points[next].point) / 2 : before + kNewWaypointStep;
            points.insert(points.begin() + next, Waypoint{point});
            selection.pickWaypoint(list.node(), next);
        });
    };
    const auto remove = [&section, list] {
        section.edit(Section::tr("Delete waypoint"), [&](Project& project, Selection& selection) {
            std::vector<Waypoint>& points = list.edit(project).waypoints;
            points.erase(points.begin() + list.index(selection));
        });
    };
    section.addRow(
        Section::tr("Waypoint"),
        {pointPicker(
             section, {"path.waypoint", Section::tr("Waypoint")}, [list] { return list.count(); },
             [list] { return list.index(list.picked.selection); }, &Selection::pickWaypoint),
         section.button({"path.deleteWaypoint", Section::tr("Delete this waypoint")}, "remove",
                        remove, shown),
         section.button({"path.addWaypoint", Section::tr("Add a waypoint after this one")}, "add",
                        add)},
        [list] { return list.picked.nodes.size() == 1; });

    const Items<Waypoint> point = list.items();
    section.addRow(Section::tr("At"),
                   {section.number({"waypoint.x", Section::tr("Waypoint x")},
                                   point.coordinate(&Waypoint::point, Axis::X),
                                   {.caption = "x", .decimals = 2}),
                    section.number({"waypoint.y", Section::tr("Waypoint y")},
                                   point.coordinate(&Waypoint::point, Axis::Y),
                                   {.caption = "y", .decimals = 2})},
                   shown);
    const auto handle = [&](const QString& axis, const QString& label, qreal& (QPointF::*part)()) {
        return section.number({"waypoint.handle" + axis.toUpper(), label},
                              point.property<double>(
                                  [part](const Waypoint& waypoint) {
                                      return (waypoint.handle.value_or(QPointF()).*part)();
                                  },
                                  [part](Waypoint& waypoint, double value) {
                                      QPointF pulled = waypoint.handle.value_or(QPointF());
                                      (pulled.*part)() = value;
                                      waypoint.handle =
                                          pulled.isNull() ? std::nullopt : std::optional(pulled);
                                  }),
                              {.caption = axis, .decimals = 2});
    };
    section.addRow(Section::tr("Curve handle"),
                   {handle("x", Section::tr("Handle x"), &QPointF::rx),
                    handle("y", Section::tr("Handle y"), &QPointF::ry)},
                   shown);
}

} // namespace

void addPathFields(Section& section) {
    const Items<PathNode> nodes = nodeItems<PathNode>(section.picked());
    addPaceRows(section, nodes);
    section.addRow(
        {}, {section.check({"path.curved", Section::tr("Curved")}, nodes.member(&PathNode::curved),
                           Section::tr("Rounds the corners that have no handle.")),
             section.check({"path.closed", Section::tr("Closed")}, nodes.member(&PathNode::closed),
                           Section::tr("Comes back to the first waypoint."))});
    section.addRow(
        {},
        {section.check({"path.faces", Section::tr("Face direction")},
                       nodes.member(&PathNode::facesDirection),
                       Section::tr("Turns the sprite's right-hand side to where it is going."))});
    addWaypointRows(section);
    section.addTitle(Section::tr("Easing"));
    section.addRow({}, {section.easing({"path.easing", Section::tr("Easing")},
                                       nodes.member(&PathNode::easing))});
}

} // namespace ks
