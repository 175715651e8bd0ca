#include "tests/support/worlds/squadron.h"

#include <benchmark/benchmark.h>

namespace {

/// One iteration is a tick of 1/60 s with its draw list. `turnover` is the share of the units that
/// is replaced each second, after every one has been replaced once on average.
void tickSquadron(benchmark::State& state, int kinds, double turnover) {
    const auto units = static_cast<std::uint32_t>(state.range(0));
    ks::test::Squadron squadron(kinds, units);
    squadron.spawnAll();
    squadron.tick();
    if (turnover > 0) {
        squadron.replace(units);
    }
    std::size_t quads = squadron.tick().quads.size();
    double due = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        due += turnover * units / 60;
        const auto replaced = static_cast<std::uint32_t>(due);
        due -= replaced;
        squadron.replace(replaced);
        quads = squadron.tick().quads.size();
    }
    state.counters["quads"] = static_cast<double>(quads);
    state.counters["per_unit"] = benchmark::Counter(
        units, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert);
}

void squadronSizes(benchmark::internal::Benchmark* sizes) {
    sizes->RangeMultiplier(10)->Range(1000, 1'000'000)->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(tickSquadron, uniform, 1, 0)->Name("squadron/uniform")->Apply(squadronSizes);
BENCHMARK_CAPTURE(tickSquadron, mixed, 32, 0)->Name("squadron/mixed")->Apply(squadronSizes);
BENCHMARK_CAPTURE(tickSquadron, churn, 1, 0.1)->Name("squadron/churn")->Apply(squadronSizes);

} // namespace
