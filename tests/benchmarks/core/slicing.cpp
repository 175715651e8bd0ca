#include "slicing/color_key.h"
#include "slicing/detect.h"
#include "tests/support/common/sheets.h"

#include <benchmark/benchmark.h>

namespace ks::test {
namespace {

/// Everything that an import does to a picture: finds the key, applies it and guesses the frames.
void detectSheet(benchmark::State& state, const PaintedSheet& sheet) {
    for ([[maybe_unused]] auto _ : state) {
        const QImage keyed = applyColorKey(sheet.picture, detectColorKey(sheet.picture));
        if (guessSlicings(keyed).front().frames != sheet.frames) {
            state.SkipWithError("the frames found are not the sheet's");
            break;
        }
    }
    state.counters["frames"] = static_cast<double>(sheet.frames.size());
}

/// A square sheet with one animation to each row.
void detectGrid(benchmark::State& state, Motif motif, int cell, QRgb background) {
    const int columns = static_cast<int>(state.range(0)) / cell;
    QRandomGenerator random(1);
    std::vector<QImage> frames;
    for (int row = 0; row < columns; ++row) {
        const std::vector<QImage> more = paintMotif(motif, {cell, cell}, columns, random);
        frames.insert(frames.end(), more.begin(), more.end());
    }
    detectSheet(state, layOutGrid(frames, {.columns = columns, .background = background}));
}

void detectAtlas(benchmark::State& state) {
    const int side = static_cast<int>(state.range(0));
    QRandomGenerator random(1);
    std::vector<QImage> sprites;
    for (int i = 0; i < side * side / 10000; ++i) {
        const QSize size{random.bounded(50, 120), random.bounded(50, 120)};
        sprites.push_back(paintMotif(Motif::Ring, size, 1, random).front());
    }

    detectSheet(state, packOnShelves(sprites, side, 2));
}

void withSheetSides(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(4096)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(detectGrid, walkers, Motif::Walker, 128, 0xffff00ff)
    ->Name("slicing/detect")
    ->Arg(1024)
    ->Apply(withSheetSides);
BENCHMARK_CAPTURE(detectGrid, bursts, Motif::Burst, 64, 0)
    ->Name("slicing/particles")
    ->Apply(withSheetSides);
BENCHMARK_CAPTURE(detectGrid, tiles, Motif::Tiles, 32, 0)
    ->Name("slicing/tiles")
    ->Apply(withSheetSides);
BENCHMARK(detectAtlas)->Name("slicing/atlas")->Apply(withSheetSides);

} // namespace
} // namespace ks::test
