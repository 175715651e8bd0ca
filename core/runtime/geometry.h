#pragma once

#include <kinesprite/kinesprite.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace ks::runtime {

struct Vec {
    float x = 0;
    float y = 0;

    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    Vec operator*(Vec other) const { return {x * other.x, y * other.y}; }
    Vec operator*(float factor) const { return {x * factor, y * factor}; }
    Vec& operator+=(Vec other) { return *this = *this + other; }
    bool operator==(const Vec&) const = default;
};

/// The nearest whole number, for a size below 2^22. Unlike std::round it needs no library call.
inline float nearestWhole(float value) {
    constexpr float shift = 12582912.0F;
    return (value + shift) - shift;
}

/// The cosine and sine of an angle in turns. Exact at quarter turns, so pixel art stays crisp.
inline Vec directionOf(float turns) {
    constexpr float shift = 12582912.0F;
    const float quarters = turns * 4;
    const auto quarter = std::bit_cast<std::uint32_t>(quarters + shift);
    const float x = (quarters - nearestWhole(quarters)) * (std::numbers::pi_v<float> / 2);
    const float z = x * x;
    const auto sine =
        std::bit_cast<std::uint32_t>(x + x * z * (-1.F / 6 + z * (1.F / 120 + z * (-1.F / 5140))));
    const auto cosine = std::bit_cast<std::uint32_t>(
        1 + z * (-1.F / 2 + z * (1.F / 24 + z * (-1.F / 720 + z * (1.F / 40320)))));
    // Bit operations choose the quadrant, because a branch on it could not be predicted.
    const std::uint32_t swap = (sine ^ cosine) & (0U - (quarter & 1U));
    return {std::bit_cast<float>(cosine ^ swap ^ ((quarter + 1) >> 1U << 31U)),
            std::bit_cast<float>(sine ^ swap ^ (quarter >> 1U << 31U))};
}

inline float turnsOf(Vec direction) {
    return static_cast<float>(std::atan2(double{direction.y}, double{direction.x}) /
                              (2 * std::numbers::pi));
}

/// Within half a turn of zero, where a float is most precise.
inline float turnsFromDegrees(double degrees) {
    return static_cast<float>(std::remainder(degrees / 360, 1.0));
}

/// A scale, whose signs are the flips, followed by a rotation.
struct Basis {
    Vec direction{1, 0};
    Vec scale{1, 1};

    bool operator==(const Basis&) const = default;

    Vec apply(Vec point) const {
        const Vec scaled = point * scale;
        return {scaled.x * direction.x - scaled.y * direction.y,
                scaled.x * direction.y + scaled.y * direction.x};
    }

    Vec flips() const { return {std::copysign(1.F, scale.x), std::copysign(1.F, scale.y)}; }
    /// -1 if it mirrors, which makes the angles inside it run the other way.
    float handedness() const { return std::copysign(1.F, scale.x * scale.y); }

    /// Angles add and scales multiply, so sprites are never skewed.
    Basis around(const Basis& inner) const {
        const Vec turn{inner.direction.x, inner.direction.y * handedness()};
        return {{direction.x * turn.x - direction.y * turn.y,
                 direction.y * turn.x + direction.x * turn.y},
                scale * inner.scale};
    }
};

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

} // namespace ks::runtime
