#include "render/mapped_quad.h"

#include <cmath>

namespace ks {

bool mapQuad(const ks_quad& quad, QSize page, const QTransform& worldToTarget, const QRect& clip,
             MappedQuad& mapped) {
    const auto texel = [&](const ks_vertex& corner) {
        return QPoint(qRound(corner.u * float(page.width())),
                      qRound(corner.v * float(page.height())));
    };
    const auto place = [&](const ks_vertex& corner) {
        return worldToTarget.map(QPointF(corner.x, corner.y));
    };
    mapped.texels = QRect(texel(quad.corners[0]), texel(quad.corners[2]) - QPoint(1, 1));
    if (mapped.texels.isEmpty() || !QRect({}, page).contains(mapped.texels)) {
        return false;
    }
    const QPointF origin = place(quad.corners[0]);
    const QPointF across = (place(quad.corners[1]) - origin) / mapped.texels.width();
    const QPointF down = (place(quad.corners[3]) - origin) / mapped.texels.height();
    const QTransform texelToTarget(across.x(), across.y(), down.x(), down.y(), origin.x(),
                                   origin.y());
    const QRectF bounds = texelToTarget.mapRect(QRectF({}, QSizeF(mapped.texels.size())));
    bool invertible = false;
    mapped.targetToTexel = texelToTarget.inverted(&invertible);
    if (!invertible || !std::isfinite(texelToTarget.determinant() + origin.x() + origin.y())) {
        return false;
    }
    mapped.pixels = bounds.intersected(clip).toAlignedRect() & clip;
    return !mapped.pixels.isEmpty();
}

} // namespace ks
