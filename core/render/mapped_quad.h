#pragma once

#include <kinesprite/kinesprite.h>

#include <QRect>
#include <QTransform>

namespace ks {

/// Samples are taken a hair past each pixel's centre, so that a centre which lies exactly on an
/// edge always falls to the same side of it, whichever way the quad is mirrored or turned.
inline constexpr double kSamplePoint = 0.5 + 1.0 / 512;

/// A quad as the texels that it shows, and the way from the target to them.
struct MappedQuad {
    QRect texels;
    QTransform targetToTexel;
    QRect pixels;
    ks_color tint{};
    ks_color flash{};
};

/// False if the quad shows nothing within `clip`.
bool mapQuad(const ks_quad& quad, QSize page, const QTransform& worldToTarget, const QRect& clip,
             MappedQuad& mapped);

} // namespace ks
