#pragma once

#include "runtime/easing.h"

#include <QIcon>
#include <QPolygonF>

#include <optional>
#include <vector>

namespace ks {

struct EasingPreset {
    QString name;
    Easing easing;
};

std::vector<EasingPreset> easingPresets();
/// Whether both give the same curve, whatever handles are left over from another kind.
bool isSameCurve(const Easing& a, const Easing& b);
/// The same shape with handles, if it can have any.
std::optional<Easing> asCurve(const Easing& easing);
/// A dragged handle's coordinate, kept within its limits and short enough to read.
float toHundredths(double value, double low, double high);
/// The curve from the bottom left of `box` to its top right. It may overshoot the box.
QPolygonF easingPolyline(const Easing& easing, const QRectF& box);
QIcon easingIcon(const Easing& easing);

} // namespace ks
