#pragma once

#include "resources/sample_maker/art/palette.h"

namespace ks::samples {

/// One billow of fire or smoke.
struct Billow {
    QPointF centre;
    double radius = 1;
    /// Above 0 it burns; at 1 it is white.
    double heat = 0;
    /// How much of it has been eaten away, within 0..1, and from which side.
    double decay = 0;
    double decayAngle = 100;
    Ramp smoke = kSmoke;
};

void paintBillow(QImage& picture, const Billow& billow, int seed);
/// Four long points, and four short ones between them.
void paintStar(QImage& picture, QPointF centre, double reach, double core, const Ramp& ramp);

} // namespace ks::samples
