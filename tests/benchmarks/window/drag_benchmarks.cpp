#include "tests/benchmarks/window/drag_benchmarks.h"

#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/canvas_places.h"
#include "tests/support/driver/editor_driver.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/sprites.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/input/pan_zoom.h"
#include "widgets/timeline/graph/graph_view.h"

#include <QElapsedTimer>
#include <QSettings>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <utility>

namespace ks::test {
namespace {

// Each iteration is one move of the mouse during a drag in the real window, from the event until
// every panel has been repainted. The canvas draws in software, so that no OpenGL driver is timed.

constexpr int kMoves = 100;

/// A sprite with a path, keys, a child and sparks, and then short bars of all kinds up to that many
/// nodes.
Project busyAnimation(int nodes) {
    Project project;
    const Id hero = addFlipbook(project, "hero", 8);
    const Id spark = addFlipbook(project, "spark", 4, milliseconds(50), 1);
    const auto wobble = [](TweenProperty property, TweenValue rest, TweenValue peak) {
        return node(TweenNode{property,
                              {{0, rest},
                               {milliseconds(300), peak, {Easing::Kind::Curve}},
                               {milliseconds(600), rest}}});
    };
    Node root =
        node(CompositeNode{},
             {node(ClipNode{hero}), wobble(TweenProperty::Position, {}, {40, -30}),
              node(PathNode{.waypoints = {{{0, 0}}, {{-60, 30}}}}),
              node(AttachNode{.plays = hero, .offset = {30, 30}}),
              node(EmitNode{{.count = 20, .offset = {-30, -20}, .speed = {40, 80}}, {spark}})});
    const std::array bars{wobble(TweenProperty::Rotation, {}, {0.1}),
                          wobble(TweenProperty::Scale, {1, 1}, {1.001, 1.001}),
                          wobble(TweenProperty::Position, {}, {0.01, 0}), node(EventNode{"beat"})};
    for (int bar = 0; 2 * bar + 6 < nodes; ++bar) {
        const Node leaf = bar % 25 == 24 ? node(AttachNode{.plays = spark, .offset = {-40, -40}})
                                         : bars[bar % bars.size()];
        root.children.push_back(node(DelayedNode{milliseconds(4 * (bar + 1))}, {leaf}));
    }
    addTree(project, "subject", root);
    return project;
}

Project longSheet(int frames) {
    Project project;
    addFlipbook(project, "subject", frames);
    return project;
}

Id childOfRoot(const EditorDriver& editor, std::size_t place) {
    return editor.project().animations[0]->root.children[place].id;
}

void pickChildOfRoot(EditorDriver& editor, std::size_t place) {
    editor.document().setSelection(
        Selection(editor.selection()).pickNodes({childOfRoot(editor, place)}));
}

struct DragTask {
    const char* name;
    Project (*project)(int);
    int size;
    Place (*grab)(EditorDriver&);
};

constexpr std::array kDragTasks{
    DragTask{"drag/nodes/bar", busyAnimation, 5000,
             [](EditorDriver& editor) {
                 return editor.onRow(childOfRoot(editor, 2), milliseconds(250));
             }},
    DragTask{"drag/nodes/key", busyAnimation, 5000,
             [](EditorDriver& editor) {
                 return editor.onRow(childOfRoot(editor, 1), milliseconds(600));
             }},
    DragTask{"drag/nodes/graph", busyAnimation, 5000,
             [](EditorDriver& editor) {
                 editor.press("F4");
                 const auto& view = editor.find<GraphView>("graphView");
                 return Place{view.viewport(), view.toViewport(view.graph().keyPoint(
                                                   view.graph().curves().front(), 1))};
             }},
    DragTask{"drag/nodes/sprite", busyAnimation, 5000,
             [](EditorDriver& editor) {
                 editor.press("A");
                 return editor.onCanvas(leadSprite(editor.playback())->position() + QPointF(4, 4));
             }},
    DragTask{"drag/nodes/waypoint", busyAnimation, 5000,
             [](EditorDriver& editor) {
                 pickChildOfRoot(editor, 2);
                 return editor.onCanvas({-60, 30});
             }},
    DragTask{"drag/nodes/child", busyAnimation, 5000,
             [](EditorDriver& editor) {
                 return editor.onCanvas(
                     leadSprite(editor.playback())->actor.spriteToWorld.map(QPointF(32, 32)));
             }},
    DragTask{"drag/nodes/emit", busyAnimation, 5000,
             [](EditorDriver& editor) {
                 pickChildOfRoot(editor, 4);
                 return editor.onCanvas({-30, -20});
             }},
    DragTask{
        "drag/nodes/retime", busyAnimation, 5000,
        [](EditorDriver& editor) {
            const auto& view = editor.find<NodeView>("nodeView");
            return Place{
                view.viewport(),
                view.toViewport(
                    view.nodeGeometry().paceGripRect(view.nodeLayout().rows().front()).center())};
        }},
    DragTask{"drag/frames/offset", longSheet, 10000,
             [](EditorDriver& editor) { return editor.onCanvas({}); }},
    DragTask{"drag/frames/step", longSheet, 10000,
             [](EditorDriver& editor) {
                 return Place{
                     editor.onStep(0).widget,
                     {editor.onRuler(kDefaultStepDuration).point.x(), editor.onStep(0).point.y()}};
             }},
    DragTask{"drag/frames/frame", longSheet, 10000,
             [](EditorDriver& editor) {
                 editor.click(editor.libraryRow(editor.project().sheets[0]->id));
                 editor.click(centreOf(editor.find("sheetView")));
                 editor.press("Ctrl+1");
                 editor.press("R");
                 const int rowsAbove =
                     (editor.find("sheetView").height() / 2 - editor.onSheet({}).point.y()) / 16;
                 const Place inside = editor.onSheet({24, rowsAbove * 16 + 8.0});
                 editor.click(inside);
                 return inside;
             }},
};

void measureDrag(benchmark::State& state, const DragTask& task) {
    QSettings().clear();
    const QTemporaryDir folder;
    Project project = task.project(task.size);
    writeArt(project, folder.path());
    saveProject(project, folder.filePath("game.kinesprite"));
    qputenv("KINESPRITE_NO_OPENGL", "1");
    EditorDriver editor;
    qunsetenv("KINESPRITE_NO_OPENGL");
    editor.dropFiles({folder.filePath("game.kinesprite")});
    editor.open("subject");
    editor.playback().pause();
    // Late, so that most nodes have run and count towards the pose.
    editor.playback().seek(task.project == busyAnimation ? milliseconds(9000) : 0);
    auto& canvas = editor.find<CanvasView>("canvasView");
    canvas.stopFitting();
    canvas.panZoom().setDeviceZoom(2);
    canvas.panZoom().centreOn({});
    const Place from = task.grab(editor);
    beginDrag(from, from.movedBy(12, 4));
    std::vector<double> times;
    Project shown = editor.project();
    for ([[maybe_unused]] const auto iteration : state) {

        QElapsedTimer clock;
        clock.start();
        moveMouse(from.movedBy(times.size() % 2 == 0 ? 36 : 18, 4));
        state.SetIterationTime(times.emplace_back(static_cast<double>(clock.nsecsElapsed()) / 1e9));
        if (std::exchange(shown, editor.project()) == editor.project()) {
            state.SkipWithError("the move changed nothing");
            break;
        }
    }
    releaseMouse(from);
    std::ranges::sort(times);
    state.counters["median_ms"] = 1000 * times[times.size() / 2];
    state.counters["p95_ms"] = 1000 * times[times.size() * 95 / 100];
}

} // namespace

void registerDragBenchmarks() {
    for (const DragTask& task : kDragTasks) {
        benchmark::RegisterBenchmark(task.name, measureDrag, task)
            ->Iterations(kMoves)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    }
}

} // namespace ks::test
