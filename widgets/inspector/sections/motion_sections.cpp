#include "project/edits/key_edits.h"
#include "project/edits/node_defaults.h"
#include "project/time/timeline.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/look/node_style.h"
#include "widgets/inspector/sections/node_items.h"

#include <QToolButton>

/// Path and Tween. Each has a list of points, of which the fields show one.
namespace ks {
namespace {

constexpr QPointF kNewWaypointStep(64, 0);
constexpr Ticks kNewKeyStep = milliseconds(500);

template <class Data, class Point>
struct PointList {
    const Picked& picked;
    std::vector<Point> Data::* points;
    int Selection::* pickedIndex;
    Selection& (Selection::*pick)(Id, int);

    Id node() const { return picked.nodes.back()->id; }
    const Data& data() const { return std::get<Data>(picked.nodes.back()->data); }
    Data& edit(Project& project) const { return std::get<Data>(editNode(project, node()).data); }
    int count() const { return static_cast<int>((data().*points).size()); }
    bool shown() const { return picked.nodes.size() == 1 && count() > 0; }

    /// The picked point, or else the last.
    int index(const Selection& selection) const {
        const int chosen = selection.*pickedIndex;
        return chosen >= 0 && chosen < count() ? chosen : count() - 1;
    }

    Items<Point> items() const {
        return {[list = *this] {
                    return list.shown()
                               ? std::vector{&(list.data().*
                                               list.points)[list.index(list.picked.selection)]}
                               : std::vector<const Point*>();
                },
                [list = *this](Project& project, const std::function<void(Point&)>& change) {
                    change((list.edit(project).*list.points).at(list.index(list.picked.selection)));
                }};
    }

