#pragma once

#include "runtime/ticks.h"

#include <algorithm>
#include <cmath>

namespace ks::runtime {

inline constexpr double kFastestSpeed = 1000;

/// An actor's own time, which runs at its playback speed. By default it equals the world's.
struct Clock {
    /// It read `reading` at the world's time `since`.
    Ticks since = 0;
    Ticks reading = 0;
    double speed = 1;

    Ticks at(Ticks worldTime) const {
        if (speed == 1) {
            return reading + (worldTime - since);
        }
        const double passed = std::floor(static_cast<double>(worldTime - since) * speed);
        return std::min(reading + bounded(passed), kLongestTime);
    }

    /// The first world time at which it reads `time` or more, or kEndless.
    Ticks when(Ticks time) const {
        if (time > kLongestTime) {
            return kEndless;
        }
        if (speed == 1) {
            return since + (time - reading);
        }
        if (speed == 0) {
            return time > reading ? kEndless : since - (time < reading ? 1 : 0);
        }
        const Ticks guess = since + bounded(std::ceil(static_cast<double>(time - reading) / speed));
        if (at(guess - 1) >= time) {
            return guess - 1;
        }
        return at(guess) >= time ? guess : guess + 1;
    }

private:
    static Ticks bounded(double ticks) {
        constexpr auto bound = static_cast<double>(2 * kLongestTime);
        return static_cast<Ticks>(std::clamp(ticks, -bound, bound));
    }
};

} // namespace ks::runtime
