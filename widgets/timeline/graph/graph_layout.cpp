#include "widgets/timeline/graph/graph_layout.h"

#include "project/edits/key_edits.h"
#include "widgets/timeline/easing_presets.h"

#include <QLineF>
#include <QSet>

#include <cmath>
#include <functional>
#include <limits>
#include <span>

namespace ks {
namespace {

// In pixels.
constexpr double kGraphMargin = 10;
constexpr double kMarginStep = 5;
constexpr std::size_t kMargins = 5;
constexpr double kPointReach = 7;
constexpr double kCurveReach = 4;
/// With more keys selected than this, their handles would hide the curves.
constexpr std::size_t kMostHandledKeys = 12;
constexpr int kSamplesOfAWay = 8;

/// What a curve's height stands for at least, so that a flat one can be dragged by a useful amount.
double leastSpan(TweenProperty property) {
    return property == TweenProperty::Position   ? 24
           : property == TweenProperty::Rotation ? 45
                                                 : 0.5;
}

void fitScale(Curve& curve) {
    const TweenNode& tween = *curve.tween;
    if (tween.property == TweenProperty::Tint || tween.property == TweenProperty::Opacity) {
        return;
    }
    double least = valueAt(tween, 0)[curve.part];
    double most = least;
    for (int key = 0; key < std::ssize(tween.keys); ++key) {
        const Ticks from = keyBefore(tween, key).time;
        for (int sample = 1; sample <= kSamplesOfAWay; ++sample) {
            const double value = valueAt(tween, from + (tween.keys[key].time - from) * sample /
                                                           kSamplesOfAWay)[curve.part];
            least = std::min(least, value);
            most = std::max(most, value);
        }
    }
    const double spare = std::max(leastSpan(tween.property) - (most - least), 0.0) / 2;
    curve.bottom = least - spare;
    curve.top = most + spare;
    // y runs down, and a jump should look like one.
    if (tween.property == TweenProperty::Position && curve.part == 1) {
        std::swap(curve.bottom, curve.top);
    }
}

} // namespace

GraphLayout::GraphLayout(std::shared_ptr<const NodeLayout> nodes, const Selection& selection,
                         const TimeAxis& axis, double height)
    : m_nodes(std::move(nodes)), m_keys(selection.keys), m_axis(axis), m_height(height) {
    std::vector<const Bar*> tweens;
    for (const Bar& bar : m_nodes ? std::span(m_nodes->bars()) : std::span<const Bar>()) {
        if (std::holds_alternative<TweenNode>(bar.node->data) && bar.starts()) {
            tweens.push_back(&bar);
        }
    }
    const QSet<Id> picked(selection.nodes.begin(), selection.nodes.end());
    const auto isPicked = [&](const Bar* bar) { return picked.contains(bar->node->id); };
    const bool anyIsPicked = std::ranges::any_of(tweens, isPicked);
    std::vector<const Bar*> others;
    std::ranges::remove_copy_if(tweens, std::back_inserter(others), isPicked);
    std::erase_if(tweens, std::not_fn(isPicked));
    tweens.insert(tweens.end(), others.begin(), others.end());
    std::size_t shown = 0;
    for (double room = height; shown < tweens.size() && room > 0; ++shown) {
        room -= kNameHeight * partCount(std::get<TweenNode>(tweens[shown]->node->data).property);
    }
    tweens.resize(shown);
    std::ranges::sort(tweens);
    for (const Bar* bar : tweens) {
        addCurves(*bar, !anyIsPicked || isPicked(bar));
    }
}

void GraphLayout::addCurves(const Bar& bar, bool isActive) {
    const auto& tween = std::get<TweenNode>(bar.node->data);
    for (int part = 0; part < partCount(tween.property); ++part) {
        Curve& curve =
            m_curves.emplace_back(Curve{bar.node->id, part, &tween, bar.start, isActive});
        curve.margin =
            kGraphMargin + kMarginStep * static_cast<double>((m_curves.size() - 1) % kMargins);
        fitScale(curve);
    }
}

void GraphLayout::keepScalesOf(const GraphLayout& earlier) {
    for (Curve& curve : m_curves) {
        for (const Curve& before : earlier.m_curves) {
            if (before.node == curve.node && before.part == curve.part) {
                curve.bottom = before.bottom;
                curve.top = before.top;
                curve.margin = before.margin;
            }
        }
    }
}

double GraphLayout::valuePerPixel(const Curve& curve) const {
    return (curve.bottom - curve.top) / std::max(m_height - 2 * curve.margin, 1.0);
}

double GraphLayout::yOf(const Curve& curve, double value) const {
    return curve.margin + (value - curve.top) / valuePerPixel(curve);
}

QPointF GraphLayout::keyPoint(const Curve& curve, int key) const {
    const TweenKey at = keyBefore(*curve.tween, key + 1);
    return {m_axis.xOf(curve.start + at.time), yOf(curve, at.value[curve.part])};
}

double GraphLayout::handleGain(const Curve& curve, int key, bool atEnd) {
    const TweenKey& end = curve.tween->keys[key];
    const Pair bend = !hasTwoAxes(curve.tween->property) ? Pair{}
                      : atEnd                            ? end.bendTo
                                                         : end.bendFrom;
    return end.value[curve.part] - keyBefore(*curve.tween, key).value[curve.part] +
           (atEnd ? -3 : 3) * (curve.part == 0 ? bend.x : bend.y);
}

std::vector<int> GraphLayout::handledWays(const Curve& curve) const {
    std::vector<int> ways;
    for (const KeyRef& key :
         std::span(m_keys).first(m_keys.size() <= kMostHandledKeys ? m_keys.size() : 0)) {
        for (int way = key.index;
             key.node == curve.node && way <= key.index + 1 && way < std::ssize(curve.tween->keys);
             ++way) {
            const bool changes =
                handleGain(curve, way, false) != 0 || handleGain(curve, way, true) != 0;
            if (curve.tween->keys[way].time > 0 && changes &&
                asCurve(easingOfPart(*curve.tween, way, curve.part))) {
                ways.push_back(way);
            }
        }
    }
    return ways;
}

QPointF GraphLayout::handlePoint(const Curve& curve, int key, bool atEnd) const {
    const Easing easing = asCurve(easingOfPart(*curve.tween, key, curve.part)).value_or(Easing());
    const QPointF from = keyPoint(curve, key - 1);
    const QPointF to = keyPoint(curve, key);
    const double rise = handleGain(curve, key, atEnd) * (atEnd ? easing.y2 - 1 : easing.y1);
    return {std::lerp(from.x(), to.x(), double{atEnd ? easing.x2 : easing.x1}),
            std::clamp((atEnd ? to : from).y() + rise / valuePerPixel(curve), 3.0,
                       std::max(m_height - 3, 3.0))};
}

GraphHit GraphLayout::hit(QPointF point, int front) const {
    using Part = GraphHit::Part;
    const int count = static_cast<int>(m_curves.size());
    if (point.x() < m_axis.left()) {
        const int row = static_cast<int>(std::floor(point.y() / kNameHeight));
        return row >= 0 && row < count ? GraphHit{Part::Name, row} : GraphHit{};
    }
    GraphHit best;
    double nearest = std::numeric_limits<double>::infinity();
    for (int index = 0; index < count; ++index) {
        const Curve& curve = m_curves[index];
        // Handicaps of less than a pixel only settle ties.
        const double handicap = (index == front ? 0 : 0.4) + (curve.isActive ? 0 : 0.4);
        const auto offer = [&](GraphHit hit, double distance, double reach, double rank) {
            if (distance <= reach && distance + handicap + rank < nearest) {
                nearest = distance + handicap + rank;
                best = hit;
            }
        };
        for (int key = 0; key < std::ssize(curve.tween->keys); ++key) {
            offer({Part::Key, index, key}, QLineF(keyPoint(curve, key), point).length(),
                  kPointReach, 0);
        }
        for (const int way : handledWays(curve)) {
            offer({Part::StartHandle, index, way},
                  QLineF(handlePoint(curve, way, false), point).length(), kPointReach, 1);
            offer({Part::EndHandle, index, way},
                  QLineF(handlePoint(curve, way, true), point).length(), kPointReach, 1);
        }
        if (const Ticks time = m_axis.timeAt(point.x()) - curve.start; time >= 0) {
            offer({Part::Line, index},
                  std::abs(yOf(curve, valueAt(*curve.tween, time)[curve.part]) - point.y()),
                  kCurveReach, 2 * kPointReach);
        }
    }
    return best;
}

} // namespace ks
