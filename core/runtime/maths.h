#pragma once

#include <cmath>
#include <cstdint>

/// What the runtime needs of a maths library, from operations that IEEE 754 defines exactly. The C
/// library's functions differ in their last bit between systems, so the runtime calls none of them.
namespace ks::runtime {

/// The nearest whole number, for a size below 2^22. A half goes to the even one.
inline float nearestWhole(float value) {
    constexpr float shift = 12582912.0F;
    return (value + shift) - shift;
}

/// The same for a size below 2^51.
inline double nearestWhole(double value) {
    constexpr double shift = 6755399441055744.0;
    return (value + shift) - shift;
}

/// The nearest whole number, for any size. A half goes away from zero.
inline float rounded(float value) {
    constexpr float firstWithoutFraction = 8388608.0F;
    constexpr float justUnderHalf = 0.49999997F;
    const float size = std::abs(value);
    return size < firstWithoutFraction
               ? std::copysign(static_cast<float>(static_cast<std::int32_t>(size + justUnderHalf)),
                               value)
               : value;
}

/// For a size below 2^63.
inline std::int64_t roundedDown(double value) {
    const auto whole = static_cast<std::int64_t>(value);
    return whole - (static_cast<double>(whole) > value ? 1 : 0);
}

/// The same angle within half a turn of zero, where a float is most precise.
inline double withinHalfTurn(double turns) {
    return std::abs(turns) < 0x1p51 ? turns - nearestWhole(turns) : 0;
}

/// The angle of a vector, within half a turn of zero.
double turnsOf(double x, double y);
double cosineOfTurns(double turns);
/// e to a power whose size is at most 16.
double exponential(double power);

} // namespace ks::runtime
