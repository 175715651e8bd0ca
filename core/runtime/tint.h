#pragma once

#include "runtime/maths.h"

#include <kinesprite/kinesprite.h>

#include <bit>
#include <cstdint>

namespace ks::runtime {

/// The bytes of a ks_color.
using Tint = std::uint32_t;
inline constexpr Tint kNoTint = 0xFFFFFFFF;

inline Tint multiplyTints(Tint first, Tint second) {
    if (first == kNoTint || second == kNoTint) {
        return first & second;
    }
    Tint product = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        product |= (((first >> shift & 255U) * (second >> shift & 255U) + 127) / 255) << shift;
    }
    return product;
}

/// From 0xAARRGGBB.
inline Tint tintOf(std::uint32_t argb) {
    const auto part = [argb](unsigned shift) { return static_cast<std::uint8_t>(argb >> shift); };
    return std::bit_cast<Tint>(ks_color{part(16), part(8), part(0), part(24)});
}

/// With its alpha multiplied by a share within 0..1.
inline Tint faded(Tint tint, float share) {
    constexpr unsigned shift = std::endian::native == std::endian::little ? 24 : 0;
    const auto alpha = static_cast<float>(static_cast<std::int32_t>(tint >> shift & 255U));
    const auto left =
        static_cast<std::uint32_t>(static_cast<std::int32_t>(nearestWhole(alpha * share)));
    return (tint & ~(255U << shift)) | left << shift;
}

/// A ks_color to which pixels move as far as its alpha says.
using Flash = std::uint32_t;
inline constexpr Flash kNoFlash = 0;

/// The one flash that does what these two do in turn.
inline Flash combineFlashes(Flash first, Flash second) {
    const auto under = std::bit_cast<ks_color>(first);
    const auto over = std::bit_cast<ks_color>(second);
    const int overWeight = over.a * 255;
    const int underWeight = under.a * (255 - over.a);
    const int weight = overWeight + underWeight;
    if (weight == 0) {
        return kNoFlash;
    }
    const auto mix = [&](int below, int above) {
        return static_cast<std::uint8_t>((below * underWeight + above * overWeight + weight / 2) /
                                         weight);
    };
    return std::bit_cast<Flash>(ks_color{mix(under.r, over.r), mix(under.g, over.g),
                                         mix(under.b, over.b),
                                         static_cast<std::uint8_t>((weight + 127) / 255)});
}

} // namespace ks::runtime
