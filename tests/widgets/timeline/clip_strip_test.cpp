#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/common/input/drag_data.h"
#include "widgets/timeline/clip/clip_view.h"

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAre;

/// The clip "walk" is open: four looping steps of 100 ms.
class ClipStrip : public EditorTest {
protected:
    void SetUp() override {
        Project project;
        addFlipbook(project, "walk", 4);
        openProject(project);
        editor.open("walk");
        editor.playback().goToStart();
        m_frames = frameIds(view().clip());
    }

    ClipView& view() const { return editor.find<ClipView>("clipView"); }
    /// At the height of the cards.
    Place at(int ms) const {
        return {view().viewport(),
                {qRound(view().axis().xOf(milliseconds(ms))), editor.onStep(0).point.y()}};
    }
    Place onEvent(int step) const {
        return {view().viewport(),
                view().toViewport(view().stepGeometry().eventRect(step, 0).center())};
    }

    std::vector<double> durations() const {
        std::vector<double> all;
        for (const Step& step : view().clip().steps) {
            all.push_back(static_cast<double>(step.duration) / kTicksPerMillisecond);
        }
        return all;
    }
    /// The frames' numbers, such as "0123".
    std::string order() const {
        std::string text;
        for (const Step& step : view().clip().steps) {
            text += std::to_string(std::ranges::find(m_frames, step.frame) - m_frames.begin());
        }
        return text;
    }

    std::vector<Id> m_frames;
};

TEST_F(ClipStrip, AnEdgeRetimesOneStepOrAllThatAreSelected) {
    drag(at(100), at(150));
    EXPECT_THAT(durations(), ElementsAre(150, 100, 100, 100));
    EXPECT_NEAR(view().stepGeometry().cardRect(0).width(),
                1.5 * view().stepGeometry().cardRect(1).width(), 2);

    click(editor.onStep(1));
    click(editor.onStep(2), Qt::ShiftModifier);
    drag(at(350), at(270));
    EXPECT_THAT(durations(), ElementsAre(150, 60, 60, 100));

    editor.press("Ctrl+A");
    drag(at(370), at(740), Qt::ShiftModifier);
    EXPECT_THAT(durations(), ElementsAre(300, 120, 120, 200));
    EXPECT_THAT(editor.history(), ElementsAre("Retime Step", "Retime Steps", "Stretch Steps"));
}

TEST_F(ClipStrip, DurationsAreTypedInFramesOrAsATotal) {
    click(editor.onStep(0));
    click(editor.onStep(3), Qt::ControlModifier);
    editor.type("stepDuration", "3f");
    EXPECT_THAT(durations(), ElementsAre(50, 100, 100, 50));
    editor.press("Ctrl+A");
    editor.type("stepsTotal", "0.6s");
    EXPECT_THAT(durations(), ElementsAre(100, 200, 200, 100));
    EXPECT_FALSE(editor.playback().isPlaying());
}

TEST_F(ClipStrip, StepsAreReorderedCopiedReversedAndDeleted) {
    drag(editor.onStep(0), at(290));
    EXPECT_EQ(order(), "1203");
    drag(editor.onStep(2), at(395), Qt::ControlModifier);
    EXPECT_EQ(order(), "12030");
    editor.press("Delete");
    click(editor.onStep(0));
    click(editor.onStep(1), Qt::ShiftModifier);
    editor.press("Ctrl+D");
    EXPECT_EQ(order(), "121203");
    editor.click("clip.reverse");
    EXPECT_EQ(order(), "122103");
    editor.press("Ctrl+X");
    click(editor.onStep(3));
    editor.press("Ctrl+V");
    EXPECT_EQ(order(), "120321");
}

TEST_F(ClipStrip, EscapeCancelsADragAndPlayingGoesOn) {
    editor.press("Return");
    beginDrag(at(100), at(180));
    EXPECT_EQ(durations().front(), 180);
    editor.press("Escape");
    releaseMouse(at(180));
    EXPECT_THAT(durations(), ElementsAre(100, 100, 100, 100));
    EXPECT_THAT(editor.history(), ElementsAre());
    drag(editor.onStep(0), at(390));
    EXPECT_EQ(order(), "1230");
    EXPECT_TRUE(editor.playback().isPlaying());
}

TEST_F(ClipStrip, AnEventIsNamedMovedAndRemoved) {
    click(editor.onStep(1));
    editor.press("E");
    typeText("footstep");
    editor.press("Return");
    EXPECT_THAT(view().clip().steps[1].events, ElementsAre("footstep"));
    EXPECT_FALSE(editor.playback().isPlaying());
    drag(onEvent(1), {view().viewport(), {editor.onStep(3).point.x(), onEvent(1).point.y()}});
    EXPECT_THAT(view().clip().steps[1].events, ElementsAre());
    rightClick(onEvent(3));
    editor.chooseInMenu("Remove Event");
    EXPECT_THAT(editor.history(), ElementsAre("Add Event", "Move Event", "Remove Event"));
}

TEST_F(ClipStrip, FramesJoinTheClipOrBelowItMakeANewOneThatF2Names) {
    const std::unique_ptr<QMimeData> frames(
        toMimeData({DragData::Kind::Frames, {m_frames[3], m_frames[0]}}));
    drop(*frames, at(110));
    EXPECT_EQ(order(), "030123");
    drop(*frames, {view().viewport(), {at(110).point.x(), view().viewport()->height() - 8}});
    EXPECT_EQ(order(), "30");
    editor.press("F2");
    typeText("stumble");
    editor.press("Return");
    EXPECT_EQ(editor.selection().subject, editor.idOf("stumble"));
    EXPECT_EQ(editor.project().clips.size(), 2U);
}

TEST_F(ClipStrip, ALoneSelectedStepGoesWithThePlayhead) {
    click(editor.onStep(1));
    editor.press(".");
    EXPECT_THAT(editor.selection().steps, ElementsAre(2));
    click(editor.onStep(3), Qt::ShiftModifier);
    editor.press("Home");
    EXPECT_THAT(editor.selection().steps, ElementsAre(2, 3));
}

TEST_F(ClipStrip, ThePlayheadCrossesAReversedClipBackwards) {
    editor.choose("clipDirection", "Reverse");
    editor.press("Home");
    EXPECT_EQ(view().playingStep(), 3);
    click(editor.onRuler(milliseconds(50)));
    EXPECT_EQ(editor.playback().currentFrame(), m_frames[0]);
    click(editor.onRuler(milliseconds(100)));
    EXPECT_EQ(editor.playback().currentFrame(), m_frames[1]);
}

} // namespace
} // namespace ks::test
