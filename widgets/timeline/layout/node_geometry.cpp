#include "widgets/timeline/layout/node_geometry.h"

#include "project/edits/node_tree.h"
#include "project/edits/own_duration.h"
#include "project/time/piece_life.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

using Part = NodeHit::Part;

constexpr double kButtonSide = 18;
constexpr double kKeyReach = 6;
constexpr double kPaceGripWidth = 18;
constexpr double kNeverRunsWidth = 96;

double flagWidth(MarkerKind kind) {
    return kind == MarkerKind::Release ? 70 : 110;
}

MarkerKind otherThan(MarkerKind kind) {
    return kind == MarkerKind::Release ? MarkerKind::RemoveParent : MarkerKind::Release;
}

double nameLineMiddle(const Row& row) {
    return row.top + std::min(row.height, NodeLayout::kFilmHeight) / 2.0;
}

} // namespace

QRectF NodeGeometry::foldRect(const Row& row) const {
    const double indent = std::min(row.depth * kIndent, m_axis.left() / 2);
    return {2 + indent, nameLineMiddle(row) - 8, 16, 16};
}

QRectF NodeGeometry::muteRect(const Row& row) const {
    return {m_axis.left() - 44, nameLineMiddle(row) - kButtonSide / 2, kButtonSide, kButtonSide};
}

QRectF NodeGeometry::spanRect(const Row& row, Ticks start, Ticks end) const {
    const double edge = m_axis.right() - 4;
    const double left = start == kEndless ? edge - kNeverRunsWidth : m_axis.xOf(start);
    const double right = end == kEndless ? std::max(edge, left) : m_axis.xOf(end);
    const double height = std::min(row.height, NodeLayout::kFilmHeight) - 4;
    return {std::round(left), row.top + 2.0, std::round(right) - std::round(left), height};
}

QRectF NodeGeometry::barRect(const Row& row) const {
    const Bar& bar = *m_layout.bar(row.id);
    return spanRect(row, bar.start, std::max(bar.start, bar.cutEnd()));
}

bool NodeGeometry::looksEndless(const Bar& bar) const {
    return bar.start < m_axis.lastVisible() && bar.shownEnd() == kEndless && bar.cutOff == kEndless;
}

QRectF NodeGeometry::tailRect(const Row& row) const {
    const Bar& bar = *m_layout.bar(row.id);
    const auto* emitter = std::get_if<EmitNode>(&bar.node->data);
    if (!emitter || !bar.starts()) {
        return {};
    }
    // In a Repeat, it follows the last pass.
    const Ticks end = bar.repeatsEvery > 0 && bar.repeatsEvery == bar.length
                          ? bar.repeatsUntil
                          : std::min(bar.end(), bar.cutOff);
    return end == kEndless
               ? QRectF()
               : spanRect(row, end, addTicks(end, longestPieceLife(m_layout.timeline(), *emitter)));
}

QRectF NodeGeometry::instantGripRect(const Row& row) const {
    const Bar& bar = *m_layout.bar(row.id);
    if (bar.length > 0 || bar.start == kEndless || !hasOwnDuration(bar.node->data)) {
        return {};
    }
    const QRectF rect = barRect(row);
    return {rect.left() + 11, rect.top() + 3, 4, rect.height() - 6};
}

QRectF NodeGeometry::paceGripRect(const Row& row) const {
    const Bar& bar = *m_layout.bar(row.id);
    if (!isContainer(bar.node->data) || trimsOrSlides(bar.node->data) || !bar.starts()) {
        return {};
    }
    const QRectF span = spanRect(row, bar.start, m_layout.paceEnd(bar));
    return span.width() < 3 * kPaceGripWidth ? QRectF()
                                             : QRectF(span.right() - kPaceGripWidth - 7, span.top(),
                                                      kPaceGripWidth, span.height());
}

QPointF NodeGeometry::keyCentre(const Row& row, int key) const {
    const Bar& bar = *m_layout.bar(row.id);
    const Ticks time = std::get<TweenNode>(bar.node->data).keys[key].time;
    return {std::round(m_axis.xOf(addTicks(bar.start, time))), barRect(row).center().y()};
}

