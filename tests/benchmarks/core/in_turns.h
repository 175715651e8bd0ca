#pragma once

#include <benchmark/benchmark.h>

#include <array>
#include <functional>

namespace ks::test {

inline constexpr int kTimedTicks = 300;

struct Side {
    const char* name;
    std::function<void()> run;
};

/// Runs two things in turns, and reports the median time of each for one unit, and their ratio. So
/// a machine that speeds up or slows down affects both alike. `prepare` runs before each pair of
/// turns, and is not timed.
void timeInTurns(benchmark::State& state, const std::function<void()>& prepare,
                 const std::array<Side, 2>& sides);

} // namespace ks::test
