#include "editing/document.h"
#include "editing/playback.h"
#include "project/edits/frame_edits.h"
#include "tests/support/common/projects.h"

#include <benchmark/benchmark.h>

namespace ks::test {
namespace {

/// One iteration moves the frame that shows, as one undo step, and waits for the new draw list.
void timeEdits(benchmark::State& state, const Project& project, Id subject) {
    Document document;
    Playback playback(document);
    document.open({.project = project, .art = paintArt(project)});
    document.setSelection(Selection().open(subject));
    playback.seek(milliseconds(600));
    const Id frame = project.clips.front()->steps[2].frame;
    ks_view list = playback.stage()->draw();
    int way = 1;
    for ([[maybe_unused]] const auto iteration : state) {
        const float before = list.quads[0].corners[0].x;
        way = -way;
        document.edit("Move",
                      [&](Project& edited) { nudgeFrameOffsets(edited, {frame}, {way, 0}); });
        benchmark::DoNotOptimize(playback.length());
        list = playback.stage()->draw();
        if (list.quads[0].corners[0].x == before) {
            state.SkipWithError("the preview does not show the edit");
            break;
        }
    }
    state.counters["quads"] = static_cast<double>(list.quad_count);
}

void editToPreview(benchmark::State& state) {
    const Project project = largeProject(static_cast<int>(state.range(0)));
    timeEdits(state, project, project.animations.front()->id);
}

/// The worst case: the open animation attaches every other, so the whole project is compiled.
void editToPreviewOfAll(benchmark::State& state) {
    Project project = largeProject(static_cast<int>(state.range(0)));
    Node scene;
    for (const auto& animation : project.animations) {
        scene.children.push_back(node(AttachNode{.plays = animation->id}));
    }
    const Id all = addTree(project, "all", scene);
    timeEdits(state, project, all);
}

BENCHMARK(editToPreview)
    ->Name("editor/edit_to_preview")
    ->Arg(2000)
    ->Arg(20000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(editToPreviewOfAll)
    ->Name("editor/edit_to_full_scene")
    ->Arg(2000)
    ->Arg(20000)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ks::test
