#pragma once

#include <QRectF>

#include <vector>

namespace ks {

/// The nearest place to `wanted`, within `view`, where a label covers none of the obstacles. Where
/// there is none, it at least keeps off the smallest one that lies at its `anchor`.
QRectF placeLabel(QRectF wanted, QPointF anchor, const std::vector<QRectF>& obstacles,
                  const QRectF& view);

} // namespace ks
