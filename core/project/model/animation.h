#pragma once

#include "project/model/id.h"
#include "runtime/easing.h"
#include "runtime/nodes/node_kinds.h"

#include <QPointF>
#include <QString>

#include <array>
#include <compare>
#include <optional>
#include <vector>

namespace ks {

// The other kinds of node are in runtime/nodes/node_kinds.h, which explains `keep` and `pivot`.

struct ClipNode {
    Id clip = kNoId;
    double speed = 1;
    bool keep = true;
    bool operator==(const ClipNode&) const = default;
};

struct Waypoint {
    QPointF point;
    /// The curve leaves along this, from the point, and arrives along its mirror image.
    std::optional<QPointF> handle;
    bool operator==(const Waypoint&) const = default;
};

/// Moves the sprite by the way travelled since the first waypoint.
struct PathNode {
    std::vector<Waypoint> waypoints;
    /// Pixels a second, unless a duration is given.
    double speed = 120;
    std::optional<Ticks> duration;
    /// Gives a smooth handle to each waypoint that has none.
    bool curved = false;
    bool closed = false;
    /// Turns the sprite's right-hand side to where it is going.
    bool facesDirection = false;
    Easing easing;
    bool keep = true;
    bool operator==(const PathNode&) const = default;
};

inline constexpr std::array kTweenProperties{TweenProperty::Position, TweenProperty::Rotation,
                                             TweenProperty::Scale, TweenProperty::Tint,
                                             TweenProperty::Opacity};

/// Position and scale: x, y. Rotation: degrees. Tint: red, green, blue in 0..1. Opacity: 0..1.
using TweenValue = std::array<double, 3>;

struct TweenKey {
    Ticks time = 0;
    TweenValue value{};
    /// Shapes the way from the key before to this one.
    Easing easing;
    /// For a position or a scale whose y eases otherwise than its x.
    std::optional<Easing> easingY;
    /// Bend that way, as bulgeAt() says. Equal ones make a parabola.
    Pair bendFrom;
    Pair bendTo;
    bool operator==(const TweenKey&) const = default;
};

/// Keys are in order of time. Without a key at time 0 it starts from "no change".
struct TweenNode {
    TweenProperty property = TweenProperty::Position;
    std::vector<TweenKey> keys;
    bool keep = true;
    Pair pivot;
    bool operator==(const TweenNode&) const = default;
};

/// One key of a Tween node.
struct KeyRef {
    Id node = kNoId;
    int index = -1;
    auto operator<=>(const KeyRef&) const = default;
};

struct AttachNode {
    /// The clip or animation that the child plays.
    Id plays = kNoId;
    /// From the parent's position, or from the socket and turned by its angle.
    QPointF offset;
    QString socket;
    /// A socket that is behind also puts the child behind.
    bool behind = false;
    std::uint8_t inherit = InheritAll;
    std::optional<Marker> release;
    std::optional<Marker> removeParent;
    double velocityShare = 0.5;
    VelocityMoment velocityMoment = VelocityMoment::Spawn;
    OrphanRule orphan = OrphanRule::Release;
    /// Whether the node lasts as long as the child, or no time at all.
    bool waits = true;
    /// Leaves the child attached when the node is cut off.
    bool keep = false;
    /// The child's own, beside what it inherits. The rotation is in degrees, the tint 0xAARRGGBB.
    Pair scale{1, 1};
    double rotation = 0;
    std::uint32_t tint = 0xFFFFFFFF;
    BlendMode blend = BlendMode::Normal;
    bool operator==(const AttachNode&) const = default;
};

/// Throws off pieces, which stay in the world when the sprite moves on or goes.
struct EmitNode : Spray {
    /// Clips or animations, of which each piece takes one at random. An afterimage needs none.
    std::vector<Id> plays;
    /// On a frame without it, pieces start from the sprite's position.
    QString socket;
    bool operator==(const EmitNode&) const = default;
};

struct EventNode {
    QString name;
    QString value;
    bool operator==(const EventNode&) const = default;
};

struct UseNode {
    Id animation = kNoId;
    bool operator==(const UseNode&) const = default;
};

inline QPointF pointOf(Pair pair) {
    return {pair.x, pair.y};
}

inline Pair pairOf(QPointF point) {
    return {point.x(), point.y()};
}

using NodeData = AnyNode<ClipNode, PathNode, TweenNode, AttachNode, EventNode, UseNode, EmitNode>;

/// Whether the node is of a kind that has children.
inline bool isContainer(const NodeData& data) {
    return whatItHolds(data) != Holds::Nothing;
}

inline bool holdsOneChild(const NodeData& data) {
    return whatItHolds(data) == Holds::OneChild;
}

struct Node {
    Id id = kNoId;
    NodeData data = CompositeNode{};
    std::vector<Node> children;
    /// A muted node takes its time but does nothing, so the rest stays in place.
    bool muted = false;
    bool operator==(const Node&) const = default;
};

/// Visits a node and then its descendants, in order. `NodeType` is Node or const Node.
template <class NodeType, class Visit>
void forEachNode(NodeType& node, const Visit& visit) {
    visit(node);
    for (auto& child : node.children) {
        forEachNode(child, visit);
    }
}

struct Animation {
    Id id = kNoId;
    QString name;
    Node root;
    /// The clip that the preview shows beneath a motion that has no Clip node of its own.
    Id previewClip = kNoId;
    bool operator==(const Animation&) const = default;
};

} // namespace ks
