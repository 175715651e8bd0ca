#pragma once

#include <cstdint>
#include <limits>

namespace ks {

/// Time. Milliseconds and frames at 24, 30, 60 and 144 Hz are whole numbers of ticks.
using Ticks = std::int64_t;

inline constexpr Ticks kTicksPerSecond = 705'600'000;
inline constexpr Ticks kTicksPerMillisecond = kTicksPerSecond / 1000;
/// The duration of what never ends.
inline constexpr Ticks kEndless = std::numeric_limits<Ticks>::max();
/// About 50 years. Anything longer counts as endless, so sums of times cannot overflow.
inline constexpr Ticks kLongestTime = Ticks{1} << 60;

constexpr Ticks milliseconds(std::int64_t count) {
    return count * kTicksPerMillisecond;
}

constexpr double toSeconds(Ticks time) {
    return static_cast<double>(time) / static_cast<double>(kTicksPerSecond);
}

/// Rounds a count of ticks that is not negative; too large a count becomes endless.
constexpr Ticks roundTicks(double ticks) {
    if (!(ticks < static_cast<double>(kLongestTime))) {
        return kEndless;
    }
    return ticks > 0 ? (static_cast<Ticks>(ticks * 2) + 1) / 2 : 0;
}

constexpr Ticks fromSeconds(double seconds) {
    return roundTicks(seconds * static_cast<double>(kTicksPerSecond));
}

constexpr Ticks addTicks(Ticks a, Ticks b) {
    return a > kLongestTime || b > kLongestTime || a + b > kLongestTime ? kEndless : a + b;
}

constexpr Ticks multiplyTicks(Ticks time, std::int64_t count) {
    return count > 0 && time > kLongestTime / count ? kEndless : time * count;
}

} // namespace ks
