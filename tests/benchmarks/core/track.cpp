#include "slicing/track.h"

#include "editing/opened_file.h"
#include "project/queries/lookup.h"
#include "tests/support/common/paths.h"

#include <QLineF>
#include <benchmark/benchmark.h>

#include <algorithm>

namespace ks::test {
namespace {

/// Follows the soldier's shoulder through his thirty poses, starting from each pose in turn.
void trackSoldier(benchmark::State& state) {
    const OpenedFile file = openFile(samplePath("soldier"));
    const Sheet& sheet = *file.project.sheets.front();
    const auto shoulder = [&](std::size_t pose) {
        return findSocket(sheet.frames[pose], "shoulder")->point;
    };
    std::size_t start = 0;
    double fewestRight = 30;
    for ([[maybe_unused]] auto _ : state) {
        std::vector<TrackPose> poses;
        for (const Frame& frame : sheet.frames) {
            poses.push_back({file.art[sheet.id].image, frame.rect});
        }
        poses[start].known = shoulder(start);
        const std::vector<TrackedPoint> points = trackPoint(poses);
        double right = 0;
        for (std::size_t i = 0; i < points.size(); ++i) {
            right += QLineF(points[i].point, shoulder(i)).length() <= 1 ? 1 : 0;
            state.counters["unsure"] += points[i].isSure() ? 0 : 1;
        }
        state.counters["right"] += right;
        fewestRight = std::min(fewestRight, right);
        start = (start + 1) % poses.size();
    }
    state.counters["right"].flags = benchmark::Counter::kAvgIterations;
    state.counters["unsure"].flags = benchmark::Counter::kAvgIterations;
    state.counters["fewest_right"] = fewestRight;
}

BENCHMARK(trackSoldier)->Name("slicing/track")->Iterations(30)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ks::test
