#include "project/checks/drift.h"

#include "project/edits/key_edits.h"
#include "project/edits/trail_edits.h"
#include "project/time/timeline.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ks {
namespace {

constexpr double kUnknownEnd = std::numeric_limits<double>::quiet_NaN();
/// Less is left by rounding.
constexpr double kLeastDrift = 0.005;

} // namespace

void DriftFinder::Swing::goTo(double value) {
    least = std::min(least, value);
    most = std::max(most, value);
    end = value;
}

/// A wobble swings well to the other side of its start too, or comes most of the way back.
bool DriftFinder::Swing::travels() const {
    const double ahead = end > 0 ? most : -least;
    const double behind = end > 0 ? -least : most;
    const double kept = std::abs(end);
    return std::isnan(end) || (kept >= kLeastDrift && behind < kept / 2 && kept > ahead / 3);
}

Drift DriftFinder::of(const Node& node) {
    const auto* repeat = std::get_if<RepeatNode>(&node.data);
    if (!repeat || repeat->restarts || repeat->count == 1 ||
        m_timeline.resolved(node).pass() == 0) {
        return {};
    }
    const auto [x, y, turn] = swingsOfChildren(node);
    Drift drift;
    if (!x.travels() && !y.travels() && std::hypot(x.end, y.end) >= kLeastDrift) {
        drift.position = {x.end, y.end};
    }
    if (!turn.travels() && std::abs(std::remainder(turn.end, 360)) >= kLeastDrift) {
        drift.rotation = turn.end;
    }
    return drift;
}

DriftFinder::Swings DriftFinder::swingsOfLeaf(const NodeData& data) {
    Swings swings;
    auto& [x, y, turn] = swings;
    if (const auto* tween = std::get_if<TweenNode>(&data)) {
        for (int index = 0; index < std::ssize(tween->keys); ++index) {
            const TweenKey& key = tween->keys[index];
            if (tween->property == TweenProperty::Position) {
                if (isBent(key)) {
                    const TweenValue halfway =
                        valueAt(*tween, (keyBefore(*tween, index).time + key.time) / 2);
                    x.goTo(halfway[0]);
                    y.goTo(halfway[1]);
                }
                x.goTo(key.value[0]);
                y.goTo(key.value[1]);
            } else if (tween->property == TweenProperty::Rotation) {
                turn.goTo(key.value[0]);
            }
        }
    } else if (const auto* path = std::get_if<PathNode>(&data)) {
        for (const Waypoint& waypoint : path->waypoints) {
            x.goTo(waypoint.point.x() - path->waypoints.front().point.x());
            y.goTo(waypoint.point.y() - path->waypoints.front().point.y());
        }
        if (path->closed) {
            x.end = y.end = 0;
        }
    } else if (std::holds_alternative<RotateNode>(data)) {
        turn.end = kUnknownEnd;
    }
    if (!keepsResult(data)) {
        x.end = y.end = turn.end = 0;
    }
    return swings;
}

const DriftFinder::Swings& DriftFinder::swingsOf(const Node& node) {
    if (const auto known = m_swings.find(&node); known != m_swings.end()) {
        return known->second;
    }
    if (node.muted) {
        return m_swings[&node];
    }
    Swings swings = isContainer(node.data) ? swingsOfChildren(node) : swingsOfLeaf(node.data);
    if (std::holds_alternative<UseNode>(node.data)) {
        if (const Animation* used =
                m_timeline.playable(m_timeline.resolved(node).plays).animation) {
            swings = swingsOf(used->root);
        }
    } else if (const auto* repeat = std::get_if<RepeatNode>(&node.data);
               repeat && !repeat->restarts && repeat->count != 1) {
        // If it drifts, that is reported here and not again for each Repeat round it.
        for (Swing& swing : swings) {
            swing.end = std::abs(swing.end) < kLeastDrift ? 0 : kUnknownEnd;
        }
    }
    return m_swings[&node] = swings;
}

DriftFinder::Swings DriftFinder::swingsOfChildren(const Node& node) {
    const ResolvedNode& times = m_timeline.resolved(node);
    const bool inTurn = times.rule.order == TimeRule::Order::InTurn;
    Swings swings;
    for (std::size_t index = 0; index < node.children.size(); ++index) {
        const Swings& added = swingsOf(node.children[index]);
        for (std::size_t part = 0; part < swings.size(); ++part) {
            Swing& sum = swings[part];
            const auto [least, most, end] = added[part];
            sum.least = inTurn ? std::min(sum.least, sum.end + least) : sum.least + least;
            sum.most = inTurn ? std::max(sum.most, sum.end + most) : sum.most + most;
            const bool stopsOnTheWay = least != most && times.cuts(times.children[index]);
            sum.end += stopsOnTheWay ? kUnknownEnd : end;
        }
    }
    return swings;
}

} // namespace ks