QRectF NodeGeometry::markerRect(const Row& row, MarkerKind kind) const {
    const Bar& bar = *m_layout.bar(row.id);
    const MarkerKind other = otherThan(kind);
    const auto time = m_layout.markerTime(bar, kind);
    const auto otherTime = m_layout.markerTime(bar, other);
    const double width = flagWidth(kind);
    double left = 0;
    if (time) {
        // Flags that would overlap fly away from each other.
        const double x = std::round(m_axis.xOf(*time));
        const bool leads = otherTime && std::pair(*time, kind) < std::pair(*otherTime, other);
        const bool crowded = leads && m_axis.xOf(*otherTime) < x + width + 2;
        left = crowded ? x - width : x;
    } else if (otherTime) {
        left = markerRect(row, other).right() + 6;
    } else {
        left = std::max(m_axis.xOf(bar.start), m_axis.left() + 4) +
               (kind == MarkerKind::Release ? 0 : flagWidth(other) + 6);
    }
    return {std::round(left), row.top + NodeLayout::kFilmHeight - 2.0, width,
            NodeLayout::kMarkerLaneHeight - 1.0};
}

NodeHit NodeGeometry::hit(QPointF point) const {
    const Row* row = m_layout.rowAt(point.y());
    if (!row || !m_layout.bar(row->id)) {
        return {};
    }
    return point.x() < m_axis.left() ? hitName(*row, point) : hitBar(*row, point);
}

NodeHit NodeGeometry::hitName(const Row& row, QPointF point) const {
    if (!m_layout.bar(row.id)->node->children.empty() && foldRect(row).contains(point)) {
        return {Part::Fold, row.id};
    }
    if (muteRect(row).contains(point)) {
        return {Part::Mute, row.id};
    }
    return {soloRect(row).contains(point) ? Part::Solo : Part::Name, row.id};
}

NodeHit NodeGeometry::hitBar(const Row& row, QPointF point) const {
    const Bar& bar = *m_layout.bar(row.id);
    if (const auto* tween = std::get_if<TweenNode>(&bar.node->data)) {
        for (int key = static_cast<int>(tween->keys.size()) - 1; key >= 0; --key) {
            if (std::abs(keyCentre(row, key).x() - point.x()) <= kKeyReach) {
                return {Part::Key, row.id, key};
            }
        }
    }
    const QRectF rect = barRect(row);
    if (hasMarkerLane(row) && point.y() > rect.bottom()) {
        for (const MarkerKind kind : kMarkerKinds) {
            if (markerRect(row, kind).adjusted(-2, -2, 2, 2).contains(point)) {
                return {Part::Marker, row.id, -1, kind};
            }
        }
        return {Part::BesideBar, row.id};
    }
    if (const QRectF grip = instantGripRect(row);
        !grip.isNull() && std::abs(point.x() - grip.center().x()) <= 5) {
        return {Part::End, row.id};
    }
    if (const QRectF grip = paceGripRect(row);
        point.x() > grip.left() && point.x() < grip.right()) {
        return {Part::Pace, row.id};
    }
    const bool hasEnd = bar.start != kEndless &&
                        (bar.length > 0 || std::holds_alternative<TimedNode>(bar.node->data));
    const double inside = looksEndless(bar) ? kEndlessTip : std::min(6.0, rect.width() / 3);
    // A Tween's last key sits on its end, so its handle reaches further out.
    const double outside = std::holds_alternative<TweenNode>(bar.node->data) ? 14 : 6;
    if (hasEnd && point.x() >= rect.right() - inside && point.x() <= rect.right() + outside) {
        return {Part::End, row.id};
    }
    const double slack = rect.width() < 12 ? 8 : 0;
    const bool onBar = point.x() >= rect.left() - slack && point.x() <= rect.right() + slack;
    const QRectF tail = tailRect(row);
    const bool onTail = point.x() > tail.left() && point.x() < tail.right();
    return {onBar || onTail ? Part::Body : Part::BesideBar, row.id};
}

} // namespace ks
