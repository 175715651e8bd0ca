#include "runtime/easing.h"

#include "runtime/maths.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ks {
namespace {

double bezier(double first, double second, double u) {
    const double v = 1 - u;
    return 3 * v * u * (v * first + u * second) + u * u * u;
}

double bezierSlope(double first, double second, double u) {
    const double v = 1 - u;
    return 3 * (v * v * first + 2 * v * u * (second - first) + u * u * (1 - second));
}

/// Newton's method, falling back on halving where the curve is too flat for it.
double curveParameterAt(const Easing& easing, double x) {
    double low = 0;
    double high = 1;
    double u = x;
    for (int round = 0; round < 48; ++round) {
        const double miss = bezier(easing.x1, easing.x2, u) - x;
        if (std::abs(miss) < 1e-12) {
            break;
        }
        (miss > 0 ? high : low) = u;
        const double slope = bezierSlope(easing.x1, easing.x2, u);
        const double next = slope > 1e-9 ? u - miss / slope : low;
        u = next > low && next < high ? next : (low + high) / 2;
    }
    return u;
}

/// A ball that falls onto 1 and hops three times, each hop half as long as the last.
double bounce(double progress) {
    constexpr std::array<double, 4> halfSpans{1, 0.5, 0.25, 0.125};
    const double time = progress * 2.75;
    double apex = 0;
    for (const double halfSpan : halfSpans) {
        if (time < apex + halfSpan) {
            return 1 - halfSpan * halfSpan + (time - apex) * (time - apex);
        }
        apex += halfSpan * 1.5;
    }
    return 1;
}

/// A spring whose swing dies away to exactly nothing at the end.
double elastic(double progress) {
    const double swing = runtime::exponential(-5 * progress) * (1 - progress);
    return 1 - swing * runtime::cosineOfTurns(progress * 3.5);
}

} // namespace

double ease(const Easing& easing, double progress) {
    if (progress <= 0 || progress >= 1) {
        return progress <= 0 ? 0 : 1;
    }
    switch (easing.kind) {
    case Easing::Kind::Linear:
        break;
    case Easing::Kind::Hold:
        return 0;
    case Easing::Kind::Curve:
        return bezier(easing.y1, easing.y2, curveParameterAt(easing, progress));
    case Easing::Kind::Bounce:
        return bounce(progress);
    case Easing::Kind::Elastic:
        return elastic(progress);
    }
    return progress;
}

float overshootOf(const Easing& easing) {
    if (easing.kind == Easing::Kind::Curve) {
        // A Bezier curve stays between its handles.
        return std::max({0.F, -easing.y1, -easing.y2, easing.y1 - 1, easing.y2 - 1});
    }
    return easing.kind == Easing::Kind::Elastic ? 0.5F : 0;
}

double easeSlope(const Easing& easing, double progress) {
    if (easing.kind == Easing::Kind::Linear || easing.kind == Easing::Kind::Hold) {
        return easing.kind == Easing::Kind::Linear ? 1 : 0;
    }
    // A fixed, tiny interval of the curve itself, so the answer never depends on the frame rate.
    constexpr double interval = 1e-6;
    const double from = std::clamp(progress, 0.0, 1 - interval);
    return (ease(easing, from + interval) - ease(easing, from)) / interval;
}

} // namespace ks
