#include "render/raster.h"

#include "render/mapped_quad.h"
#include "render/pixel_blend.h"
#include "render/rects.h"

#include <QColor>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

namespace ks {
namespace {

constexpr int kFractionBits = 32;
constexpr double kFixedOne = 4294967296.0;

/// The pixels `first` up to `end` of one row.
struct RowSpan {
    double first = 0;
    double end = 0;

    /// Keeps those where `start + x * slope` is at least 0 and below `size`.
    void keepWithin(double start, double slope, double size) {
        if (std::abs(slope) < 1e-12) {
            end = start >= 0 && start < size ? end : first;
        } else if (slope > 0) {
            first = std::max(first, std::ceil(-start / slope));
            end = std::min(end, std::ceil((size - start) / slope));
        } else {
            first = std::max(first, std::floor((size - start) / slope) + 1);
            end = std::min(end, std::floor(-start / slope) + 1);
        }
    }
};

std::int64_t toFixed(double texels) {
    return std::int64_t(std::clamp(texels, -1e5, 1e5) * kFixedOne);
}

ks_color recoloured(ks_color colour, ks_color tint, ks_color flash) {
    const auto channel = [flash](unsigned value, unsigned by, unsigned to) {
        return uchar(scaled(scaled(value, by), 255U - flash.a) + scaled(to, flash.a));
    };
    return {channel(colour.r, tint.r, flash.r), channel(colour.g, tint.g, flash.g),
            channel(colour.b, tint.b, flash.b), uchar(scaled(colour.a, tint.a))};
}

template <class Blend, bool recolours>
void fillQuad(QImage& target, const QImage& page, const MappedQuad& quad) {
    const QTransform& map = quad.targetToTexel;
    const qsizetype stride = page.bytesPerLine();
    const uchar* texels = page.constScanLine(quad.texels.y()) + quad.texels.x() * 4;
    const std::int64_t lastU = quad.texels.width() - 1;
    const std::int64_t lastV = quad.texels.height() - 1;
    const std::int64_t stepU = toFixed(map.m11());
    const std::int64_t stepV = toFixed(map.m12());
    const ks_color tint = quad.tint;
    const ks_color flash = quad.flash;
    uchar* const pixels = target.bits();
    const qsizetype targetStride = target.bytesPerLine();
    for (int y = quad.pixels.top(); y <= quad.pixels.bottom(); ++y) {
        const double startU = map.m11() * kSamplePoint + map.m21() * (y + kSamplePoint) + map.dx();
        const double startV = map.m12() * kSamplePoint + map.m22() * (y + kSamplePoint) + map.dy();
        RowSpan span{double(quad.pixels.left()), double(quad.pixels.right() + 1)};
        span.keepWithin(startU, map.m11(), quad.texels.width());
        span.keepWithin(startV, map.m12(), quad.texels.height());
        if (!(span.first < span.end)) {
            continue;
        }
        std::int64_t u = toFixed(startU + span.first * map.m11());
        std::int64_t v = toFixed(startV + span.first * map.m12());
        uchar* pixel = pixels + y * targetStride + qsizetype(span.first) * 4;
        for (auto left = int(span.end - span.first); left > 0; --left) {
            ks_color colour;
            std::memcpy(&colour,
                        texels + std::clamp<std::int64_t>(v >> kFractionBits, 0, lastV) * stride +
                            std::clamp<std::int64_t>(u >> kFractionBits, 0, lastU) * 4,
                        sizeof colour);
            if (recolours && colour.a != 0) {
                colour = recoloured(colour, tint, flash);
            }
            if (colour.a != 0) {
                Blend::apply(pixel, colour);
            }
            pixel += 4;
            u += stepU;
            v += stepV;
        }
    }
}

template <class Blend>
void fillQuad(QImage& target, const QImage& page, const MappedQuad& quad) {
    if ((quad.tint.r & quad.tint.g & quad.tint.b & quad.tint.a) == 255 && quad.flash.a == 0) {
        fillQuad<Blend, false>(target, page, quad);
    } else {
        fillQuad<Blend, true>(target, page, quad);
    }
}

template <template <ks_blend> class Blend>
auto fillerFor(ks_blend blend) -> void (*)(QImage&, const QImage&, const MappedQuad&) {
    switch (blend) {
    case KS_BLEND_ADD:
        return fillQuad<Blend<KS_BLEND_ADD>>;
    case KS_BLEND_MULTIPLY:
        return fillQuad<Blend<KS_BLEND_MULTIPLY>>;
    case KS_BLEND_SCREEN:
        return fillQuad<Blend<KS_BLEND_SCREEN>>;
    case KS_BLEND_NORMAL:
        break;
    }
    return fillQuad<Blend<KS_BLEND_NORMAL>>;
}

} // namespace

void drawQuads(QImage& target, const ks_view& list, std::span<const QImage> pages,
               const QTransform& worldToTarget, double opacity) {
    const bool straight = target.format() == QImage::Format_RGBA8888;
    if (!straight && target.format() != QImage::Format_RGB32) {
        target.convertTo(QImage::Format_ARGB32_Premultiplied);
    }
    const auto fade = unsigned(qRound(std::clamp(opacity, 0.0, 1.0) * 255));
    for (const ks_view_batch& batch : std::span(list.batches, list.batch_count)) {
        if (batch.page < 0 || std::size_t(batch.page) >= pages.size()) {
            continue;
        }
        const QImage page = pages[batch.page].convertToFormat(QImage::Format_RGBA8888);
        const auto fill = straight ? fillerFor<StraightBlend>(batch.blend)
                                   : fillerFor<PremultipliedBlend>(batch.blend);
        for (std::size_t index = batch.first_quad; index < batch.first_quad + batch.quad_count;
             ++index) {
            const ks_quad& quad = list.quads[index];
            MappedQuad mapped;
            if (!mapQuad(quad, page.size(), worldToTarget, target.rect(), mapped)) {
                continue;
            }
            mapped.tint = quad.corners[0].color;
            mapped.tint.a = uchar(scaled(mapped.tint.a, fade));
            mapped.flash = list.sources[index].flash;
            fill(target, page, mapped);
        }
    }
}

QImage renderQuads(const ks_view& list, std::span<const QImage> pages, const QRect& view,
                   double scale, QRgb background) {
    QImage picture(view.size(), QImage::Format_RGBA8888);
    picture.fill(QColor::fromRgba(qAlpha(background) == 0 ? 0 : background));
    drawQuads(picture, list, pages, QTransform(scale, 0, 0, scale, -view.x(), -view.y()));
    return picture;
}

QRectF quadBounds(const ks_view& list) {
    if (list.quad_count == 0) {
        return {};
    }
    constexpr float kFar = std::numeric_limits<float>::max();
    ks_rect bounds{kFar, kFar, -kFar, -kFar};
    for (const ks_quad& quad : std::span(list.quads, list.quad_count)) {
        for (const ks_vertex& corner : quad.corners) {
            bounds = {std::min(bounds.left, corner.x), std::min(bounds.top, corner.y),
                      std::max(bounds.right, corner.x), std::max(bounds.bottom, corner.y)};
        }
    }
    return rectOf(bounds);
}

} // namespace ks