    /// Chooses the point; that is no edit.
    QWidget* picker(Section& section, const FieldName& field) const {
        auto* box = new ChoiceBox(field.name, field.label);
        QObject::connect(box, &QComboBox::activated, &section,
                         [&section, list = *this](int chosen) {
                             Selection selection = list.picked.selection;
                             section.context().document().setSelection(
                                 (selection.*list.pick)(list.node(), chosen));
                         });
        section.onRefresh([box, list = *this] {
            if (box->count() != list.count()) {
                box->clear();
                for (int row = 1; row <= list.count(); ++row) {
                    box->addItem(Section::tr("%1 of %2").arg(row).arg(list.count()));
                }
            }
            box->setCurrentIndex(list.index(list.picked.selection));
        });
        return box;
    }
};

using Waypoints = PointList<PathNode, Waypoint>;
using TweenKeys = PointList<TweenNode, TweenKey>;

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
    const Waypoints list{section.picked(), &PathNode::waypoints, &Selection::waypoint,
                         &Selection::pickWaypoint};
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
        {list.picker(section, {"path.waypoint", Section::tr("Waypoint")}),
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

void addKeyValueRows(Section& section, const TweenKeys& list) {
    const Items<TweenKey> key = list.items();
    const auto part = [&key](std::size_t index) {
        return key.property<double>(
            [index](const TweenKey& item) { return item.value[index]; },
            [index](TweenKey& item, double value) { item.value[index] = value; });
    };
    const auto addRow = [&](TweenProperty property, const std::vector<QWidget*>& fields) {
        section.addRow(propertyName(property), fields, [list, property] {
            return list.shown() && list.data().property == property;
        });
    };
    addRow(TweenProperty::Position, {section.number({"key.x", Section::tr("Key's x")}, part(0),
                                                    {.caption = "x", .decimals = 2}),
                                     section.number({"key.y", Section::tr("Key's y")}, part(1),
                                                    {.caption = "y", .decimals = 2})});
    addRow(TweenProperty::Rotation,
           {section.number({"key.angle", Section::tr("Key's angle")}, part(0),
                           {.suffix = QString(u'\u00b0'), .decimals = 2})});
    addRow(TweenProperty::Scale,
           {section.number({"key.scaleX", Section::tr("Key's x scale")}, part(0),
                           {.caption = "x", .decimals = 3, .step = 0.05}),
            section.number({"key.scaleY", Section::tr("Key's y scale")}, part(1),
                           {.caption = "y", .decimals = 3, .step = 0.05})});
    addRow(TweenProperty::Opacity,
           {section.number({"key.opacity", Section::tr("Key's opacity")}, scaled(part(0), 100),
                           {.suffix = "%", .decimals = 1, .least = 0, .most = 100})});
    const Property<QRgb> tint = key.property<QRgb>(
        [](const TweenKey& item) {
            const auto byte = [](double value) {
                return qRound(std::clamp(value, 0.0, 1.0) * 255);
            };
            return qRgb(byte(item.value[0]), byte(item.value[1]), byte(item.value[2]));
        },
        [](TweenKey& item, QRgb color) {
            item.value = {qRed(color) / 255.0, qGreen(color) / 255.0, qBlue(color) / 255.0};
        });
    addRow(TweenProperty::Tint,
           {section.color({"key.tint", Section::tr("Key's tint")}, tint, false)});
}

/// Values of one property mean nothing for another, so the keys keep only their times and easings.
void changeTweenProperty(TweenNode& tween, int chosen) {
    const auto property = static_cast<TweenProperty>(chosen);
    if (std::exchange(tween.property, property) == property || tween.keys.empty()) {
        return;
    }
    for (TweenKey& key : tween.keys) {
        key.value = unchangedValue(property);
    }
    tween.keys.back().value = startingTween(property).keys.back().value;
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

void addTweenFields(Section& section) {
    const Picked& picked = section.picked();
    QStringList properties;
    for (int index = 0; index <= static_cast<int>(TweenProperty::Opacity); ++index) {
        properties << propertyName(static_cast<TweenProperty>(index));
    }
    const Property<int> property = nodeItems<TweenNode>(picked).property<int>(
        [](const TweenNode& tween) { return static_cast<int>(tween.property); },
        changeTweenProperty);
    section.addRow(
        Section::tr("Changes"),
        {section.choice({"tween.property", Section::tr("Property")}, property, properties)});

    const TweenKeys list{picked, &TweenNode::keys, &Selection::key, &Selection::pickKey};
    const auto shown = [list] { return list.shown(); };
    const auto add = [&section, list] {
        section.edit(Section::tr("Add key"), [&](Project& project, Selection& selection) {
            TweenNode& tween = list.edit(project);
            const int next = list.index(selection) + 1;
            const Ticks before = next > 0 ? tween.keys[next - 1].time : 0;
            const Ticks time =
                next < list.count() ? (before + tween.keys[next].time) / 2 : before + kNewKeyStep;
            selection.pickKey(list.node(), addKey(tween, time));
        });
    };
    const auto remove = [&section, list] {
        section.edit(Section::tr("Delete key"), [&](Project& project, Selection& selection) {
            deleteKey(list.edit(project), list.index(selection));
        });
    };
    section.addRow(
        Section::tr("Key"),
        {list.picker(section, {"tween.key", Section::tr("Key")}),
         section.button({"tween.deleteKey", Section::tr("Delete this key")}, "remove", remove,
                        shown),
         section.button({"tween.addKey", Section::tr("Add a key after this one")}, "add", add)},
        [&picked] { return picked.nodes.size() == 1; });
    const Property<Ticks> time{
        list.items().member(&TweenKey::time).get,
        [list](Project& project, Selection& selection, Ticks to) {
            selection.pickKey(list.node(), moveKey(list.edit(project), list.index(selection), to));
        }};
    section.addRow(Section::tr("Time"),
                   {section.time({"key.time", Section::tr("Key's time")}, time, 0)}, shown);
    addKeyValueRows(section, list);
    section.addRow({},
                   {section.easing({"key.easing", Section::tr("Easing")},
                                   list.items().member(&TweenKey::easing))},
                   shown);
}

} // namespace ks
