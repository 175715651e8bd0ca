#include "tests/benchmarks/core/in_turns.h"

#include <algorithm>
#include <chrono>

namespace ks::test {

void timeInTurns(benchmark::State& state, const std::function<void()>& prepare,
                 const std::array<Side, 2>& sides) {
    // By then every unit of a crowd has changed its clip and been hurt, and a stream is steady.
    constexpr int warmUpTicks = 320;
    std::array<std::vector<double>, 2> times;
    const auto takeTurns = [&] {
        prepare();
        for (std::size_t side = 0; side < 2; ++side) {
            const auto start = std::chrono::steady_clock::now();
            sides[side].run();
            const std::chrono::duration<double, std::nano> took =
                std::chrono::steady_clock::now() - start;
            times[side].push_back(took.count() / static_cast<double>(state.range(0)));
        }
    };
    for (int tick = 0; tick < warmUpTicks; ++tick) {
        takeTurns();
    }
    times = {};
    for ([[maybe_unused]] const auto iteration : state) {
        takeTurns();
    }
    for (std::size_t side = 0; side < 2; ++side) {
        std::ranges::sort(times[side]);
        state.counters[sides[side].name] = times[side][times[side].size() / 2];
    }
    state.counters["ratio"] = state.counters[sides[1].name] / state.counters[sides[0].name];
}

} // namespace ks::test
