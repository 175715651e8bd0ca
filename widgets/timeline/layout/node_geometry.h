#pragma once

#include "widgets/timeline/layout/node_layout.h"
#include "widgets/timeline/layout/time_axis.h"

#include <QRectF>

namespace ks {

struct NodeHit {
    enum class Part : std::uint8_t {
        Nothing,
        Name,
        Fold,
        Mute,
        Solo,
        BesideBar,
        Body,
        End,
        Key,
        Marker,
        /// The grip that retimes a group.
        Pace,
        /// The sides of the frame round the selected keys.
        KeysStart,
        KeysEnd
    };
    Part part = Part::Nothing;
    Id node = kNoId;
    int key = -1;
    MarkerKind marker = MarkerKind::Release;
    bool operator==(const NodeHit&) const = default;
};

/// Where the parts of each row lie, for both painting and the mouse. The names are left of the
/// axis.
class NodeGeometry {
public:
    static constexpr double kIndent = 13;
    /// The tip of an endless bar, and the handle that trims it.
    static constexpr double kEndlessTip = 22;

    NodeGeometry(const NodeLayout& layout, const TimeAxis& axis) : m_layout(layout), m_axis(axis) {}

    QRectF foldRect(const Row& row) const;
    QRectF muteRect(const Row& row) const;
    QRectF soloRect(const Row& row) const { return muteRect(row).translated(20, 0); }

    /// Up to where it is cut off. An endless bar ends just inside the view, and one that never
    /// starts is a stub there.
    QRectF barRect(const Row& row) const;
    /// The row's bar as it would lie between two other times.
    QRectF spanRect(const Row& row, Ticks start, Ticks end) const;
    /// Whether the bar runs out of the view, never to end.
    bool looksEndless(const Bar& bar) const;
    /// Where an Emit's pieces live on after it. Null for other nodes.
    QRectF tailRect(const Row& row) const;
    /// What gives a length to a Flash, Shake or Emit that has none. Null for other bars.
    QRectF instantGripRect(const Row& row) const;
    /// What retimes a group, just before its NodeLayout::paceEnd(). Null for other bars.
    QRectF paceGripRect(const Row& row) const;
    QPointF keyCentre(const Row& row, int key) const;
    static bool hasMarkerLane(const Row& row) { return row.height > NodeLayout::kFilmHeight; }
    /// The marker's flag, or the button that adds it.
    QRectF markerRect(const Row& row, MarkerKind kind) const;

    NodeHit hit(QPointF point) const;

private:
    NodeHit hitName(const Row& row, QPointF point) const;
    NodeHit hitBar(const Row& row, QPointF point) const;

    const NodeLayout& m_layout;
    const TimeAxis& m_axis;
};

} // namespace ks
