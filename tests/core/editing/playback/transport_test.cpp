#include "project/edits/frame_edits.h"
#include "project/queries/lookup.h"
#include "tests/core/editing/playback/playback_test.h"

#include <QTest>

namespace ks::test {
namespace {

using Transport = PlaybackTest;
constexpr Ticks kStep = kDefaultStepDuration;

TEST_F(Transport, ShowsNothingUntilSomethingIsOpen) {
    playback.play();
    playback.advance(kStep);
    playback.step(1);
    playback.goToEnd();
    EXPECT_EQ(playback.stage(), nullptr);
    EXPECT_EQ(playback.time(), 0);
    EXPECT_EQ(playback.currentFrame(), kNoId);
    EXPECT_TRUE(playback.error().isEmpty());
}

TEST_F(Transport, StepsThroughAPingPongAndWraps) {
    open(addFlipbook(project, "wave", 3, kStep, 0, Direction::PingPong));
    std::vector<int> steps;
    for (int press = 0; press < 6; ++press) {
        steps.push_back(playback.currentStep());
        playback.step(1);
    }
    EXPECT_EQ(steps, (std::vector{0, 1, 2, 1, 0, 1}));
    playback.goToStart();
    playback.step(-1);
    EXPECT_EQ(playback.time(), 3 * kStep);
}

TEST_F(Transport, FindsEachStepInEveryDirection) {
    for (const Direction direction : {Direction::Forward, Direction::Reverse, Direction::PingPong,
                                      Direction::PingPongReverse}) {
        project = {};
        const Id clip = addFlipbook(project, "walk", 4, kStep, 0, direction);
        open(clip);
        for (int step = 0; step < 4; ++step) {
            playback.seekToStep(step);
            EXPECT_EQ(playback.currentStep(), step);
            EXPECT_EQ(playback.currentFrame(), findClip(project, clip)->steps[step].frame);
        }
    }
}

TEST_F(Transport, StepsAnAnimationByFramesOfTheProject) {
    project.frameRate = 24;
    open(addTree(project, "walk", node(ClipNode{addFlipbook(project, "legs", 5, kStep, 1)})));
    playback.seek(milliseconds(50));
    playback.step(1);
    EXPECT_EQ(playback.time(), 2 * kTicksPerSecond / 24);
    playback.step(-5);
    EXPECT_EQ(playback.time(), 0);
    playback.step(100);
    EXPECT_EQ(playback.time(), 5 * kStep);
}

TEST_F(Transport, ReportsEachEventOnceInEveryLoop) {
    const Id clip = addFlipbook(project, "run", 3);
    editClip(project, clip).steps[0].events = QStringList{"left"};
    editClip(project, clip).steps[2].events = QStringList{"right"};
    open(clip);
    for (int tick = 0; tick < 13; ++tick) {
        playback.advance(milliseconds(50));
    }
    EXPECT_EQ(log.join(' '), "left@0 right@200 looped@300 left@0 right@200 looped@300 left@0");
    EXPECT_EQ(playback.time(), milliseconds(50));
}

TEST_F(Transport, SeeksInSilence) {
    const Id clip = addFlipbook(project, "run", 3);
    editClip(project, clip).steps[1].events = QStringList{"foot"};
    open(clip);
    playback.seek(milliseconds(250));
    playback.advance(milliseconds(10));
    EXPECT_EQ(log.join(' '), "");
}

TEST_F(Transport, StopsAtTheEndWithoutLoopingAndPlaysAgainFromTheStart) {
    open(addFlipbook(project, "boom", 3, kStep, 1));
    playback.setLoops(false);
    playback.play();
    playback.advance(kTicksPerSecond);
    EXPECT_FALSE(playback.isPlaying());
    EXPECT_EQ(playback.currentStep(), 2);
    EXPECT_EQ(log.join(' '), "finished@300");
    playback.play();
    EXPECT_EQ(playback.time(), 0);
}

TEST_F(Transport, KeepsToTheLoopRangeAtItsSpeed) {
    open(addFlipbook(project, "run", 10));
    playback.setLoopRange(TimeRange{2 * kStep, 5 * kStep});
    playback.setSpeed(2);
    playback.play();
    EXPECT_EQ(playback.time(), 2 * kStep);
    playback.advance(2 * kStep);
    EXPECT_EQ(playback.time(), 3 * kStep);
    playback.goToEnd();
    EXPECT_EQ(playback.currentStep(), 4);
    playback.step(1);
    EXPECT_EQ(playback.currentStep(), 2);
}

TEST_F(Transport, PlaysOnThroughAnEditAndItsUndo) {
    const Id clip = addFlipbook(project, "run", 10);
    open(clip);
    playback.play();
    playback.advance(milliseconds(250));
    const QByteArray before = drawn();
    document.edit("Move", [clip](Project& edited) {
        nudgeFrameOffsets(edited, frameIds(*findClip(edited, clip)), {3, 0});
    });
    EXPECT_NE(drawn(), before);
    document.undo();
    EXPECT_EQ(drawn(), before);
    EXPECT_TRUE(playback.isPlaying());
    EXPECT_EQ(playback.time(), milliseconds(250));
}

TEST_F(Transport, RunsAClockOnlyWhilePlaying) {
    open(addFlipbook(project, "run", 10));
    playback.play();
    EXPECT_TRUE(QTest::qWaitFor([this] { return playback.time() > 0; }, 60'000));
    playback.pause();
    const Ticks paused = playback.time();
    QTest::qWait(50);
    EXPECT_EQ(playback.time(), paused);
}

} // namespace
} // namespace ks::test
