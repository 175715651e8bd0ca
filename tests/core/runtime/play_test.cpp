#include "tests/core/runtime/game_test.h"

namespace ks::test {
namespace {

class Plays : public GameTest {
protected:
    Plays() {
        addFlipbook(project, "run", 8);
        editClip(project, addFlipbook(project, "attack", 3, ms(100), 1)).steps[0].events << "swing";
        addTree(project, "walk", node(RepeatNode{}, {node(line(100, 0, 100))}));
        addTree(project, "lunge", node(line(30, 0, 60)));
        addTree(project, "squash", node(TweenNode{TweenProperty::Scale, {{ms(100), {1.2, 0.8}}}}));
    }

    static ks_play start(kinesprite::Actor actor, const char* name, ks_play_settings how = {}) {
        how.size = sizeof how;
        ks_play play = 0;
        EXPECT_EQ(actor.start(name, how, &play), KS_OK);
        return play;
    }

    /// The events that end plays, as "name id".
    std::vector<std::string> endsAfter(Ticks step) {
        advance(step);
        std::vector<std::string> ends;
        for (std::size_t index = 0; index < world().events().size(); ++index) {
            const ks_event& event = world().events()[index];
            if (event.type == KS_EVENT_FINISHED || event.type == KS_EVENT_INTERRUPTED) {
                ends.push_back(event.name +
                               (' ' + std::to_string(world().eventSources()[index].play)));
            }
        }
        return ends;
    }
};

TEST_F(Plays, CanBeAskedForOnEveryFrameWithoutRestarting) {
    const auto hero = spawn(nullptr);
    const ks_play first = start(hero, "attack");
    advance(ms(150));
    EXPECT_EQ(start(hero, "attack"), first);
    EXPECT_EQ(stateAt(hero, ms(1000)).step, 2);
    EXPECT_EQ(start(hero, "attack"), 0U) << "it holds the last frame";
    EXPECT_EQ(hero.state()->step, 2);
    EXPECT_GT(start(hero, "attack", {.entry = KS_ENTRY_RESTART}), first);
    EXPECT_EQ(hero.state()->step, 0);
}

TEST_F(Plays, LeaveNothingOnAHigherLayer) {
    const auto hero = spawn("run");
    for (int count = 0; count < 10; ++count) {
        start(hero, "attack", {.layer = 1});
        start(hero, "squash", {.layer = 2});
        EXPECT_EQ(stateAt(hero, world().time() + ms(50)).clip, 1);
        advance(ms(400));
    }
    EXPECT_EQ(hero.state()->clip, 0);
    EXPECT_EQ(hero.state()->scale_x, 1);
}

TEST_F(Plays, ReplaceWhatTheLayerHeldButQueueOnTopOfIt) {
    const auto hero = spawn("run");
    for (int count = 1; count <= 3; ++count) {
        start(hero, "squash", {.layer = 1, .entry = KS_ENTRY_RESTART, .ending = KS_ENDING_HOLDS});
        EXPECT_FLOAT_EQ(stateAt(hero, count * ms(200)).scale_x, 1.2F);
    }
    start(hero, "squash", {.layer = 1, .entry = KS_ENTRY_QUEUE, .ending = KS_ENDING_HOLDS});
    EXPECT_FLOAT_EQ(stateAt(hero, ms(1000)).scale_x, 1.44F);
}

TEST_F(Plays, StartPartWayEvenWhenFrozen) {
    for (const float speed : {1.F, 0.3F, 0.F}) {
        const auto hero = spawn(nullptr);
        hero.setSpeed(speed);
        start(hero, "attack", {.start = ms(150)});
        EXPECT_THAT(advance(0), IsEmpty());
        EXPECT_EQ(hero.state()->time[0], ms(150));
    }
    start(spawn(nullptr), "attack", {.start = ms(5000)});
    EXPECT_THAT(advance(0), ElementsAre("finished@0"));
}

TEST_F(Plays, GiveTheirFirstEventsInSlowMotionAndHitStop) {
    const auto hero = spawn("run");
    for (const float speed : {0.3F, 0.F, 0.001F, 1.7F}) {
        hero.setSpeed(speed);
        for (int count = 0; count < 20; ++count) {
            world().advance(ms(1) + count);
            const Ticks now = world().time();
            hero.play("attack");
            world().advance(ms(1));
            ASSERT_EQ(world().events().size(), 1U) << speed;
            ASSERT_EQ(world().events()[0].time, now);
        }
    }
}

TEST_F(Plays, ThatMoveTheSpriteNeverMakeItJump) {
    const auto hero = spawn(nullptr);
    start(hero, "walk", {.start = ms(250), .motion = KS_MOTION_MOVES});
    EXPECT_THAT(*hero.state(), IsAt(0, 0));
    EXPECT_THAT(stateAt(hero, ms(3000)), IsAt(300, 0));
    hero.setFlip(true);
    EXPECT_THAT(stateAt(hero, ms(3500)), IsAt(250, 0));
    hero.setPosition(1000, 5);
    EXPECT_THAT(stateAt(hero, ms(4000)), IsAt(950, 5));
    start(hero, "lunge", {.ending = KS_ENDING_LEAVES_NOTHING, .motion = KS_MOTION_MOVES});
    EXPECT_THAT(stateAt(hero, ms(5000)), IsAt(920, 5));
    hero.clear();
    hero.setFlip(false);
    EXPECT_THAT(*hero.state(), IsAt(920, 5));
}

TEST_F(Plays, ThatMoveAChildWhichDoesNotTurnWithItsParentStopWithoutAJump) {
    const auto crane = spawn("run");
    const auto load = spawn("run");
    ks_attach_settings upright = KS_ATTACH_SETTINGS_INIT;
    upright.inherit = 0;
    load.attachTo(crane, upright);
    crane.setRotation(90);
    start(load, "walk", {.motion = KS_MOTION_MOVES});
    advance(ms(500));
    load.stop();
    EXPECT_THAT(*load.state(), IsAt(50, 0));
}

TEST_F(Plays, CanOnlyReportTheirMotion) {
    const auto hero = spawn("run");
    hero.setFlip(true);
    start(hero, "lunge", {.layer = 1, .start = ms(100), .motion = KS_MOTION_REPORTED});
    start(hero, "walk", {.layer = 1, .entry = KS_ENTRY_QUEUE, .motion = KS_MOTION_REPORTED});
    EXPECT_THAT(stateAt(hero, ms(100)).moved, IsAt(-6, 0));
    EXPECT_THAT(stateAt(hero, ms(600)).moved, IsAt(-18 - 20, 0));
    EXPECT_THAT(*hero.state(), IsAt(0, 0));
    EXPECT_THAT(world().draw().quads[0].corners[0], IsAt(7, -7));
    hero.stop(1);
    EXPECT_THAT(stateAt(hero, ms(700)).moved, IsAt(0, 0));
}

TEST_F(Plays, EachEndOnceWhateverBecomesOfTheActor) {
    settings.life_events = 1;
    const auto hero = spawn(nullptr);
    start(hero, "run");
    start(hero, "attack");
    start(hero, "lunge", {.entry = KS_ENTRY_QUEUE});
    start(hero, "run", {.entry = KS_ENTRY_QUEUE});
    EXPECT_THAT(endsAfter(ms(400)), ElementsAre("interrupted 1", "finished 2"));
    hero.remove();
    EXPECT_THAT(endsAfter(0), ElementsAre("interrupted 3", "interrupted 4"));
    EXPECT_EQ(world().events().back().type, KS_EVENT_REMOVED);
}

TEST_F(Plays, OfAChildLeadToTheRootsUser) {
    settings.life_events = 1;
    const Id inner = addTree(project, "inner", node(AttachNode{project.clips[1]->id}));
    addTree(project, "outer", node(AttachNode{inner}));
    const auto hero = spawn("outer");
    hero.setUser(77);
    EXPECT_THAT(advance(0), ElementsAre("spawned@0", "spawned@0", "spawned@0", "swing@0"));
    EXPECT_EQ(world().events().back().user, 0U);
    EXPECT_EQ(world().eventSources().back().root, hero.handle());
    EXPECT_EQ(world().eventSources().back().root_user, 77U);
}

TEST_F(Plays, RefuseSettingsThatMakeNoSense) {
    const auto hero = spawn("run");
    constexpr std::uint32_t size = sizeof(ks_play_settings);
    for (const ks_play_settings& bad :
         std::initializer_list<ks_play_settings>{{},
                                                 {size, KS_LAYERS},
                                                 {size, 0, -1},
                                                 {size, 0, 1, KS_ENTRY_QUEUE},
                                                 {size, 0, 0, 3},
                                                 {size, 0, 0, 0, 3},
                                                 {size, 0, 0, 0, 0, -1}}) {
        EXPECT_EQ(hero.start("attack", bad), KS_ERROR_ARGUMENT);
    }
    EXPECT_EQ(hero.start(nullptr), KS_ERROR_ARGUMENT);
    EXPECT_EQ(hero.start("unknown"), KS_ERROR_NOT_FOUND);
    EXPECT_STREQ(hero.state()->playing[0], "run");
}

} // namespace
} // namespace ks::test
