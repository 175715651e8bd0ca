#include "editing/opened_file.h"
#include "formats/export/exporter.h"
#include "project/files/project_file.h"
#include "tests/support/common/projects.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace ks::test {
namespace {

/// A large project with its art on disk, as the editor saves it.
struct ProjectOnDisk {
    explicit ProjectOnDisk(const benchmark::State& state) {
        Project project = largeProject(static_cast<int>(state.range(0)));
        writeArt(project, folder.path());
        saveProject(project, path);
        file = openFile(path);
        saveProject(file.project, path);
    }

    QTemporaryDir folder;
    QString path = folder.filePath("game.kinesprite");
    OpenedFile file;
};

void openProject(benchmark::State& state) {
    const ProjectOnDisk saved(state);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(openFile(saved.path));
    }
}

/// Ten frames to a sheet, and the art of every sheet has changed since the project was saved.
void openRepaintedProject(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("game.kinesprite");
    Project project;
    for (int sheet = 0; sheet < state.range(0) / 10; ++sheet) {
        addFlipbook(project, QStringLiteral("sheet%1").arg(sheet), 10);
        project.sheets.back().edit().artDigest = 1;
    }
    writeArt(project, folder.path());
    saveProject(project, path);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(openFile(path));
    }
}

/// Each save differs from the last, so it writes a backup too.
void saveChangedProject(benchmark::State& state) {
    ProjectOnDisk saved(state);
    for ([[maybe_unused]] const auto iteration : state) {
        ++saved.file.project.sheets[0].edit().frames[0].offset.rx();
        saveProject(saved.file.project, saved.path);
    }
}

void exportProject(benchmark::State& state) {
    const ProjectOnDisk saved(state);
    const ExportSource source{saved.file.project, saved.file.art, saved.path};
    for ([[maybe_unused]] const auto iteration : state) {
        Progress progress;
        writeTargets(source, {{"pack", saved.folder.filePath("game.kspack")}}, progress);
    }
}

void atBothProjectSizes(benchmark::internal::Benchmark* timed) {
    timed->Arg(2000)->Arg(20'000)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
}

BENCHMARK(openProject)->Name("project/open")->Apply(atBothProjectSizes);
BENCHMARK(openRepaintedProject)->Name("project/open_repainted")->Apply(atBothProjectSizes);
BENCHMARK(saveChangedProject)->Name("project/save")->Apply(atBothProjectSizes);
BENCHMARK(exportProject)->Name("project/export")->Apply(atBothProjectSizes);

} // namespace
} // namespace ks::test
