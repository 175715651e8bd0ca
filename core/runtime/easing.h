#pragma once

#include <cstdint>

namespace ks {

struct Easing {
    enum class Kind : std::uint8_t { Linear, Hold, Curve, Bounce, Elastic };
    Kind kind = Kind::Linear;
    /// For Curve: the handles of a cubic Bezier from (0,0) to (1,1). Each x is within 0..1.
    float x1 = 0.42F;
    float y1 = 0;
    float x2 = 0.58F;
    float y2 = 1;
    bool operator==(const Easing&) const = default;
};

/// Maps progress within 0..1 to the eased progress, which may overshoot.
double ease(const Easing& easing, double progress);

/// How far a bent way lies from the straight one at that eased progress. It is a cubic Bezier whose
/// handles are moved by `from` and `to` from a third and two thirds of the way.
inline double bulgeAt(double from, double to, double eased) {
    return 3 * eased * (1 - eased) * (from + (to - from) * eased);
}
/// The most by which ease() can leave 0..1.
float overshootOf(const Easing& easing);

/// The slope of ease() just after `progress`.
double easeSlope(const Easing& easing, double progress);

} // namespace ks
