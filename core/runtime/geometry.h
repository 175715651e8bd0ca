#pragma once

#include "runtime/maths.h"
#include "runtime/vocabulary.h"

#include <kinesprite/kinesprite.h>

#include <algorithm>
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

    float length() const { return std::sqrt(x * x + y * y); }
    /// As a scale: the most that it can stretch anything.
    float largest() const { return std::max(std::abs(x), std::abs(y)); }
};

inline Vec vecOf(std::int32_t x, std::int32_t y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

inline Vec vecOf(Pair pair) {
    return {static_cast<float>(pair.x), static_cast<float>(pair.y)};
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
    return static_cast<float>(turnsOf(direction.x, direction.y));
}

inline float turnsFromDegrees(double degrees) {
    return static_cast<float>(withinHalfTurn(degrees / 360));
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

    /// Undoes apply(). An axis that is scaled to nothing gives 0.
    Vec unapply(Vec point) const {
        const Vec turned = Basis{{direction.x, -direction.y}}.apply(point);
        return {scale.x != 0 ? turned.x / scale.x : 0, scale.y != 0 ? turned.y / scale.y : 0};
    }
};

} // namespace ks::runtime
