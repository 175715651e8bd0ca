#include "project/edits/socket_edits.h"
#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/canvas_places.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/contact/contact_grid.h"
#include "widgets/timeline/easing_curve.h"
#include "widgets/timeline/easing_editor.h"
#include "widgets/timeline/graph/graph_view.h"

#include <QApplication>
#include <QScrollArea>
#include <QTest>
#include <QWindow>
#include <gmock/gmock.h>

#include <string>

namespace ks::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// An editor in which a drag from `from` to `to` changes the project.
class Drags : public EditorTest {
protected:
    void prepare(const std::string& view) {
        Project project;
        const Id hero = addFlipbook(project, "hero", 4);
        setSocket(project, frameIds(*project.sheets[0]), {"hand"});
        addTree(project, "main", node(CompositeNode{}, {node(ClipNode{hero}), node(PathNode{})}));
        addTree(project, "keyed",
                node(CompositeNode{},
                     {node(ClipNode{hero}),
                      node(TweenNode{.keys = {{0, {0, 0}}, {kTicksPerSecond, {60, -30}}}})}));
        openProject(project);
        if (view.starts_with("Key")) {
            prepareKeys(view);
            return;
        }
        editor.open(view == "Easing" ? "main" : "hero");
        editor.playback().goToStart();
        from = view == "Canvas"     ? editor.onCanvas({})
               : view == "Sheet"    ? onFrame()
               : view == "Contact"  ? onPose()
               : view == "Timeline" ? onEndOfStep()
                                    : onEasingHandle();
        to = from.movedBy(40, -20);
        before = editor.project();
    }

    void expectCancelled() {
        EXPECT_FALSE(editor.document().isInGesture());
        moveMouse(to.movedBy(10, 0));
        releaseMouse(to.movedBy(10, 0));
        EXPECT_EQ(editor.project(), before);
        EXPECT_THAT(editor.history(), IsEmpty());
    }

    Place from;
    Place to;
    Project before;

private:
    void prepareKeys(const std::string& gesture) {
        editor.open("keyed");
        editor.press("A");
        editor.playback().seek(milliseconds(200));
        const Id tween = editor.project().animations[1]->root.children[1].id;
        editor.document().setSelection(
            Selection(editor.selection()).pickKeys({{tween, 0}, {tween, 1}}));
        auto& rows = editor.find<NodeView>("nodeView");
        const auto onRows = [&rows](QPointF point) {
            return Place{rows.viewport(), rows.toViewport(point)};
        };
        if (gesture == "KeyPose") {
            from = editor.onCanvas(handlePlace(editor, "Rotation"));
        } else if (gesture == "KeyTrail") {
            from = editor.onCanvas({48, -24});
        } else if (gesture == "KeyStretch") {
            from = onRows({rows.keyFrame().right(), rows.keyFrame().center().y()});
        } else if (gesture == "KeyRetime") {
            from =
                onRows(rows.nodeGeometry().paceGripRect(rows.nodeLayout().rows().front()).center());
        } else {
            editor.press("F4");
            const auto& view = editor.find<GraphView>("graphView");
            from = {view.viewport(),
                    view.toViewport(view.graph().keyPoint(view.graph().curves().front(), 1))};
        }
        to = from.movedBy(40, -20);
        before = editor.project();
    }

    Place onFrame() {
        editor.context().reveal(EditorContext::View::Sheet);
        editor.press("R");
        editor.click(editor.onSheet({8, 8}));
        return editor.onSheet({6, 6});
    }

    Place onPose() {
        editor.press("F7");
        const auto& grid = editor.find<ContactGrid>("contactGrid");
        return {grid.viewport(), grid.cellRect(0).center()};
    }

    Place onEndOfStep() const {
        const Place card = editor.onStep(0);
        return {card.widget, {editor.onRuler(kDefaultStepDuration).point.x(), card.point.y()}};
    }

    Place onEasingHandle() {
        const Id path = editor.project().animations[0]->root.children[1].id;
        editor.document().setSelection(Selection(editor.selection()).pickNodes({path}));
        waitUntil("the inspector", [this] { return editor.shows("easingCurve"); });
        auto& curve = editor.find<EasingCurve>("easingCurve");
        for (QWidget* around = &curve; around != nullptr; around = around->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(around)) {
                area->ensureWidgetVisible(&curve);
            }
        }
        return {&curve, curve.handlePosition(0).toPoint()};
    }
};

/// Each view is in the middle of a drag.
class DragRules : public Drags, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        prepare(GetParam());
        beginDrag(from, to);
        ASSERT_NE(editor.project(), before);
    }
};

TEST_P(DragRules, ReleasingMakesOneUndoStep) {
    releaseMouse(to);
    EXPECT_NE(editor.project(), before);
    EXPECT_EQ(editor.history().size(), 1);
    editor.press("Ctrl+Z");
    EXPECT_EQ(editor.project(), before);
}

