#include "tests/benchmarks/core/in_turns.h"
#include "tests/support/worlds/fountain.h"

namespace ks::test {
namespace {

void tickFountain(benchmark::State& state) {
    const auto pieces = static_cast<int>(state.range(0));
    FountainByHand byHand(pieces);
    kinesprite::World world = fountainWorld(fountainPack(pieces));
    std::array<std::size_t, 2> quads{};
    timeInTurns(state, [] {},
                {{{"by_hand_ns", [&] { quads[0] = byHand.tick().size(); }},
                  {"runtime_ns", [&] {
                       world.advance(KS_TICKS_PER_SECOND / 60);
                       quads[1] = world.drawView().quads.size();
                   }}}});
    state.counters["by_hand_quads"] = static_cast<double>(quads[0]);
    state.counters["quads"] = static_cast<double>(quads[1]);
}

/// The near time is the first at which as many are alive as ever will be.
void seekInto(benchmark::State& state, const char* name, double nearSeconds) {
    const kinesprite::Pack pack = fountainPack(static_cast<int>(state.range(0)));
    const auto seek = [&](double seconds) {
        kinesprite::World world(pack);
        world.spawn().start(name, {sizeof(ks_play_settings), 0, kinesprite::seconds(seconds)});
        world.drawView();
    };
    timeInTurns(state, [] {},
                {{{"near_ns", [&] { seek(nearSeconds); }}, {"hour_ns", [&] { seek(3600); }}}});
}

BENCHMARK(tickFountain)->Name("pieces/tick")->Arg(1000)->Arg(100'000)->Iterations(kTimedTicks);
BENCHMARK_CAPTURE(seekInto, stream, "fountain", 2)
    ->Name("pieces/seek")
    ->Arg(1000)
    ->Iterations(kTimedTicks);
BENCHMARK_CAPTURE(seekInto, attaches, "volley", 1)
    ->Name("pieces/seek_attaches")
    ->Arg(50)
    ->Iterations(kTimedTicks);

} // namespace
} // namespace ks::test
