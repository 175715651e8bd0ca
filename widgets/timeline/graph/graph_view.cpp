#include "widgets/timeline/graph/graph_view.h"

#include "project/edits/key_edits.h"
#include "project/edits/trail_edits.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/timeline/easing_presets.h"
#include "widgets/timeline/graph/graph_painter.h"
#include "widgets/timeline/keys/key_commands.h"
#include "widgets/timeline/keys/key_drags.h"
#include "widgets/timeline/view/painting.h"

#include <QPainter>

namespace ks {
namespace {

/// How far a handle can take an easing beyond its ends.
constexpr double kMostOvershoot = 2;

double valueStep(TweenProperty property) {
    return property == TweenProperty::Position || property == TweenProperty::Rotation ? 1 : 0.01;
}

} // namespace

GraphView::GraphView(NodeView& nodes, QWidget* parent)
    : TimelineView(nodes.context(), parent), m_nodes(nodes) {
    setObjectName("graphView");
    setAccessibleName(tr("Curves of the animation"));
    // As the rows have, so that both views put a time at the same place.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    // The names show the values at the playhead.
    connect(&context().playback(), &Playback::timeChanged, this,
            [this] { viewport()->update(QRectF(0, 0, axis().left(), height()).toRect()); });
    refresh();
}

void GraphView::rebuild() {
    auto graph =
        std::make_unique<GraphLayout>(isHidden() ? nullptr : m_nodes.keptLayout(),
                                      context().document().selection(), axis(), visibleHeight());
    if (m_graph && isPressed()) {
        graph->keepScalesOf(*m_graph);
    }
    m_graph = std::move(graph);
}

void GraphView::resizeEvent(QResizeEvent* event) {
    TimelineView::resizeEvent(event);
    rebuild();
}

int GraphView::frontCurve() const {
    const std::vector<Curve>& curves = m_graph->curves();
    const auto found = std::ranges::find(
        curves, m_front, [](const Curve& curve) { return std::pair(curve.node, curve.part); });
    return found != curves.end() && found->isActive ? static_cast<int>(found - curves.begin()) : -1;
}

bool GraphView::handleEdit(EditCommand command) {
    if (command == EditCommand::SelectAll) {
        keys().selectAll();
        return true;
    }
    return m_nodes.handleEdit(command);
}

QRectF GraphView::keyFrame() {
    return KeyDrags(*this, m_nodes).frame(1, visibleHeight() - 1);
}

void GraphView::drawRows(QPainter& painter, const QRectF& area) {
    drawGraph(painter, *this, area);
    const QRectF plot(QPointF(axis().left(), 0), QPointF(axis().right(), visibleHeight()));
    painter.setClipRect(plot, Qt::IntersectClip);
    KeyDrags::drawFrame(painter, keyFrame());
    if (m_graph->curves().empty()) {
        drawHint(painter, plot,
                 tr("Keys show here as curves. Turn on Auto-Key, move the playhead and drag the "
                    "sprite."));
    }
}

Drag GraphView::keyDrag(const Curve& curve, int key, const Pointer& press) {
    // The curve's own Tween goes with the layout that the first edit replaces.
    const auto changeValues =
        [this, node = curve.node, part = curve.part, key, perPixel = m_graph->valuePerPixel(curve),
         before = std::make_shared<std::vector<KeyRef>>()](Project& project, const Pointer& now) {
            if (before->empty()) {
                *before = keys().selected();
            }
            auto& tween = editNodeAs<TweenNode>(project, node);
            const double step = valueStep(tween.property);
            const double by = std::round(now.travel().y() * perPixel / step) * step;
            for (const KeyRef& each : *before) {
                if (each.node == node && tween.property == TweenProperty::Position) {
                    shiftKey(tween, each.index, part == 0 ? QPointF(by, 0) : QPointF(0, by));
                } else if (each.node == node) {
                    TweenValue& value = tween.keys[each.index].value;
                    value[part] += by;
                    value = boundedValue(tween.property, value);
                }
            }
            return curveValueText({.tween = &tween}, tween.keys[key].value[part]);
        };
    return KeyDrags(*this, m_nodes).move({curve.node, key}, press, changeValues);
}

Drag GraphView::handleDrag(const Curve& curve, int key, bool atEnd) {
    const double width = m_graph->keyPoint(curve, key).x() - m_graph->keyPoint(curve, key - 1).x();
    const double gain = GraphLayout::handleGain(curve, key, atEnd) / m_graph->valuePerPixel(curve);
    const auto edit = [=, node = curve.node, part = curve.part](Project& project, Selection&,
                                                                const Pointer& now) {
        auto& tween = editNodeAs<TweenNode>(project, node);
        Easing easing = asCurve(easingOfPart(tween, key, part)).value_or(Easing());
        float& x = atEnd ? easing.x2 : easing.x1;
        float& y = atEnd ? easing.y2 : easing.y1;
        x = toHundredths(x + now.travel().x() / std::max(width, 1.0), 0, 1);
        // Where a bent trail is level, no easing can tilt the curve.
        y = std::abs(gain) < 1
                ? y
                : toHundredths(y + now.travel().y() / gain, -kMostOvershoot, 1 + kMostOvershoot);
        setKeyEasing(tween, key, easing, now.holdsControl() ? std::nullopt : std::optional(part));
        return QString();
    };
    return {.name = tr("Edit Curve"), .edit = edit, .locksAxis = true, .scrolls = false};
}

Drag GraphView::boxDrag(const Pointer& press) {
    const auto keysIn = [this](const QRectF& box) {
        std::vector<KeyRef> caught;
        for (const Curve& curve : m_graph->curves()) {
            for (int key = 0; key < std::ssize(curve.tween->keys); ++key) {
                if (box.contains(m_graph->keyPoint(curve, key))) {
                    caught.push_back({curve.node, key});
                }
            }
        }
        return caught;
    };
    return KeyDrags(*this, m_nodes).selectByBox(press, keysIn, [this](const QRectF&) {
        m_nodes.select({});
    });
}

Drag GraphView::dragAt(const Pointer& pointer) {
    using Part = GraphHit::Part;
    const GraphHit hit = hitAt(pointer);
    const std::optional<bool> side = KeyDrags::sideAt(keyFrame(), pointer.position);
    if (side && (hit.part == Part::Nothing || hit.part == Part::Line)) {
        return KeyDrags(*this, m_nodes).stretch(*side, pointer);
    }
    if (hit.part == Part::Nothing) {
        return boxDrag(pointer);
    }
    const Curve curve = m_graph->curves()[hit.curve];
    m_front = {curve.node, curve.part};
    if (hit.part == Part::Key) {
        return keyDrag(curve, hit.key, pointer);
    }
    if (hit.part == Part::StartHandle || hit.part == Part::EndHandle) {
        return handleDrag(curve, hit.key, hit.part == Part::EndHandle);
    }
    Drag drag = hit.part == Part::Line ? boxDrag(pointer) : Drag{};
    drag.click = [this, node = curve.node, pointer] {
        m_nodes.pick(node, pointer.modifiers & Qt::ControlModifier);
    };
    return drag;
}

void GraphView::doubleClickAt(const Pointer& pointer) {
    const GraphHit hit = hitAt(pointer);
    if (hit.part == GraphHit::Part::Line) {
        keys().addAt(m_graph->curves()[hit.curve].node,
                     snapper(pointer, landmarks()).snap(axis().timeAt(pointer.x())).time);
    }
}

TimelineView::Hover GraphView::hoverAt(const Pointer& pointer) {
    using Part = GraphHit::Part;
    const GraphHit hit = hitAt(pointer);
    if (std::exchange(m_hovered, hit) != hit) {
        viewport()->update();
    }
    switch (hit.part) {
    case Part::Name:
        return {Qt::ArrowCursor, tr("Click to bring this curve to the front.")};
    case Part::Key:
        return {Qt::SizeAllCursor, tr("Drag to change the key's time and value. Shift keeps one of "
                                      "them. Right-click for easings.")};
    case Part::StartHandle:
    case Part::EndHandle:
        return {Qt::PointingHandCursor,
                tr("Drag to shape this curve's easing. Ctrl eases x and y alike.")};
    default:
        break;
    }
    if (KeyDrags::sideAt(keyFrame(), pointer.position)) {
        return {Qt::SizeHorCursor, tr("Drag to stretch the selected keys.")};
    }
    return {Qt::ArrowCursor,
            pointer.x() < 0
                ? QString()
                : tr("Click a key to see its handles. Double-click a curve to add a key.")};
}

void GraphView::fillMenu(QMenu& menu, const Pointer& pointer) {
    if (const GraphHit hit = hitAt(pointer); hit.part == GraphHit::Part::Key) {
        keys().fillMenu(menu, *this, {m_graph->curves()[hit.curve].node, hit.key},
                        pointer.position);
    } else {
        addCommands(menu, {"node.addKey", "edit.paste", "", "timeline.graph"});
    }
}

} // namespace ks
