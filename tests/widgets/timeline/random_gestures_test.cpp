#include "tests/support/common/random_project.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/timeline/view/timeline_view.h"

#include <QApplication>
#include <QMenu>
#include <QUndoStack>

namespace ks::test {
namespace {

/// Clicks, drags and keys anywhere on the timelines of a random project.
class RandomGestures : public EditorTest, public testing::WithParamInterface<std::uint32_t> {
protected:
    Place anywhere() {
        const auto& view =
            editor.find<TimelineView>(editor.shows("nodeView") ? "nodeView" : "clipView");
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
        const std::array keys{"Delete",       "Ctrl+D", "Ctrl+C",     "Ctrl+V", "Ctrl+G",
                              "Ctrl+Shift+G", "M",      "Shift+M",    "I",      "Ctrl+Z",
                              "Ctrl+A",       "PgDown", "Ctrl+Right", "Shift+L"};
        switch (m_random.between(0, 9)) {
        case 0:
            click(anywhere(), m_random.pick(modifiers));
            break;
        case 1:
            doubleClick(anywhere());
            break;
        case 2:
            rightClick(anywhere());
            chooseAnything();
            break;
        case 3:
            turnWheel(anywhere(), m_random.between(-3, 3));
            break;
        case 4:
        case 5:
            press(m_random.pick(keys));
            break;
        default:
            drag(anywhere(), anywhere(), m_random.pick(modifiers));
        }
        while (QApplication::activePopupWidget() || editor.shows("namePrompt")) {
            press("Escape");
        }
    }

    Random m_random{GetParam()};
};

TEST_P(RandomGestures, LeaveNoGestureOpenAndUndoToTheStart) {
    openProject(randomProject(GetParam()));
    const Project opened = editor.project();
    for (int round = 0; round < 4; ++round) {
        const Id subject =
            round == 0 ? opened.clips.back()->id : m_random.pick(opened.animations)->id;
        editor.document().setSelection(Selection(editor.selection()).open(subject));
        editor.playback().pause();
        if (round == 3) {
            editor.click("timeline.compact");
        }
        for (int gesture = 0; gesture < 25; ++gesture) {
            doAnything();
            ASSERT_FALSE(editor.document().isInGesture());
        }
    }
    QUndoStack& history = editor.document().undoStack();
    EXPECT_GT(history.count(), 0);
    history.setIndex(0);
    EXPECT_TRUE(editor.project() == opened);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomGestures, testing::Range(1U, 4U));

} // namespace
} // namespace ks::test
