// Loading packs to RGBA pages, beside decoding the same pages from PNG with stb_image. The packs
// are those of the samples, or of the projects in the folder that KINESPRITE_BENCH_PROJECTS names.

#include "compile/pack_export.h"
#include "editing/opened_file.h"
#include "formats/export/png_writer.h"
#include "tests/support/common/paths.h"

#include <QDirIterator>

#include <benchmark/benchmark.h>
#include <kinesprite/kinesprite.h>
#include <stb_image.h>

#include <chrono>
#include <cmath>

namespace ks {
namespace {

struct LoadCase {
    QByteArray pack;
    std::vector<QByteArray> pngPages;
};

using PngEncoder = QByteArray (*)(const QImage&);

std::vector<LoadCase> makeLoadCases(bool smallest, PngEncoder encode) {
    const QString folder =
        qEnvironmentVariable("KINESPRITE_BENCH_PROJECTS", test::sourcePath("resources/samples"));
    std::vector<LoadCase> cases;
    QDirIterator files(folder, {"*.kinesprite"}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo found = files.nextFileInfo();
        // The editor's presets are parts of effects, which no game loads as they are.
        if (found.dir() == QDir(test::sourcePath("resources/samples/presets"))) {
            continue;
        }
        OpenedFile file = openFile(found.filePath());
        file.project.atlas.smallestPack = smallest;
        Progress progress;
        const CompiledPack pack = compilePack(file.project, file.art, progress);
        LoadCase& added = cases.emplace_back(LoadCase{pack.bytes});
        std::ranges::transform(pack.atlas.pages, std::back_inserter(added.pngPages), encode,
                               &LeanPicture::whole);
    }
    return cases;
}

/// Checks the pack, reads its tables and decodes its pages into new memory.
bool loadFromPack(const LoadCase& subject) {
    ks_pack* pack = nullptr;
    bool loaded = ks_pack_load(subject.pack.constData(), std::size_t(subject.pack.size()), &pack,
                               nullptr) == KS_OK;
    for (std::int32_t page = 0; loaded && page < std::ssize(subject.pngPages); ++page) {
        std::int32_t width = 0;
        std::int32_t height = 0;
        ks_pack_page_size(pack, page, &width, &height);
        const std::size_t size = std::size_t(width) * std::size_t(height) * 4;
        void* rgba = std::malloc(size);
        loaded = ks_pack_read_page(pack, page, KS_ALPHA_STRAIGHT, rgba, size) == KS_OK;
        std::free(rgba);
    }
    ks_pack_destroy(pack);
    return loaded;
}

bool loadFromPng(const LoadCase& subject) {
    return std::ranges::all_of(subject.pngPages, [](const QByteArray& png) {
        int width = 0;
        int height = 0;
        stbi_uc* rgba = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.constData()),
                                              int(png.size()), &width, &height, nullptr, 4);
        const bool loaded = rgba != nullptr;
        stbi_image_free(rgba);
        return loaded;
    });
}

struct QuickestLoads {
    double pack = HUGE_VAL;
    double png = HUGE_VAL;
};

/// The two loaders take turns, and the quickest run of each counts, so a busy machine cannot favour
/// either. Each ratio is the pack's time over stb_image's.
void comparePackLoad(benchmark::State& state, bool smallest, PngEncoder encode) {
    const std::vector<LoadCase> cases = makeLoadCases(smallest, encode);
    std::vector<QuickestLoads> quickest(cases.size());
    bool loaded = !cases.empty();
    const auto secondsOf = [&](bool (*load)(const LoadCase&), const LoadCase& subject) {
        const auto start = std::chrono::steady_clock::now();
        loaded = load(subject) && loaded;
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    for ([[maybe_unused]] auto iteration : state) {
        double packSeconds = 0;
        for (std::size_t index = 0; index < cases.size(); ++index) {
            const double seconds = secondsOf(loadFromPack, cases[index]);
            packSeconds += seconds;
            quickest[index] = {std::min(quickest[index].pack, seconds),
                               std::min(quickest[index].png, secondsOf(loadFromPng, cases[index]))};
        }
        state.SetIterationTime(packSeconds);
    }
    if (!loaded) {
        state.SkipWithError("There are no projects, or one did not load.");
        return;
    }
    QuickestLoads total{0, 0};
    double logSum = 0;
    double worst = 0;
    for (const auto& [pack, png] : quickest) {
        total = {total.pack + pack, total.png + png};
        logSum += std::log(pack / png);
        worst = std::max(worst, pack / png);
    }
    state.counters["pack_ms"] = total.pack * 1000;
    state.counters["stb_ms"] = total.png * 1000;
    state.counters["ratio"] = total.pack / total.png;
    state.counters["mean_ratio"] = std::exp(logSum / double(cases.size()));
    state.counters["worst_ratio"] = worst;
}

constexpr int kLoadRounds = 30;

// With a palette and no filter, PNG is at its quickest.
BENCHMARK_CAPTURE(comparePackLoad, palette, false, encodeCompactPng)
    ->Name("pack/load/default/palette_png")
    ->Iterations(kLoadRounds)
    ->UseManualTime();
BENCHMARK_CAPTURE(comparePackLoad, rgba, false, encodePng)
    ->Name("pack/load/default/rgba_png")
    ->Iterations(kLoadRounds)
    ->UseManualTime();
BENCHMARK_CAPTURE(comparePackLoad, smallest, true, encodePng)
    ->Name("pack/load/smallest/rgba_png")
    ->Iterations(kLoadRounds)
    ->UseManualTime();

} // namespace
} // namespace ks
