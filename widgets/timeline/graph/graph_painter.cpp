#include "widgets/timeline/graph/graph_painter.h"

#include "project/edits/key_edits.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/node_style.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/graph/graph_view.h"
#include "widgets/timeline/keys/key_commands.h"
#include "widgets/timeline/view/painting.h"

#include <QCoreApplication>
#include <QPainter>

#include <numeric>
#include <tuple>

namespace ks {
namespace {

constexpr double kInactiveOpacity = 0.4;
constexpr double kPixelsBetweenSamples = 2;

class GraphText {
    Q_DECLARE_TR_FUNCTIONS(GraphText)

public:
    static QString nameOf(const Curve& curve) {
        const auto ofPart = [&](const QStringList& names) { return names[curve.part]; };
        switch (curve.tween->property) {
        case TweenProperty::Position:
            return ofPart({tr("Position x"), tr("Position y")});
        case TweenProperty::Scale:
            return ofPart({tr("Scale x"), tr("Scale y")});
        case TweenProperty::Tint:
            return ofPart({tr("Red"), tr("Green"), tr("Blue")});
        default:
            return propertyName(curve.tween->property);
        }
    }
};

QColor colorOf(const Curve& curve) {
    const ThemeColors& colors = themeColors();
    switch (curve.tween->property) {
    case TweenProperty::Rotation:
        return colors.accent;
    case TweenProperty::Scale:
        return curve.part == 0 ? colors.effectNode : colors.attachNode;
    case TweenProperty::Opacity:
        return colors.text;
    default:
        return std::array{colors.error, colors.success, colors.accent}[curve.part];
    }
}

void drawName(QPainter& painter, const GraphView& view, int index) {
    const ThemeColors& colors = themeColors();
    const Curve& curve = view.graph().curves()[index];
    const QRectF row(0, index * GraphLayout::kNameHeight, view.axis().left(),
                     GraphLayout::kNameHeight);
    if (index == view.frontCurve()) {
        painter.fillRect(row, colors.selectionFill);
    } else if (index == view.hovered().curve) {
        painter.fillRect(row, colors.hoverFill);
    }
    painter.fillRect(QRectF(8, row.center().y() - 1, 12, 3), colorOf(curve));
    drawLabel(painter, row.adjusted(26, 0, -60, 0), GraphText::nameOf(curve),
              curve.isActive ? colors.text : colors.mutedText);
    const double now =
        valueAt(*curve.tween, view.context().playback().time() - curve.start)[curve.part];
    drawLabel(painter, row.adjusted(0, 0, -8, 0), curveValueText(curve, now), colors.mutedText,
              Qt::AlignRight);
}

void drawLine(QPainter& painter, const GraphView& view, const Curve& curve, double width) {
    const TimeAxis& axis = view.axis();
    const QPointF end =
        view.graph().keyPoint(curve, static_cast<int>(curve.tween->keys.size()) - 1);
    const double left = std::max(axis.xOf(curve.start), axis.left());
    const double right = std::min(end.x(), axis.right());
    QPolygonF line;
    for (int sample = 0; left + (sample - 1) * kPixelsBetweenSamples < right; ++sample) {
        const double x = std::min(left + sample * kPixelsBetweenSamples, right);
        line << QPointF(
            x, view.graph().yOf(curve,
                                valueAt(*curve.tween, axis.timeAt(x) - curve.start)[curve.part]));
    }
    painter.setPen(QPen(colorOf(curve), width));
    painter.drawPolyline(line);
    if (curve.tween->keep && end.x() < axis.right()) {
        painter.setPen(QPen(colorOf(curve), 1, Qt::DotLine));
        painter.drawLine(end, QPointF(axis.right(), end.y()));
    }
}

void drawPoints(QPainter& painter, const GraphView& view, int index) {
    const ThemeColors& colors = themeColors();
    const GraphLayout& graph = view.graph();
    const Curve& curve = graph.curves()[index];
    for (const int way : graph.handledWays(curve)) {
        for (const bool atEnd : {false, true}) {
            const GraphHit own{atEnd ? GraphHit::Part::EndHandle : GraphHit::Part::StartHandle,
                               index, way};
            const QPointF handle = graph.handlePoint(curve, way, atEnd);
            painter.setPen(colors.mutedText);
            painter.drawLine(graph.keyPoint(curve, atEnd ? way : way - 1), handle);
            painter.setPen(QPen(colorOf(curve), 1.5));
            painter.setBrush(view.hovered() == own ? colors.text : colors.well);
            painter.drawEllipse(handle, 3.5, 3.5);
        }
    }
    for (int key = 0; key < std::ssize(curve.tween->keys); ++key) {
        const bool picked = view.keys().isSelected({curve.node, key});
        const bool aimed = view.hovered() == GraphHit{GraphHit::Part::Key, index, key};
        drawDiamond(painter, graph.keyPoint(curve, key), picked || aimed ? 6 : 4.5,
                    picked ? colors.warning : colorOf(curve),
                    picked ? colorOf(curve) : colors.well);
    }
}

} // namespace

QString curveValueText(const Curve& curve, double value) {
    const auto rounded = [value](double steps) { return std::round(value * steps) / steps + 0.0; };
    switch (curve.tween->property) {
    case TweenProperty::Position:
        return GraphText::tr("%1 px").arg(rounded(10));
    case TweenProperty::Rotation:
        return GraphText::tr("%1°").arg(rounded(10));
    case TweenProperty::Scale:
        return GraphText::tr("%1×").arg(rounded(100));
    default:
        return GraphText::tr("%1%").arg(qRound(value * 100));
    }
}

void drawGraph(QPainter& painter, const GraphView& view, const QRectF& area) {
    const std::vector<Curve>& curves = view.graph().curves();
    const double left = view.axis().left();
    painter.fillRect(QRectF(0, area.top(), left, area.height()), themeColors().panel);
    drawUpright(painter, left - 1, area.top(), area.bottom(), themeColors().border);
    std::vector<int> order(curves.size());
    std::iota(order.begin(), order.end(), 0);
    for (const int index : order) {
        drawName(painter, view, index);
    }
    std::ranges::sort(order, {}, [&](int index) {
        return std::tuple(curves[index].isActive, index == view.frontCurve(), index);
    });
    painter.save();
    painter.setClipRect(QRectF(left, area.top(), view.axis().right(), area.height()),
                        Qt::IntersectClip);
    for (const int index : order) {
        painter.setOpacity(curves[index].isActive ? 1 : kInactiveOpacity);
        drawLine(painter, view, curves[index], index == view.frontCurve() ? 2 : 1.3);
        drawPoints(painter, view, index);
    }
    painter.restore();
}

} // namespace ks
