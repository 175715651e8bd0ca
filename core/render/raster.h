#pragma once

#include <QImage>
#include <QRectF>
#include <QTransform>

#include <kinesprite/kinesprite.h>

#include <span>
#include <vector>

namespace ks {

/// A copy of a view, which outlasts its World's next draw.
class KeptView {
public:
    explicit KeptView(const ks_view& list)
        : m_quads(list.quads, list.quads + list.quad_count),
          m_sources(list.sources, list.sources + list.quad_count),
          m_batches(list.batches, list.batches + list.batch_count) {}

    ks_view list() const {
        return {m_quads.data(), m_sources.data(), m_quads.size(), m_batches.data(),
                m_batches.size()};
    }

private:
    std::vector<ks_quad> m_quads;
    std::vector<ks_quad_source> m_sources;
    std::vector<ks_view_batch> m_batches;
};

/// Draws the quads over what `target` holds, as OpenGL does with nearest filtering: a pixel is
/// covered if its centre is, and shows the texel under its centre. Flash and blend apply.
///
/// `pages` are Format_RGBA8888; a quad whose page is missing is skipped. `target` is
/// Format_RGBA8888 (straight alpha, which keeps the art's exact colours), or Format_RGB32 or
/// Format_ARGB32_Premultiplied (for the screen); any other becomes the last of these.
/// `worldToTarget` is affine and gives device pixels. `opacity` fades every quad.
void drawQuads(QImage& target, const ks_view& list, std::span<const QImage> pages,
               const QTransform& worldToTarget, double opacity = 1);

/// A new Format_RGBA8888 picture of the part `view` of the world, once that is scaled by `scale`.
QImage renderQuads(const ks_view& list, std::span<const QImage> pages, const QRect& view,
                   double scale = 1, QRgb background = 0);

/// What the quads cover, in world space. Null if there are none.
QRectF quadBounds(const ks_view& list);

} // namespace ks
