#include "widgets/canvas/surface/surface.h"

#include <span>

namespace ks {

void CanvasPicture::append(const ks_draw_list& list, QRgb tint, int firstPage) {
    const auto first = static_cast<std::uint32_t>(quads.size());
    for (ks_batch batch : std::span(list.batches, list.batch_count)) {
        batch.first_quad += first;
        batch.page += firstPage;
        if (!batches.empty() && batches.back().page == batch.page) {
            batches.back().quad_count += batch.quad_count;
        } else {
            batches.push_back(batch);
        }
    }
    const auto multiply = [](std::uint8_t& channel, int by) { channel = channel * by / 255; };
    for (ks_quad quad : std::span(list.quads, list.quad_count)) {
        for (ks_vertex& corner : quad.corners) {
            multiply(corner.color.r, qRed(tint));
            multiply(corner.color.g, qGreen(tint));
            multiply(corner.color.b, qBlue(tint));
            multiply(corner.color.a, qAlpha(tint));
        }
        quads.push_back(quad);
    }
}

} // namespace ks
