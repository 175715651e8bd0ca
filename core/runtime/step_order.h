#pragma once

#include "runtime/vocabulary.h"

#include <cstdint>

namespace ks {

/// The order in which a clip plays its steps. A ping-pong does not double its ends.
struct StepOrder {
    std::int64_t steps = 0;
    Direction direction = Direction::Forward;

    constexpr bool bounces() const {
        return steps > 1 &&
               (direction == Direction::PingPong || direction == Direction::PingPongReverse);
    }

    /// How many steps play before the order repeats.
    constexpr std::int64_t cycleLength() const { return bounces() ? 2 * steps - 2 : steps; }

    /// How many steps play in `passes` one-way passes.
    constexpr std::int64_t playedIn(std::int64_t passes) const {
        return bounces() ? 1 + passes * (steps - 1) : passes * steps;
    }

    /// The stored step that plays as number `played`, counted from 0. Needs at least one step.
    constexpr std::int64_t stepAt(std::int64_t played) const {
        const std::int64_t inCycle = played % cycleLength();
        const std::int64_t step = inCycle < steps ? inCycle : 2 * steps - 2 - inCycle;
        const bool reversed =
            direction == Direction::Reverse || direction == Direction::PingPongReverse;
        return reversed ? steps - 1 - step : step;
    }
};

} // namespace ks