TEST_P(DragRules, EscCancelsAndTheNextDragWorks) {
    editor.press("Esc");
    expectCancelled();
    drag(from, to);
    EXPECT_EQ(editor.history().size(), 1);
}

TEST_P(DragRules, UndoCancels) {
    editor.press("Ctrl+Z");
    expectCancelled();
}

TEST_P(DragRules, OtherShortcutsDoNothing) {
    const Project dragged = editor.project();
    editor.press("Delete");
    editor.press("Return");
    EXPECT_TRUE(editor.document().isInGesture());
    EXPECT_FALSE(editor.playback().isPlaying());
    EXPECT_EQ(editor.project(), dragged);
    releaseMouse(to);
}

TEST_P(DragRules, TheRightButtonCancelsAndOpensNoMenu) {
    rightClick(to);
    EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
    expectCancelled();
}

TEST_P(DragRules, TheMiddleButtonCancels) {
    pressMouse(to, {}, Qt::MiddleButton);
    releaseMouse(to, {}, Qt::MiddleButton);
    expectCancelled();
}

TEST_P(DragRules, LosingTheFocusCancels) {
    editor.find("libraryTree").setFocus();
    expectCancelled();
}

TEST_P(DragRules, AnotherWindowCancels) {
    QWidget other;
    other.show();
    waitUntil("the other window", [&] {
        other.activateWindow();
        return other.isActiveWindow();
    });
    expectCancelled();
}

TEST_P(DragRules, HidingCancels) {
    from.widget->parentWidget()->hide();
    from.widget->parentWidget()->show();
    expectCancelled();
}

TEST_P(DragRules, AnEditFromElsewhereEndsIt) {
    editor.document().edit("Elsewhere", [](Project& project) { project.frameRate = 25; });
    const Project edited = editor.project();
    moveMouse(to.movedBy(20, 0));
    releaseMouse(to.movedBy(20, 0));
    EXPECT_EQ(editor.project(), edited);
    EXPECT_THAT(editor.history(), ElementsAre(testing::_, "Elsewhere"));
}

TEST_P(DragRules, AShakyClickEditsNothing) {
    editor.press("Esc");
    releaseMouse(to);
    drag(from, from.movedBy(1, 1));
    EXPECT_EQ(editor.project(), before);
}

INSTANTIATE_TEST_SUITE_P(Views, DragRules,
                         testing::Values("Canvas", "Sheet", "Contact", "Timeline", "Easing",
                                         "KeyPose", "KeyTrail", "KeyStretch", "KeyRetime",
                                         "KeyGraph"),
                         [](const auto& view) { return view.param; });

/// The views in which Ctrl or Shift changes what a drag does.
class DragModifiers : public Drags, public testing::WithParamInterface<std::string> {};

TEST_P(DragModifiers, ActWithoutAMoveOfTheMouse) {
    prepare(GetParam());
    // On the sheet, the frame has no room to move up or down until it is made smaller.
    editor.document().edit("Shrink", [](Project& project) {
        editFrame(project, project.sheets[0]->frames[0].id).rect.setHeight(12);
    });
    const Qt::Key key = GetParam() == "Timeline" ? Qt::Key_Control : Qt::Key_Shift;
    beginDrag(from, from.movedBy(47, 23));
    const Project plain = editor.project();
    QWindow* window = from.widget->window()->windowHandle();
    QTest::keyPress(window, key);
    EXPECT_NE(editor.project(), plain);
    QTest::keyRelease(window, key);
    EXPECT_EQ(editor.project(), plain);
    releaseMouse(to);
}

INSTANTIATE_TEST_SUITE_P(Views, DragModifiers, testing::Values("Canvas", "Sheet", "Timeline"),
                         [](const auto& view) { return view.param; });

TEST_F(Drags, ACancelledBoxLeavesTheSheetsSelectionAsItWas) {
    prepare("Sheet");
    editor.click("sheet.selectTool");
    const std::vector<Id> picked = editor.selection().frames;
    beginDrag(editor.onSheet({24, 4}), editor.onSheet({56, 12}));
    EXPECT_EQ(editor.selection().frames.size(), 3U);
    rightClick(editor.onSheet({56, 12}));
    releaseMouse(editor.onSheet({56, 12}));
    EXPECT_EQ(editor.selection().frames, picked);
}

TEST_F(Drags, EscStopsAPan) {
    prepare("Canvas");
    pressMouse(from, {}, Qt::MiddleButton);
    moveMouse(to);
    editor.press("Esc");
    moveMouse(from);
    releaseMouse(from, {}, Qt::MiddleButton);
    EXPECT_EQ(editor.onCanvas({}).point, to.point);
}

TEST_F(Drags, TheEasingEditorsOwnerCanCancel) {
    prepare("Easing");
    beginDrag(from, to);
    ASSERT_NE(editor.project(), before);
    editor.find<EasingEditor>("path.easing").cancelDrag();
    expectCancelled();
}

} // namespace
} // namespace ks::test
