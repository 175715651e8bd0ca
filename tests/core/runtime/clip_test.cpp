#include "tests/core/runtime/game_test.h"

namespace ks::test {
namespace {

class Clips : public GameTest {
protected:
    std::vector<int> stepsOf(const char* clip, int count) {
        const auto actor = spawn(clip);
        std::vector<int> steps;
        for (; count > 0; --count, advance(ms(100))) {
            steps.push_back(actor.state()->step);
        }
        return steps;
    }
};

TEST_F(Clips, AdvanceEquallyOftenAtAnyFrameRate) {
    addFlipbook(project, "run", 6, ms(50));
    for (const int rate : {60, 144}) {
        const auto actor = spawn("run");
        int advances = 0;
        for (Ticks left = ms(10'020); left > 0; left -= kTicksPerSecond / rate) {
            const int before = actor.state()->step;
            advance(std::min(left, kTicksPerSecond / rate));
            advances += actor.state()->step != before ? 1 : 0;
        }
        EXPECT_EQ(advances, 200) << rate;
    }
}

TEST_F(Clips, GiveABoundaryToTheStepThatStartsThere) {
    editClip(project, addFlipbook(project, "uneven", 3)).steps[0].duration = ms(83);
    addFlipbook(project, "even", 3, ms(83));
    const std::array actors{spawn("uneven"), spawn("even")};
    for (const auto& [time, step] : {std::pair{ms(83) - 1, 0}, {ms(83), 1}}) {
        EXPECT_EQ(stateAt(actors[0], time).step, step);
        EXPECT_EQ(stateAt(actors[1], time).step, step);
    }
}

TEST_F(Clips, DoNotDriftInAMonth) {
    addFlipbook(project, "run", 7, ms(50));
    addTree(project, "quiet",
            node(CompositeNode{}, {node(ClipNode{project.clips[0]->id}), node(RotateNode{})}));
    const auto actor = spawn("quiet");
    const std::int64_t steps = std::int64_t{30} * 24 * 3600 * 20;
    EXPECT_EQ(stateAt(actor, steps * ms(50) - 1).step, (steps - 1) % 7);
    EXPECT_EQ(stateAt(actor, steps * ms(50)).step, steps % 7);
}

TEST_F(Clips, ReportEveryEventOfALongStepInOrder) {
    Clip& clip = editClip(project, addFlipbook(project, "walk", 5));
    clip.steps[1].events = QStringList{"a"};
    clip.steps[2].events = QStringList{"b"};
    clip.steps[3].events = QStringList{"c"};
    spawn("walk");
    EXPECT_THAT(advance(ms(350)), ElementsAre("a@100", "b@200", "c@300"));
    EXPECT_THAT(advance(0), IsEmpty());
}

TEST_F(Clips, ReportEveryLoopOfALongStep) {
    addFlipbook(project, "spin", 10);
    const auto actor = spawn("spin");
    const auto events = advance(ms(17'000));
    ASSERT_EQ(events.size(), 17U);
    EXPECT_EQ(events.back(), "looped@17000");
    EXPECT_EQ(actor.state()->step, 0);
}

TEST_F(Clips, ReportALateEventBeforeFinishingAndHoldTheLastFrame) {
    Clip& clip = editClip(project, addFlipbook(project, "shot", 2, ms(290), 1));
    clip.steps[1].duration = ms(10);
    clip.steps[1].events = QStringList{"bang"};
    const auto actor = spawn("shot");
    EXPECT_THAT(advance(ms(250)), IsEmpty());
    EXPECT_THAT(advance(ms(250)), ElementsAre("bang@290", "finished@300"));
    EXPECT_EQ(actor.state()->step, 1);
    EXPECT_EQ(world().draw().quads.size(), 1U);
}

TEST_F(Clips, FinishAtOnceWhenEmptyAndLooping) {
    editClip(project, addFlipbook(project, "empty", 1)).steps.clear();
    const auto actor = spawn("empty", 3, 4);
    EXPECT_THAT(advance(ms(16)), ElementsAre("finished@0"));
    EXPECT_THAT(*actor.state(), IsAt(3, 4));
    EXPECT_THAT(world().draw().quads, IsEmpty());
}

TEST_F(Clips, PlayInEachDirectionWithoutDoublingTheEnds) {
    addFlipbook(project, "bounce", 3, ms(100), 0, Direction::PingPong);
    addFlipbook(project, "back", 3, ms(100), 0, Direction::Reverse);
    addFlipbook(project, "twice", 3, ms(100), 2, Direction::PingPongReverse);
    EXPECT_THAT(stepsOf("bounce", 8), ElementsAre(0, 1, 2, 1, 0, 1, 2, 1));
    EXPECT_THAT(stepsOf("back", 4), ElementsAre(2, 1, 0, 2));
    EXPECT_THAT(stepsOf("twice", 7), ElementsAre(2, 1, 0, 1, 2, 2, 2));
    EXPECT_EQ(world().pack().duration("twice"), ms(500));
}

TEST_F(Clips, PlayAtTheNodesSpeedTimesTheActors) {
    const Id run = addFlipbook(project, "run", 8, ms(100), 1);
    addTree(project, "fast", node(ClipNode{run, 2}));
    const auto actor = spawn("fast");
    actor.setSpeed(0.25F);
    EXPECT_EQ(stateAt(actor, ms(600)).step, 3);
    actor.setSpeed(0);
    EXPECT_EQ(stateAt(actor, ms(5000)).step, 3);
    actor.setSpeed(1);
    EXPECT_THAT(advance(ms(1000)), ElementsAre("finished@5250"));
}

} // namespace
} // namespace ks::test
