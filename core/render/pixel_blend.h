#pragma once

#include <QRgb>

#include <kinesprite/kinesprite.h>

#include <algorithm>
#include <cstring>

/// How one pixel of a sprite is laid on a picture.
namespace ks {

/// `value` times `factor`, where 255 stands for 1.
constexpr unsigned scaled(unsigned value, unsigned factor) {
    const unsigned product = value * factor + 128;
    return (product + (product >> 8)) >> 8;
}

/// Lays a straight colour on a premultiplied pixel.
///
/// What will lie behind a see-through pixel is unknown. So light (add, screen) takes the least
/// opacity that is exact over black, and shade (multiply) the least that is exact over white.
template <ks_blend blend>
QRgb laidOn(QRgb below, ks_color colour) {
    const unsigned rest = 255U - colour.a;
    const int gap = 255 - qAlpha(below);
    const auto mix = [&](unsigned straight, int under) {
        const unsigned over = scaled(straight, colour.a);
        if constexpr (blend == KS_BLEND_ADD) {
            return std::min(255, int(over) + under);
        } else if constexpr (blend == KS_BLEND_MULTIPLY) {
            return int(scaled(unsigned(under + gap), over + rest));
        } else {
            return int(over +
                       scaled(unsigned(under), blend == KS_BLEND_SCREEN ? 255 - over : rest));
        }
    };
    const int red = mix(colour.r, qRed(below));
    const int green = mix(colour.g, qGreen(below));
    const int blue = mix(colour.b, qBlue(below));
    if constexpr (blend == KS_BLEND_NORMAL) {
        return qRgba(red, green, blue, mix(255, qAlpha(below)));
    } else if constexpr (blend == KS_BLEND_MULTIPLY) {
        const int white = std::min({gap, red, green, blue});
        return qRgba(red - white, green - white, blue - white, 255 - white);
    } else {
        return qRgba(red, green, blue, std::max({qAlpha(below), red, green, blue}));
    }
}

/// For Format_RGB32 and Format_ARGB32_Premultiplied.
template <ks_blend blend>
struct PremultipliedBlend {
    static void apply(uchar* target, ks_color colour) {
        QRgb result = qRgb(colour.r, colour.g, colour.b);
        if (blend != KS_BLEND_NORMAL || colour.a != 255) {
            QRgb below = 0;
            std::memcpy(&below, target, sizeof below);
            result = laidOn<blend>(below, colour);
        }
        std::memcpy(target, &result, sizeof result);
    }
};

/// For Format_RGBA8888.
template <ks_blend blend>
struct StraightBlend {
    static void apply(uchar* target, ks_color colour) {
        const QRgb below = qPremultiply(qRgba(target[0], target[1], target[2], target[3]));
        if (const QRgb result = laidOn<blend>(below, colour); result != below) {
            const QRgb straight = qUnpremultiply(result);
            target[0] = uchar(qRed(straight));
            target[1] = uchar(qGreen(straight));
            target[2] = uchar(qBlue(straight));
            target[3] = uchar(qAlpha(straight));
        }
    }
};

/// It never premultiplies, so that faint art keeps its exact colours.
template <>
struct StraightBlend<KS_BLEND_NORMAL> {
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

} // namespace ks
