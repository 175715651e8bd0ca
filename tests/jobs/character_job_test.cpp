#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"
#include "tests/support/common/sheets.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/timeline/clip/clip_view.h"

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAre;

constexpr QSize kHeroCell(40, 48);
/// The artist drew this frame of the second row two pixels too far to the right.
constexpr int kSlippedFrame = 8;

/// From a sheet to a game-ready character.
class CharacterJob : public EditorTest {
protected:
    QString writeHero() const {
        QRandomGenerator random(2);
        std::vector<QImage> frames = paintMotif(Motif::Walker, kHeroCell, 17, random);
        frames[kSlippedFrame] = frames[kSlippedFrame].copy(QRect({-2, 0}, kHeroCell));
        layOutGrid(frames, {.columns = 6}).picture.save(path("hero.png"));
        return path("hero.png");
    }

    const Sheet& sheet() const { return *editor.project().sheets.at(0); }
    const Clip& run() const { return *findClip(editor.project(), editor.idOf("run")); }
    const Frame& frameOfStep(int step) const {
        return *findFrame(editor.project(), run().steps.at(step).frame);
    }

    /// The run's frames, by their places in the sheet.
    std::vector<int> order() const {
        const FrameIndex index(editor.project());
        std::vector<int> places;
        for (const Step& step : run().steps) {
            places.push_back(index.entry(step.frame).index);
        }
        return places;
    }

    std::vector<Ticks> durationsInMs() const {
        std::vector<Ticks> durations;
        for (const Step& step : run().steps) {
            durations.push_back(step.duration / kTicksPerMillisecond);
        }
        return durations;
    }

    Place onCards(Ticks time) const {
        Place place = editor.onStep(0);
        place.point.setX(qRound(editor.find<ClipView>("clipView").axis().xOf(time)));
        return place;
    }

    void enterName(const QString& name) {
        typeText(name);
        editor.press("Return");
    }

    void makeClipOfSecondRow() {
        editor.dropFiles({writeHero()});
        ASSERT_EQ(sheet().frames.size(), 17U);
        EXPECT_TRUE(editor.playback().isPlaying());
        editor.press("Return");

        drag(editor.onSheet({5, 55}), editor.onSheet({235, 90}));
        ASSERT_EQ(editor.selection().frames.size(), 6U);
        dragAndDrop(editor.onSheet({60, 70}), centreOf(editor.find("clipView")));
        editor.press("F2");
        enterName("run");
        ASSERT_THAT(order(), ElementsAre(6, 7, 8, 9, 10, 11));
        editor.playback().pause();
    }

    void arrangeSteps() {
        drag(editor.onStep(0), onCards(milliseconds(205)));
        EXPECT_THAT(order(), ElementsAre(7, 6, 8, 9, 10, 11));
        editor.click(editor.onStep(0));
        editor.click(editor.onStep(1), Qt::ShiftModifier);
        editor.run("clip.reverse");
        editor.click(editor.onStep(4));
        editor.press("Ctrl+D");
        EXPECT_THAT(order(), ElementsAre(6, 7, 8, 9, 10, 10, 11));
        editor.press("Del");
        ASSERT_THAT(order(), ElementsAre(6, 7, 8, 9, 10, 11));
    }

    void retime() {
        editor.press("Ctrl+A");
        editor.type("stepDuration", "3f");
        EXPECT_THAT(durationsInMs(), testing::Each(50));
        editor.click(editor.onStep(2));
        drag(onCards(milliseconds(50)), onCards(milliseconds(100)));
        EXPECT_THAT(durationsInMs(), ElementsAre(100, 50, 50, 50, 50, 50));
        editor.press("Ctrl+A");
        editor.type("stepsTotal", "560ms");
        EXPECT_THAT(durationsInMs(), ElementsAre(160, 80, 80, 80, 80, 80));
    }

