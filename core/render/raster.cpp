#include "render/raster.h"

#include "render/mapped_quad.h"

#include <QColor>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

namespace ks {
namespace {

constexpr int kFractionBits = 32;
constexpr double kFixedOne = 4294967296.0;

constexpr unsigned scaled(unsigned value, unsigned factor) {
    const unsigned product = value * factor + 128;
    return (product + (product >> 8)) >> 8;
}

struct StraightBlend {
    static void apply(uchar* target, ks_color colour) {
        const unsigned below = scaled(target[3], 255U - colour.a);
        if (below == 0) {
            std::memcpy(target, &colour, sizeof colour);
            return;
        }
        const unsigned alpha = colour.a + below;
        target[0] = uchar((colour.r * colour.a + target[0] * below + alpha / 2) / alpha);
        target[1] = uchar((colour.g * colour.a + target[1] * below + alpha / 2) / alpha);
        target[2] = uchar((colour.b * colour.a + target[2] * below + alpha / 2) / alpha);
        target[3] = uchar(alpha);
    }
};

struct PremultipliedBlend {
    static void apply(uchar* target, ks_color colour) {
        QRgb result = qRgb(colour.r, colour.g, colour.b);
        if (colour.a != 255) {
            QRgb below = 0;
            std::memcpy(&below, target, sizeof below);
            const auto mix = [&](unsigned over, int under) {
                return int(scaled(over, colour.a) + scaled(unsigned(under), 255U - colour.a));
            };
            result = qRgba(mix(colour.r, qRed(below)), mix(colour.g, qGreen(below)),
                           mix(colour.b, qBlue(below)), mix(255, qAlpha(below)));
        }
        std::memcpy(target, &result, sizeof result);
    }
};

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

template <class Blend, bool tinted>
void fillQuad(QImage& target, const QImage& page, const MappedQuad& quad) {
    const QTransform& map = quad.targetToTexel;
    const qsizetype stride = page.bytesPerLine();
    const uchar* texels = page.constScanLine(quad.texels.y()) + quad.texels.x() * 4;
    const std::int64_t lastU = quad.texels.width() - 1;
    const std::int64_t lastV = quad.texels.height() - 1;
    const std::int64_t stepU = toFixed(map.m11());
    const std::int64_t stepV = toFixed(map.m12());
    const ks_color tint = quad.tint;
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
            if constexpr (tinted) {
                colour = {uchar(scaled(colour.r, tint.r)), uchar(scaled(colour.g, tint.g)),
                          uchar(scaled(colour.b, tint.b)), uchar(scaled(colour.a, tint.a))};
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
    if ((quad.tint.r & quad.tint.g & quad.tint.b & quad.tint.a) == 255) {
        fillQuad<Blend, false>(target, page, quad);
    } else {
        fillQuad<Blend, true>(target, page, quad);
    }
}

} // namespace

void drawQuads(QImage& target, const ks_draw_list& list, std::span<const QImage> pages,
               const QTransform& worldToTarget, double opacity) {
    const bool straight = target.format() == QImage::Format_RGBA8888;
    if (!straight && target.format() != QImage::Format_RGB32) {
        target.convertTo(QImage::Format_ARGB32_Premultiplied);
    }
    const auto fade = unsigned(qRound(std::clamp(opacity, 0.0, 1.0) * 255));
    for (const ks_batch& batch : std::span(list.batches, list.batch_count)) {
        if (batch.page < 0 || std::size_t(batch.page) >= pages.size()) {
            continue;
        }
        const QImage page = pages[batch.page].convertToFormat(QImage::Format_RGBA8888);
        for (const ks_quad& quad : std::span(list.quads + batch.first_quad, batch.quad_count)) {
            MappedQuad mapped;
            if (!mapQuad(quad, page.size(), worldToTarget, target.rect(), mapped)) {
                continue;
            }
            mapped.tint = quad.corners[0].color;
            mapped.tint.a = uchar(scaled(mapped.tint.a, fade));
            if (straight) {
                fillQuad<StraightBlend>(target, page, mapped);
            } else {
                fillQuad<PremultipliedBlend>(target, page, mapped);
            }
        }
    }
}

QImage renderQuads(const ks_draw_list& list, std::span<const QImage> pages, const QRect& view,
                   double scale, QRgb background) {
    QImage picture(view.size(), QImage::Format_RGBA8888);
    picture.fill(QColor::fromRgba(qAlpha(background) == 0 ? 0 : background));
    drawQuads(picture, list, pages, QTransform(scale, 0, 0, scale, -view.x(), -view.y()));
    return picture;
}

QRectF quadBounds(const ks_draw_list& list) {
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
    return {QPointF(bounds.left, bounds.top), QPointF(bounds.right, bounds.bottom)};
}

} // namespace ks
