#pragma once

#include "widgets/canvas/sprites.h"
#include "widgets/canvas/tools/tool.h"

#include <QCoreApplication>

namespace ks {

/// A position Tween as it lies in the world: its trail, its keys, and the handles that bend it.
/// Whatever else moves the sprite carries the trail along. Use it before the project changes.
class TrailGuide {
    Q_DECLARE_TR_FUNCTIONS(TrailGuide)

public:
    /// Nothing unless the node is a Tween of position that runs.
    static std::optional<TrailGuide> of(CanvasView& view, const Sprite& lead, Id node);

    void paint(Overlay& overlay) const;
    std::vector<Handle> handles() const;
    /// Bends the trail by the place that is pressed. Nothing if that is not on it.
    std::optional<Drag> bendingAt(QPointF world) const;
    /// Moves the picked keys. False if it has none.
    bool nudge(QPoint by) const;

private:
    TrailGuide(CanvasView& view, Id node, const TweenNode& tween)
        : m_view(view), m_node(node), m_tween(tween) {}

    QPointF placeAt(Ticks time) const;
    /// Points at even shares of the time on the way to a key.
    QPolygonF lineTo(int key) const;
    std::vector<int> pickedKeys() const;
    /// Those whose handles show: the ways to and from the key that was picked last.
    std::vector<int> pickedWays() const;
    Drag moving(int key) const;
    Drag pulling(int key, bool atEnd) const;

    CanvasView& m_view;
    Id m_node;
    const TweenNode& m_tween;
    /// When the pass that is at the playhead started.
    Ticks m_start = 0;
    QTransform m_toWorld;
};

} // namespace ks
