#include "editing/history.h"
#include "tests/support/common/random_cast.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/sprites.h"
#include "widgets/timeline/graph/graph_view.h"

#include <QApplication>
#include <QMenu>
#include <QUndoStack>

namespace ks::test {
namespace {

/// Clicks, drags and keys on the timelines, the graph and the canvas of a random project.
class RandomGestures : public EditorTest, public testing::WithParamInterface<std::uint32_t> {
protected:
    /// A key on the rows or in the graph, or one of the canvas's handles or sprites.
    std::vector<Place> thingsToGrab() const {
        std::vector<Place> places;
        if (editor.shows("graphView")) {
            const auto& view = editor.find<GraphView>("graphView");
            for (const Curve& curve : view.graph().curves()) {
                for (int key = 0; key < std::ssize(curve.tween->keys); ++key) {
                    places.push_back(
                        {view.viewport(), view.toViewport(view.graph().keyPoint(curve, key))});
                }
                for (const int way : view.graph().handledWays(curve)) {
                    places.push_back({view.viewport(),
                                      view.toViewport(view.graph().handlePoint(curve, way, true))});
                }
            }
        } else if (editor.shows("nodeView")) {
            auto& view = editor.find<NodeView>("nodeView");
            const auto add = [&](QPointF point) {
                places.push_back({view.viewport(), view.toViewport(point)});
            };
            for (const Row& row : view.nodeLayout().rows()) {
                const auto* tween =
                    std::get_if<TweenNode>(&view.nodeLayout().bar(row.id)->node->data);
                for (int key = 0; tween && key < std::ssize(tween->keys); ++key) {
                    add(view.nodeGeometry().keyCentre(row, key));
                }
                add(view.nodeGeometry().paceGripRect(row).center());
            }
            add({view.keyFrame().right(), view.keyFrame().center().y()});
        }
        // A double click on a step shows the sheet in its place.
        editor.context().reveal(EditorContext::View::Canvas);
        for (const Handle& handle : editor.find<CanvasView>("canvasView").tool().handles()) {
            places.push_back(editor.onCanvas(handle.at));
        }
        for (const Sprite& sprite : spritesOf(editor.playback())) {
            places.push_back(editor.onCanvas(sprite.position()));
        }
        std::erase_if(places, [](const Place& place) {
            return !place.widget->rect().adjusted(6, 6, -6, -6).contains(place.point);
        });
        return places;
    }

    Place somewhere() {
        const std::vector<Place> things = thingsToGrab();
        return things.empty() || m_random.oneIn(3) ? anywhere() : m_random.pick(things);
    }

    Place anywhere() {
        const auto& view = editor.find<TimelineView>(editor.shows("nodeView")    ? "nodeView"
                                                     : editor.shows("graphView") ? "graphView"
                                                                                 : "clipView");
        // The splitters around the panel reach a little way into it.
        const QSize size = view.viewport()->size() - QSize(6, 6);
        // Mostly where the bars are.
        const int right = m_random.oneIn(3) ? size.width() : size.width() / 2;
        return {view.viewport(),
                {m_random.between(0, right - 1), m_random.between(0, size.height() - 1)}};
    }

    void chooseAnything() {
        for (int level = 0; level < 3; ++level) {
            if (const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
                for (int down = m_random.between(1, menu->actions().size()); down > 0; --down) {
                    press("Down");
                }
                press("Return");
            }
        }
    }

    void doAnything() {
        const std::array<Qt::KeyboardModifiers, 4> modifiers{
            Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier};
        const std::array keys{"Delete",       "Ctrl+D", "Ctrl+C",     "Ctrl+V",  "Ctrl+G",
                              "Ctrl+Shift+G", "M",      "Shift+M",    "I",       "Ctrl+Z",
                              "Ctrl+A",       "PgDown", "Ctrl+Right", "Shift+L", "Ctrl+X",
                              "Up",           "A",      "F4",         "."};
        switch (m_random.between(0, 9)) {
        case 0:
            click(somewhere(), m_random.pick(modifiers));
            break;
        case 1:
            doubleClick(somewhere());
            break;
        case 2:
            rightClick(somewhere());
            chooseAnything();
            break;
        case 3:
            turnWheel(anywhere(), m_random.between(-3, 3));
            break;
        case 4:
        case 5:
            press(m_random.pick(keys));
            break;
        case 6:
            drag(anywhere(), anywhere(), m_random.pick(modifiers));
            break;
        default: {
            const Place from = somewhere();
            const QPoint way = m_random.point(60);
            drag(from, from.movedBy(way.x(), way.y()), m_random.pick(modifiers));
        }
        }
        while (QApplication::activePopupWidget() || editor.shows("namePrompt")) {
            press("Escape");
        }
    }

    Random m_random{GetParam()};
};

TEST_P(RandomGestures, LeaveNoGestureOpenAndUndoToTheStart) {
    openProject(GetParam() % 4 == 0 ? randomCast(GetParam()) : randomProject(GetParam()));
    const Project opened = editor.project();
    for (int round = 0; round < 4; ++round) {
        const Id subject =
            round == 0 ? opened.clips.back()->id : m_random.pick(opened.animations)->id;
        editor.document().setSelection(Selection(editor.selection()).open(subject));
        editor.playback().pause();
        editor.playback().seek(m_random.time());
        editor.playback().setAutoKeys(round % 2 == 1);
        editor.press("I");
        if (round == 3) {
            editor.context().commands().find("timeline.compact")->trigger();
        }
        for (int gesture = 0; gesture < 40; ++gesture) {
            doAnything();
            ASSERT_FALSE(editor.document().isInGesture());
        }
    }
    QUndoStack& history = editor.document().undoStack();
    EXPECT_GT(history.count(), 0);
    const Project edited = editor.project();
    const int reached = history.index();
    history.setIndex(0);
    EXPECT_TRUE(editor.project() == opened);
    history.setIndex(reached);
    EXPECT_TRUE(isSameWork(editor.project(), edited));
}

INSTANTIATE_TEST_SUITE_P(
    Seeds, RandomGestures,
    testing::Range(1U, 1U + std::max(4, qEnvironmentVariableIntValue("KINESPRITE_GESTURE_SEEDS"))));

} // namespace
} // namespace ks::test
