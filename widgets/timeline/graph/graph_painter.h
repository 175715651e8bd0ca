#pragma once

#include "widgets/timeline/graph/graph_layout.h"

#include <QString>

class QPainter;

namespace ks {

class GraphView;

/// With its unit, such as "90°".
QString curveValueText(const Curve& curve, double value);
/// Draws the names and the curves, in the coordinates of the view's rows.
void drawGraph(QPainter& painter, const GraphView& view, const QRectF& area);

} // namespace ks
