#include "resources/sample_maker/art/fire.h"

#include <algorithm>
#include <cmath>

namespace ks::samples {

void paintBillow(QImage& picture, const Billow& billow, int seed) {
    paint(picture, [&](QPointF point) -> QRgb {
        const QPointF place = (point - billow.centre) / billow.radius;
        const double grain = noise(point / 3.2, seed) - 0.5;
        if (length(place) > 1 + 0.14 * grain) {
            return 0;
        }
        const QPointF bite = heading(billow.decayAngle) * 1.9 * (1 - billow.decay);
        if (billow.decay > 0 && length(place - bite) < 0.95 + 0.4 * grain) {
            return 0;
        }
        // The fire draws back into the billow's heart, and its rim turns to smoke first.
        const double depth = 1 - std::pow(length(place - QPointF(0.1, -0.22)), 2);
        const double fire = billow.heat + 0.42 * depth - 0.3 + 0.16 * grain;
        return fire > 0 ? shade(kFire, fire) : shade(billow.smoke, ballLight(place) + 0.15 * grain);
    });
}

void paintStar(QImage& picture, QPointF centre, double reach, double core, const Ramp& ramp) {
    paint(picture, [&](QPointF point) -> QRgb {
        const QPointF away = point - centre;
        const double angle = std::atan2(away.y(), away.x());
        const double spike = std::max(1 - std::abs(std::sin(2 * angle)) * 1.6,
                                      0.6 - std::abs(std::cos(2 * angle)) * 1.2);
        const double inside = 1 - length(away) / std::lerp(core, reach, std::max(spike, 0.0));
        return inside > 0 ? shade(ramp, 0.45 + inside * 1.3) : 0;
    });
}

} // namespace ks::samples
