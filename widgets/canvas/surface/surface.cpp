#include "widgets/canvas/surface/surface.h"

#include <span>

namespace ks {

void CanvasPicture::append(const ks_view& list, QRgb tint, int firstPage) {
    const auto first = static_cast<std::uint32_t>(quads.size());
    for (ks_view_batch batch : std::span(list.batches, list.batch_count)) {
        batch.first_quad += first;
        batch.page += firstPage;
        if (!batches.empty() && batches.back().page == batch.page &&
            batches.back().blend == batch.blend) {
            batches.back().quad_count += batch.quad_count;
        } else {
            batches.push_back(batch);
        }
    }
    const auto multiply = [tint](ks_color colour) {
        return ks_color{uchar(colour.r * qRed(tint) / 255), uchar(colour.g * qGreen(tint) / 255),
                        uchar(colour.b * qBlue(tint) / 255), uchar(colour.a * qAlpha(tint) / 255)};
    };
    for (ks_quad quad : std::span(list.quads, list.quad_count)) {
        for (ks_vertex& corner : quad.corners) {
            corner.color = multiply(corner.color);
        }
        quads.push_back(quad);
    }
    for (ks_quad_source source : std::span(list.sources, list.quad_count)) {
        source.flash = multiply(source.flash);
        sources.push_back(source);
    }
}

} // namespace ks
