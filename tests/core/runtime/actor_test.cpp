#include "tests/core/runtime/game_test.h"

#include <thread>

namespace ks::test {
namespace {

class Actors : public GameTest {
protected:
    Actors() {
        addTree(project, "right", node(line(100, 0, 100)));
        addTree(project, "down", node(line(0, 50, 100)));
        addTree(project, "blink", node(TimedNode{ms(1000)}, {node(BlinkNode{ms(100)})}));
    }

    Id run = addFlipbook(project, "run", 8);
};

TEST_F(Actors, QueueAnimationsFromWhatTheLastOneKept) {
    const auto actor = spawn(nullptr);
    for (const char* name : {"right", "down", "right"}) {
        ASSERT_EQ(actor.queue(name), KS_OK);
    }
    EXPECT_THAT(advance(ms(1750)), ElementsAre("finished@1000", "finished@1500"));
    EXPECT_THAT(*actor.state(), IsAt(125, 50));
    EXPECT_STREQ(actor.state()->playing[0], "right");
    EXPECT_EQ(actor.state()->time[0], ms(250));
    actor.stop();
    EXPECT_THAT(*actor.state(), IsAt(100, 50));
    actor.clear();
    EXPECT_THAT(*actor.state(), IsAt(0, 0));
}

TEST_F(Actors, AddAHigherLayerWithoutRestartingTheOneBelow) {
    addFlipbook(project, "hurt", 1);
    const auto actor = spawn("run");
    advance(ms(250));
    actor.play("blink", 1);
    EXPECT_EQ(stateAt(actor, ms(400)).step, 4);
    EXPECT_FALSE(actor.state()->visible);
    actor.play("hurt", 2);
    EXPECT_EQ(actor.state()->clip, 1);
    actor.stop(2);
    EXPECT_EQ(stateAt(actor, ms(1500)).step, 7);
    EXPECT_TRUE(actor.state()->visible);
}

TEST_F(Actors, HoldAChosenFrame) {
    const auto actor = spawn("run");
    ASSERT_EQ(actor.show("run", 5), KS_OK);
    EXPECT_EQ(stateAt(actor, ms(950)).step, 5);
    EXPECT_STREQ(world().pack().name(KS_KIND_FRAME, actor.state()->frame), "run_5");
    EXPECT_EQ(actor.show("run", 8), KS_ERROR_NOT_FOUND);
    EXPECT_EQ(actor.show("right", 0), KS_ERROR_NOT_FOUND);
}

TEST_F(Actors, FollowTheGamesWaypointsAndStayWhereTheyAreStopped) {
    const auto actor = spawn("run", 10, 10);
    const std::array<ks_point, 2> route{{{110, 10}, {110, 110}}};
    ASSERT_EQ(actor.followPath(route, 100, 1), KS_OK);
    EXPECT_THAT(stateAt(actor, ms(1500)), IsAt(110, 60));
    actor.followPath(std::span(route).first(1), 50, 1);
    EXPECT_THAT(advance(ms(5000)), testing::Contains("finished@2500"));
    EXPECT_THAT(*actor.state(), IsAt(110, 10));
}

TEST_F(Actors, TurnAboutTheirOrigin) {
    const auto actor = spawn("run", 100, 100);
    actor.setOrigin(8, 8);
    actor.setRotation(90);
    EXPECT_THAT(*actor.state(), IsAt(100, 100));
    const ks_rect bounds = actor.state()->bounds;
    EXPECT_THAT((std::array{bounds.left, bounds.top, bounds.right, bounds.bottom}),
                ElementsAre(100, 84, 116, 100));
}

TEST_F(Actors, StartPartWayWithoutEarlierEventsAndCanGoWhenFinished) {
    Clip& clip = editClip(project, run);
    clip.passes = 1;
    clip.steps[1].events = clip.steps[6].events = QStringList{"step"};
    ks_spawn_settings late = KS_SPAWN_SETTINGS_INIT;
    late.play = "run";
    late.start = ms(500);
    late.remove_when_finished = 1;
    const auto actor = world().spawn(late);
    EXPECT_THAT(advance(ms(1000)), ElementsAre("step@100", "finished@300"));
    EXPECT_FALSE(actor.exists());
}

TEST_F(Actors, ReportAStaleHandleEvenOnceItsPlaceIsReused) {
    const auto gone = spawn("run");
    gone.setUser(7);
    EXPECT_EQ(gone.state()->user, 7U);
    gone.remove();
    const auto successor = spawn("run", 5, 5);
    EXPECT_EQ(gone.setPosition(1, 1), KS_ERROR_STALE_ACTOR);
    EXPECT_EQ(gone.remove(), KS_ERROR_STALE_ACTOR);
    EXPECT_EQ(world().actor(KS_NO_ACTOR).play("run"), KS_ERROR_STALE_ACTOR);
    EXPECT_EQ(world().actor(~ks_actor{0}).stop(), KS_ERROR_STALE_ACTOR);
    EXPECT_THAT(*successor.state(), IsAt(5, 5));
    EXPECT_EQ(successor.state()->user, 0U);
}

TEST_F(Actors, CarryOnByNameInAnotherPack) {
    const Id spark = addFlipbook(project, "spark", 20, ms(100), 1);
    const Id sparking = addTree(project, "sparking", node(AttachNode{spark, {5, 0}}));
    const auto actor = spawn("run");
    actor.play("sparking", 1);
    actor.play("blink", 2);
    actor.play("right", 3);
    advance(ms(350));

    std::get<AttachNode>(editAnimation(project, sparking).root.data).offset = {9, 0};
    project.animations.erase(project.animations.begin() + 2);
    addFlipbook(project, "new", 3);
    std::ranges::reverse(project.clips);
    ASSERT_EQ(world().setPack(packOf(project)), KS_OK);

    const ks_actor_state state = stateAt(actor, ms(500));
    EXPECT_STREQ(world().pack().name(KS_KIND_FRAME, state.frame), "run_5");
    EXPECT_EQ(state.playing[2], nullptr);
    EXPECT_THAT(*actor.children().at(0).state(), IsAt(59, 0));
}

TEST_F(Actors, PlayTheSameInWorldsOnSeparateThreads) {
    const auto play = [pack = world().pack()](float& sum) {
        kinesprite::World own(pack);
        for (int tick = 0; tick < 300; ++tick) {
            own.spawn("run").play("right", 1);
            own.advance(ms(16));
            sum += own.draw().quads.front().corners[2].x;
        }
    };
    std::array<float, 3> sums{};
    play(sums[0]);
    std::thread first(play, std::ref(sums[1]));
    std::thread second(play, std::ref(sums[2]));
    first.join();
    second.join();
    EXPECT_GT(sums[0], 0);
    EXPECT_THAT(sums, testing::Each(sums[0]));
}

TEST_F(Actors, ReadOnlyAsMuchOfASettingsStructAsTheCallerKnew) {
    ks_spawn_settings older = KS_SPAWN_SETTINGS_INIT;
    older.size = offsetof(ks_spawn_settings, play);
    older.x = 3;
    older.play = "not read";
    const auto actor = world().spawn(older);
    ks_actor_state state{.velocity_x = 77};
    ASSERT_EQ(ks_actor_get_state(world().get(), actor.handle(), &state, 8), KS_OK);
    EXPECT_THAT(state, IsAt(3, 0));
    EXPECT_EQ(state.velocity_x, 77);
}

} // namespace
} // namespace ks::test
