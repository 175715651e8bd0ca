#pragma once

#include "project/model/animation.h"
#include "widgets/inspector/section.h"

#include <QColor>

namespace ks {

inline NumberFormat percentFormat() {
    return {.suffix = "%", .decimals = 1, .least = 0, .most = 100};
}

inline QRgb colorOfTint(const TweenValue& tint) {
    const auto byte = [](double value) { return qRound(std::clamp(value, 0.0, 1.0) * 255); };
    return qRgb(byte(tint[0]), byte(tint[1]), byte(tint[2]));
}

inline TweenValue tintOfColor(QRgb color) {
    return {qRed(color) / 255.0, qGreen(color) / 255.0, qBlue(color) / 255.0};
}

} // namespace ks
