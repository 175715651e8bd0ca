#include "formats/import/aseprite/blend.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ks::art::ase {
namespace {

/// Red, green and blue within 0..1.
using Shade = std::array<double, 3>;

Pixel pixelOfLevels(int r, int g, int b, int a) {
    return {static_cast<std::uint8_t>(r), static_cast<std::uint8_t>(g),
            static_cast<std::uint8_t>(b), static_cast<std::uint8_t>(a)};
}

int divideLevels(int a, int b) {
    if (a == 0) {
        return 0;
    }
    return a >= b ? 255 : (a * 255 + b / 2) / b;
}

int screenLevels(int below, int above) {
    return below + above - multiplyLevels(below, above);
}

int hardLight(int below, int above) {
    return above < 128 ? multiplyLevels(below, 2 * above) : screenLevels(below, 2 * above - 255);
}

int softLight(int below, int above) {
    const double b = below / 255.0;
    const double s = above / 255.0;
    const double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
    const double result = s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lifted - b);
    return static_cast<int>(std::floor(result * 255 + 0.5));
}

int blendLevels(int below, int above, BlendMode mode) {
    switch (mode) {
    case BlendMode::Multiply:
        return multiplyLevels(below, above);
    case BlendMode::Screen:
        return screenLevels(below, above);
    case BlendMode::Overlay:
        return hardLight(above, below);
    case BlendMode::Darken:
        return std::min(below, above);
    case BlendMode::Lighten:
        return std::max(below, above);
    case BlendMode::ColorDodge:
        return divideLevels(below, 255 - above);
    case BlendMode::ColorBurn:
        return 255 - divideLevels(255 - below, above);
    case BlendMode::HardLight:
        return hardLight(below, above);
    case BlendMode::SoftLight:
        return softLight(below, above);
    case BlendMode::Difference:
        return std::abs(below - above);
    case BlendMode::Exclusion:
        return below + above - 2 * multiplyLevels(below, above);
    case BlendMode::Addition:
        return std::min(255, below + above);
    case BlendMode::Subtract:
        return std::max(0, below - above);
    case BlendMode::Divide:
        return divideLevels(below, above);
    default:
        return above;
    }
}

Shade shadeOf(Pixel pixel) {
    return {pixel.r / 255.0, pixel.g / 255.0, pixel.b / 255.0};
}

double luminosityOf(const Shade& shade) {
    return 0.3 * shade[0] + 0.59 * shade[1] + 0.11 * shade[2];
}

double saturationOf(const Shade& shade) {
    return std::ranges::max(shade) - std::ranges::min(shade);
}

Shade withLuminosity(Shade shade, double wanted) {
    const double shift = wanted - luminosityOf(shade);
    for (double& channel : shade) {
        channel += shift;
    }
    const double grey = luminosityOf(shade);
    const auto [least, most] = std::ranges::minmax(shade);
    for (double& channel : shade) {
        if (least < 0) {
            channel = grey + (channel - grey) * grey / (grey - least);
        }
        if (most > 1) {
            channel = grey + (channel - grey) * (1 - grey) / (most - grey);
        }
    }
    return shade;
}

Shade withSaturation(Shade shade, double wanted) {
    const auto [least, most] = std::ranges::minmax(shade);
    for (double& channel : shade) {
        channel = most > least ? (channel - least) * wanted / (most - least) : 0;
    }
    return shade;
}

Shade blendShades(const Shade& below, const Shade& above, BlendMode mode) {
    switch (mode) {
    case BlendMode::Hue:
        return withLuminosity(withSaturation(above, saturationOf(below)), luminosityOf(below));
    case BlendMode::Saturation:
        return withLuminosity(withSaturation(below, saturationOf(above)), luminosityOf(below));
    case BlendMode::Color:
        return withLuminosity(above, luminosityOf(below));
    default:
        return withLuminosity(below, luminosityOf(above));
    }
}

/// The mode's colour, with the alpha of `above`.
Pixel blendedColor(Pixel below, Pixel above, BlendMode mode) {
    if (mode >= BlendMode::Hue && mode <= BlendMode::Luminosity) {
        const Shade shade = blendShades(shadeOf(below), shadeOf(above), mode);
        const auto level = [&](int channel) {
            return shade[channel] > 0 ? static_cast<int>(255 * std::min(shade[channel], 1.0)) : 0;
        };
        return pixelOfLevels(level(0), level(1), level(2), above.a);
    }
    return pixelOfLevels(blendLevels(below.r, above.r, mode), blendLevels(below.g, above.g, mode),
                         blendLevels(below.b, above.b, mode), above.a);
}

/// `alpha` replaces that of `above`. `below` must not be transparent.
Pixel layOver(Pixel below, Pixel above, int alpha) {
    const int total = screenLevels(below.a, alpha);
    const auto mix = [&](int from, int to) { return from + (to - from) * alpha / total; };
    return pixelOfLevels(mix(below.r, above.r), mix(below.g, above.g), mix(below.b, above.b),
                         total);
}

/// Both pixels have the same alpha.
Pixel fade(Pixel from, Pixel to, int amount) {
    const auto mix = [amount](int a, int b) { return a + multiplyLevels(b - a, amount); };
    return pixelOfLevels(mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), from.a);
}

Pixel blendPixel(Pixel below, Pixel above, BlendMode mode, int opacity) {
    const int alpha = multiplyLevels(above.a, opacity);
    if (below.a == 0) {
        return pixelOfLevels(above.r, above.g, above.b, alpha);
    }
    const Pixel plain = layOver(below, above, alpha);
    if (mode == BlendMode::Normal) {
        return plain;
    }
    // A mode only acts as far as there is something below.
    const Pixel blended = layOver(below, blendedColor(below, above, mode), alpha);
    return fade(fade(plain, blended, below.a), blended, multiplyLevels(below.a, alpha));
}

} // namespace

int multiplyLevels(int a, int b) {
    const int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

void blendRow(Pixel* below, const Pixel* above, int count, BlendMode mode, int opacity) {
    for (int x = 0; x < count; ++x) {
        if (above[x].a != 0) {
            below[x] = blendPixel(below[x], above[x], mode, opacity);
        }
    }
}

} // namespace ks::art::ase