    void holdTheFeetStill() {
        editor.click("anchor.bottomCentre");
        doubleClick(editor.onStep(0));
        ASSERT_TRUE(editor.shows("canvasView"));
        editor.press("O");
        editor.press(".");
        editor.press(".");
        const QImage plain = editor.screenshot();
        editor.press("F3");
        EXPECT_NE(editor.screenshot(), plain);
        editor.press("Left");
        editor.press("Left");
        for (int step = 0; step < 6; ++step) {
            EXPECT_EQ(frameOfStep(step).offset, QPoint(step == 2 ? -22 : -20, -48)) << step;
        }
    }

    void addMarks() {
        editor.press("Home");
        editor.press("H");
        drag(editor.onCanvas({-8, -40}), editor.onCanvas({8, -4}));
        enterName("body");
        editor.run("hitbox.copyToAll");
        for (int step = 0; step < 6; ++step) {
            const Frame& frame = frameOfStep(step);
            ASSERT_NE(findHitbox(frame, "body"), nullptr) << step;
            EXPECT_EQ(findHitbox(frame, "body")->rect.translated(frame.offset),
                      QRect(-8, -40, 16, 36));
        }
        editor.press("Home");
        editor.press("K");
        editor.click(editor.onCanvas({4, -28}));
        ASSERT_EQ(frameOfStep(0).sockets.size(), 1U);

        editor.click(editor.onStep(1));
        editor.click(editor.onStep(4), Qt::ControlModifier);
        editor.press("E");
        enterName("footstep");
        EXPECT_THAT(run().steps[1].events, ElementsAre("footstep"));
        EXPECT_THAT(run().steps[4].events, ElementsAre("footstep"));
    }

    void reshapeFramesByHand() {
        editor.click(editor.libraryRow(sheet().id));
        editor.press("R");
        drag(editor.onSheet({204.5, 100.5}), editor.onSheet({223.5, 119.5}));
        EXPECT_EQ(sheet().frames.back().rect, QRect(204, 100, 20, 20));
        drag(editor.onSheet({210, 110}), editor.onSheet({216, 114}));
        drag(editor.onSheet({230, 124}), editor.onSheet({238, 140}));
        EXPECT_EQ(sheet().frames.back().rect, QRect(210, 104, 28, 36));
        editor.press("R");

        drag(editor.onSheet({5, 5}), editor.onSheet({70, 30}));
        editor.click("sheet.merge");
        EXPECT_EQ(sheet().frames[0].rect, QRect(0, 0, 80, 48));
        editor.click("sheet.split");
        editor.press("Return");
        EXPECT_EQ(sheet().frames[1].rect, QRect({40, 0}, kHeroCell));

        doubleClick(editor.onSheet({100, 70}));
        editor.press("F2");
        enterName("run_##");
        EXPECT_EQ(frameOfStep(0).name, "run_00");
        EXPECT_EQ(frameOfStep(5).name, "run_05");
    }

    void sliceAgain() {
        const Clip clipBefore = run();
        const std::vector<Frame> before = sheet().frames;
        editor.click("sheet.detect");
        EXPECT_EQ(sheet().slicing.mode, Slicing::Mode::Grid);
        ASSERT_EQ(sheet().frames.size(), 17U);
        EXPECT_EQ(run().steps, clipBefore.steps);
        for (int step = 0; step < 6; ++step) {
            EXPECT_EQ(frameOfStep(step), before[6 + step]) << step;
        }
    }
};

TEST_F(CharacterJob, GoesFromASheetToAGameReadyCharacter) {
    ASSERT_NO_FATAL_FAILURE(makeClipOfSecondRow());
    ASSERT_NO_FATAL_FAILURE(arrangeSteps());
    ASSERT_NO_FATAL_FAILURE(retime());
    ASSERT_NO_FATAL_FAILURE(holdTheFeetStill());
    ASSERT_NO_FATAL_FAILURE(addMarks());
    ASSERT_NO_FATAL_FAILURE(reshapeFramesByHand());
    ASSERT_NO_FATAL_FAILURE(sliceAgain());

    editor.press("Ctrl+S");
    editor.chooseFile(path("hero.kinesprite"));
    EXPECT_EQ(loadProject(path("hero.kinesprite")), editor.project());
}

} // namespace
} // namespace ks::test
