#pragma once

#include "editing/selection.h"
#include "widgets/timeline/layout/node_layout.h"
#include "widgets/timeline/layout/time_axis.h"

#include <QRectF>

#include <memory>

namespace ks {

/// One number of one Tween, such as its x. Each fills the graph's height by itself.
struct Curve {
    Id node = kNoId;
    int part = 0;
    const TweenNode* tween = nullptr;
    Ticks start = 0;
    /// Whether its Tween is selected, or none is.
    bool isActive = false;
    /// The values at the bottom and at the top.
    double bottom = 0;
    double top = 1;
    /// Its room above and below, in pixels. It differs, so that curves of one shape lie apart.
    double margin = 0;
};

struct GraphHit {
    enum class Part : std::uint8_t { Nothing, Name, Line, Key, StartHandle, EndHandle };

    Part part = Part::Nothing;
    int curve = -1;
    /// For a handle, the key that its way leads to.
    int key = -1;
    bool operator==(const GraphHit&) const = default;
};

/// The Tweens of an animation as curves, and where their parts lie. The names are left of the axis.
class GraphLayout {
public:
    static constexpr double kNameHeight = 18;

    /// Takes as many Tweens as have room for their names, those that are selected first.
    /// Without `nodes` it is empty.
    GraphLayout(std::shared_ptr<const NodeLayout> nodes, const Selection& selection,
                const TimeAxis& axis, double height);

    /// Keeps the curves from shifting under the mouse during a drag.
    void keepScalesOf(const GraphLayout& earlier);

    const std::vector<Curve>& curves() const { return m_curves; }
    double yOf(const Curve& curve, double value) const;
    /// How much the value grows as the mouse goes down one pixel.
    double valuePerPixel(const Curve& curve) const;
    QPointF keyPoint(const Curve& curve, int key) const;
    /// The keys whose ways show their handles: those that lead to or from a selected key.
    std::vector<int> handledWays(const Curve& curve) const;
    /// By how much the value at a handle changes as its easing's y goes from 0 to 1.
    static double handleGain(const Curve& curve, int key, bool atEnd);
    QPointF handlePoint(const Curve& curve, int key, bool atEnd) const;
    /// Of the curves that are equally near, the one at `front` wins.
    GraphHit hit(QPointF point, int front) const;

private:
    void addCurves(const Bar& bar, bool isActive);

    std::shared_ptr<const NodeLayout> m_nodes;
    std::vector<KeyRef> m_keys;
    const TimeAxis& m_axis;
    double m_height;
    std::vector<Curve> m_curves;
};

} // namespace ks
