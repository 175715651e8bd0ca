#include "widgets/timeline/nodes/name_painter.h"

#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/node_style.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/nodes/node_text.h"
#include "widgets/timeline/nodes/node_view.h"
#include "widgets/timeline/view/painting.h"

#include <QPainter>

namespace ks {
namespace {

void drawSwitch(QPainter& painter, const QRectF& rect, const QString& icon, const QColor& onColor,
                bool on, bool aimed) {
    const ThemeColors& colors = themeColors();
    if (on || aimed) {
        drawBox(painter, rect, on ? faded(onColor, 0.25) : colors.hoverFill);
    }
    themedIcon(icon, on      ? onColor
                     : aimed ? colors.text
                             : colors.mutedText)
        .paint(&painter, rect.adjusted(1, 1, -1, -1).toRect());
}

} // namespace

QIcon colouredNodeIcon(const NodeData& data) {
    const NodeStyle style = nodeStyle(data);
    return themedIcon("node-" + style.key, style.color);
}

void drawRowName(QPainter& painter, const NodeView& view, const Row& row, const NodeHit& hovered) {
    const ThemeColors& colors = themeColors();
    const NodeGeometry geometry = view.nodeGeometry();
    const Bar& bar = *view.nodeLayout().bar(row.id);
    const Node& node = *bar.node;
    const NodeStyle style = nodeStyle(node.data);
    const QRectF fold = geometry.foldRect(row);

    for (Row above = row; above.depth > 0;) {
        --above.depth;
        drawUpright(painter, geometry.foldRect(above).center().x(), row.top, row.bottom(),
                    faded(colors.mutedText, 0.25));
    }
    if (!node.children.empty()) {
        themedIcon(row.folded ? "chevron-right" : "chevron-down", colors.mutedText)
            .paint(&painter, fold.toRect());
    }
    const QRectF icon = fold.translated(16, 0);
    colouredNodeIcon(node.data).paint(&painter, icon.toRect(), Qt::AlignCenter,
                                      bar.muted ? QIcon::Disabled : QIcon::Normal);

    const bool soloed = view.context().playback().soloed().contains(row.id);
    const bool showsSwitches =
        hovered.node == row.id || view.isSelected(row.id) || node.muted || soloed;
    QRectF line(icon.right() + 5, row.top, 0, 2 * (icon.center().y() - row.top));
    line.setRight(showsSwitches ? geometry.muteRect(row).left() - 2 : view.axis().left() - 4);
    const double taken =
        drawLabel(painter, line, style.name, bar.muted ? colors.mutedText : colors.text);
    drawLabel(
        painter, line.adjusted(taken + 6, 0, 0, 0),
        (row.folded ? NodeText::contents : NodeText::subject)(view.nodeLayout().project(), node),
        colors.mutedText);
    if (showsSwitches) {
        drawSwitch(painter, geometry.muteRect(row), "mute", colors.error, node.muted,
                   hovered == NodeHit{NodeHit::Part::Mute, row.id});
        drawSwitch(painter, geometry.soloRect(row), "solo", colors.warning, soloed,
                   hovered == NodeHit{NodeHit::Part::Solo, row.id});
    }
}

} // namespace ks
