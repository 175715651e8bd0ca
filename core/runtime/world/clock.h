#pragma once

#include "runtime/maths.h"
#include "runtime/ticks.h"

#include <algorithm>

namespace ks::runtime {

inline constexpr double kFastestSpeed = 1000;

inline bool isSpeed(double speed) {
    return speed >= 0 && speed <= kFastestSpeed;
}

/// Keeps a time where sums of a few times cannot overflow.
constexpr Ticks withinLongestTime(Ticks time) {
    return std::clamp(time, -kLongestTime, kLongestTime);
}

/// An actor's own time, which runs at its playback speed. By default it equals the world's.
struct Clock {
    /// It read `reading` at the world's time `since`.
    Ticks since = 0;
    Ticks reading = 0;
    double speed = 1;

    bool operator==(const Clock&) const = default;

    Ticks at(Ticks worldTime) const {
        const Ticks passed = worldTime - since;
        return withinLongestTime(
            reading + (speed == 1 ? passed : wholeTicks(static_cast<double>(passed) * speed)));
    }

    /// The first world time at which it reads `time` or more, or kEndless. For a time that it has
    /// reached, that is in the past.
    Ticks when(Ticks time) const {
        if (time > kLongestTime) {
            return kEndless;
        }
        if (speed == 1) {
            return since + (time - reading);
        }
        if (speed == 0) {
            return time > reading ? kEndless : since;
        }
        const Ticks guess = since - wholeTicks(static_cast<double>(reading - time) / speed);
        if (at(guess - 1) >= time) {
            return guess - 1;
        }
        return at(guess) >= time ? guess : guess + 1;
    }

private:
    static Ticks wholeTicks(double ticks) {
        constexpr auto bound = static_cast<double>(2 * kLongestTime);
        return roundedDown(std::clamp(ticks, -bound, bound));
    }
};

} // namespace ks::runtime
