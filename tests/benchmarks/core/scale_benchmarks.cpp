#include "editing/document.h"
#include "formats/export/exporter.h"
#include "formats/import/art_import.h"
#include "project/edits/clip_edits.h"
#include "project/edits/frame_edits.h"
#include "project/files/project_file.h"
#include "project/time/time_text.h"
#include "tests/support/common/cast_art.h"
#include "tests/support/common/projects.h"

#include <QFile>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ks::test {
namespace {

/// Gives a benchmark the counter "peak_MB": how far the memory in use rose while this lived. Only
/// Linux tells.
class PeakMemory {
public:
    explicit PeakMemory(benchmark::State& state) : m_state(state) {
#ifdef __GLIBC__
        malloc_trim(0);
#endif
        if (QFile reset("/proc/self/clear_refs"); reset.open(QIODevice::WriteOnly)) {
            reset.write("5");
        }
        m_before = peakMegabytes();
    }
    ~PeakMemory() { m_state.counters["peak_MB"] = peakMegabytes() - m_before; }
    Q_DISABLE_COPY_MOVE(PeakMemory)

private:
    static double peakMegabytes() {
        QFile status("/proc/self/status");
        const QList<QByteArray> words = status.open(QIODevice::ReadOnly)
                                            ? status.readAll().simplified().split(' ')
                                            : QList<QByteArray>();
        return words.value(words.indexOf("VmHWM:") + 1).toDouble() / 1024;
    }

    benchmark::State& m_state;
    double m_before = 0;
};

ExportSource importedFrom(const QString& folder) {
    ExportSource source;
    source.art = addArt(source.project, readArt({folder})).art;
    return source;
}

void importNumberedFiles(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString art = writeNumberedRuns(folder.filePath("art"), int(state.range(0)));
    for ([[maybe_unused]] const auto iteration : state) {
        saveProject(importedFrom(art).project, folder.filePath("game.kinesprite"));
        benchmark::DoNotOptimize(openFile(folder.filePath("game.kinesprite")));
    }
}

void openLinksInTheWrongCase(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("game.kinesprite");
    const QString art = writeNumberedRuns(folder.filePath("art"), int(state.range(0)));
    writeFile(path, saveProject(importedFrom(art).project, path).replace(".png", ".PNG"));
    for ([[maybe_unused]] const auto iteration : state) {
        if (!openFile(path).art.begin()->error.isEmpty()) {
            state.SkipWithError("the links were not followed");
        }
    }
}

void importLargeRun(benchmark::State& state) {
    const QTemporaryDir folder;
    writeLargeRun(folder.path(), "boss", int(state.range(0)), 1024);
    const PeakMemory memory(state);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(importedFrom(folder.path()));
    }
}

/// In runs of 30 frames, from opening the project to the written pack.
void exportLargeRuns(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("game.kinesprite");
    for (int run = 0; run < state.range(0) / 30; ++run) {
        writeLargeRun(folder.filePath("art"), QString("boss_") + QChar('a' + run), 30, 1024);
    }
    saveProject(importedFrom(folder.filePath("art")).project, path);
    const PeakMemory memory(state);
    for ([[maybe_unused]] const auto iteration : state) {
        const OpenedFile file = openFile(path);
        Progress progress;
        writeTargets({file.project, file.art, path}, {{"pack", folder.filePath("game.kspack")}},
                     progress);
    }
}

/// A sprite crosses a backdrop of 1920x1080 at 60 frames a second.
void bakeScene(benchmark::State& state) {
    const QTemporaryDir folder;
    ExportSource source;
    Project& project = source.project;
    const Id backdrop =
        addClip(project, "backdrop", addGridSheet(project, "backdrop", 1, {1920, 1080}));
    const Id flight = addTree(
        project, "flight",
        node(CompositeNode{}, {node(ClipNode{addFlipbook(project, "bird", 4)}),
                               node(PathNode{.waypoints = {{{0, 0}}, {{900, 0}}}, .speed = 200})}));
    const Id scene = addTree(
        project, "scene",
        node(TimedNode{frameTicks(double(state.range(0)), 60)},
             {node(CompositeNode{}, {node(ClipNode{backdrop}), node(AttachNode{flight})})}));
    source.art = paintArt(project);
    const QImage sky = largeFrame("sky", 0, 3840).copy(0, 1000, 1920, 1080);
    source.art.insert(project.sheets[0]->id, {sky, sky});
    const PeakMemory memory(state);
    for ([[maybe_unused]] const auto iteration : state) {
        Progress progress;
        writeTargets(source,
                     {{.format = "pack",
                       .path = folder.filePath("scene.kspack"),
                       .bake = true,
                       .baked = {scene}}},
                     progress);
    }
}

/// 200 undo steps on one sheet.
void nudgeFrames(benchmark::State& state) {
    Project project;
    const std::vector<Id> frames = addGridSheet(project, "tiles", int(state.range(0)), {8, 8});
    const ArtLibrary art = paintArt(project);
    const PeakMemory memory(state);
    for ([[maybe_unused]] const auto iteration : state) {
        Document document;
        document.open({.project = project, .art = art});
        for (std::size_t step = 0; step < 200; ++step) {
            document.edit("Nudge", [&](Project& edited) {
                nudgeFrameOffsets(edited, {frames[step * frames.size() / 200]}, {1, 0});
            });
        }
    }
}

template <int Usual>
void atOnceAndTenTimes(benchmark::internal::Benchmark* timed) {
    timed->Arg(Usual)->Arg(10 * Usual)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
}

BENCHMARK(importNumberedFiles)->Name("scale/numbered_files")->Apply(atOnceAndTenTimes<300>);
BENCHMARK(openLinksInTheWrongCase)->Name("scale/wrong_case")->Apply(atOnceAndTenTimes<300>);
BENCHMARK(importLargeRun)->Name("scale/import_large")->Apply(atOnceAndTenTimes<30>);
BENCHMARK(exportLargeRuns)->Name("scale/export_large")->Apply(atOnceAndTenTimes<30>);
BENCHMARK(bakeScene)->Name("scale/bake")->Apply(atOnceAndTenTimes<18>);
BENCHMARK(nudgeFrames)->Name("scale/undo")->Apply(atOnceAndTenTimes<1000>);

} // namespace
} // namespace ks::test
