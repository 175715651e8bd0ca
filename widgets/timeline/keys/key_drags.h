#pragma once

#include "project/model/animation.h"
#include "widgets/common/input/drag.h"

#include <QCoreApplication>
#include <QRectF>

class QPainter;

namespace ks {

class NodeView;
class TimelineView;

/// What the mouse does to keys, on the rows or in the graph, whichever `view` is.
class KeyDrags {
    Q_DECLARE_TR_FUNCTIONS(KeyDrags)

public:
    /// Changes the values of the selected keys before they are moved, and returns a readout.
    using ValueChange = std::function<QString(Project&, const Pointer&)>;
    using KeysInBox = std::function<std::vector<KeyRef>(const QRectF&)>;

    KeyDrags(TimelineView& view, NodeView& nodes) : m_view(view), m_nodes(nodes) {}

    /// Takes all the selected keys along.
    Drag move(KeyRef key, const Pointer& press, const ValueChange& changeValues = {}) const;
    /// Moves one end of the selected keys, and leaves the other.
    Drag stretch(bool movesEnd, const Pointer& press) const;
    /// Selects the keys in a box. `otherwise` is called with a box that catches none.
    Drag selectByBox(const Pointer& press, const KeysInBox& keysIn,
                     const std::function<void(const QRectF&)>& otherwise) const;

    /// The frame round the selected keys, from `top` to `bottom`. Null unless they span some time.
    QRectF frame(double top, double bottom) const;
    /// Whether the point is on the frame's right side, or on its left. Nothing if on neither.
    static std::optional<bool> sideAt(const QRectF& frame, QPointF point);
    static void drawFrame(QPainter& painter, const QRectF& frame);

private:
    TimelineView& m_view;
    NodeView& m_nodes;
};

/// Such as "Lasts 1.2s (133%)".
QString stretchCaption(const TimelineView& view, Ticks length, Ticks before);

} // namespace ks
