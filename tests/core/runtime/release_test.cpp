#include "runtime/limits.h"
#include "tests/core/runtime/game_test.h"

namespace ks::test {
namespace {

class Children : public GameTest {
protected:
    Children() {
        const Id idle = addFlipbook(project, "idle", 2);
        const Id puff = addFlipbook(project, "puff", 3, ms(100), 1);
        addTree(project, "walk", node(line(100, 0, 100)));
        addTree(project, "shoot",
                node(AttachNode{.plays = puff, .release = Marker{}, .waits = false}));
        addTree(project, "equip", node(AttachNode{.plays = idle, .waits = false}));
    }

    kinesprite::Actor heldBy(kinesprite::Actor parent) {
        const auto child = spawn("idle");
        EXPECT_EQ(child.attachTo(parent), KS_OK);
        return child;
    }
};

TEST_F(Children, AppearWhereTheGameHasPutTheParentByTheAdvanceWhateverItRead) {
    const auto hero = spawn("idle");
    hero.play("shoot", 1);
    const auto puff = hero.children().at(0);
    EXPECT_EQ(world().draw().quads.size(), 2U);
    hero.setPosition(50, 0);
    EXPECT_THAT(stateAt(puff, ms(10)), IsAt(50, 0));
}

TEST_F(Children, OfAPlayThatIsStoppedAtOnceNeverAppear) {
    settings.life_events = 1;
    const auto hero = spawn("shoot");
    hero.stop();
    EXPECT_THAT(advance(0), ElementsAre("spawned@0", "interrupted@0"));
    EXPECT_THAT(world().actors(), ElementsAre(hero.handle()));
}

TEST_F(Children, OfAFrozenActorAreBornNow) {
    const auto hero = spawn("idle");
    hero.setSpeed(0);
    advance(ms(200));
    hero.play("shoot", 1);
    advance(ms(50));
    EXPECT_EQ(hero.children().at(0).state()->time[0], ms(50));
}

TEST_F(Children, ThatSlowDownOnReleaseInAHeadStartLoseNoLaterEvents) {
    addTree(project, "throw",
            node(AttachNode{.plays = project.clips[0]->id,
                            .release = Marker{Marker::Unit::Time, ms(300)}}));
    const auto hero = spawn(nullptr);
    hero.setSpeed(10);
    hero.start("throw", {sizeof(ks_play_settings), 0, ms(900)});
    EXPECT_THAT(advance(ms(300)), ElementsAre("looped@40", "looped@240"));
}

TEST_F(Children, ShareADeclaredVelocityThatMovesNothing) {
    const auto hero = spawn("shoot");
    hero.declareVelocity(80, 0);
    EXPECT_THAT(stateAt(hero.children().at(0), ms(200)), IsAt(8, 0));
    EXPECT_THAT(*hero.state(), IsAt(0, 0));
}

TEST_F(Children, ThatWouldNeverEndGoWithWhatTheLayerHolds) {
    const auto hero = spawn("equip");
    advance(ms(10));
    ASSERT_EQ(world().actors().size(), 2U);
    hero.clear();
    EXPECT_EQ(world().actors().size(), 1U);
    hero.start("equip", {sizeof(ks_play_settings), 1});
    advance(ms(10));
    EXPECT_EQ(world().actors().size(), 1U);
}

TEST_F(Children, CanGrabTheParentThatReleasedThem) {
    const auto first = spawn("idle");
    const auto second = heldBy(first);
    const auto third = heldBy(second);
    EXPECT_EQ(first.attachTo(third), KS_ERROR_ARGUMENT);
    second.release();
    EXPECT_EQ(first.attachTo(third), KS_OK);
    EXPECT_THAT(world().actors(), ElementsAre(second.handle(), third.handle(), first.handle()));
    EXPECT_EQ(second.state()->parent, KS_NO_ACTOR) << "no actor is its own ancestor";
}

TEST_F(Children, CountAsGenerationsOnlyWhileAttached) {
    auto slime = spawn("idle");
    for (int generation = 0; generation < 300; ++generation) {
        const auto bud = heldBy(slime);
        bud.release();
        if (generation % 2 == 0) {
            slime.remove();
        }
        slime = bud;
    }
    for (int generation = 0; generation < limits::kGenerations; ++generation) {
        slime = heldBy(slime);
    }
    EXPECT_EQ(spawn("idle").attachTo(slime), KS_ERROR_LIMIT);
    EXPECT_EQ(world().restore(world().save()), KS_OK);
    EXPECT_EQ(world().draw().quads.size(), 151U + limits::kGenerations + 1);
}

TEST_F(Children, DoNotMakeTheirRemovedParentsCountAsActors) {
    settings.max_actors = 2;
    const auto parent = spawn("idle");
    heldBy(parent).release();
    parent.remove();
    EXPECT_TRUE(spawn("idle").exists());
    EXPECT_FALSE(spawn("idle").exists());
}

TEST_F(Children, GiveBackWhatTheyInheritedWhenAttachedAgainButKeepWhatTheGameSet) {
    const auto giant = spawn("idle");
    giant.setScale(2, 2);
    giant.setRotation(30);
    giant.setFlip(true);
    giant.setTint({128, 255, 255, 255});
    const auto gun = heldBy(giant);
    gun.release();
    gun.attachTo(spawn("idle"));
    const ks_actor_state state = *gun.state();
    EXPECT_EQ(std::tuple(state.scale_x, state.rotation, state.flip_x, state.tint.r),
              std::tuple(1.F, 0.F, 0, 255));
    gun.attachTo(giant);
    gun.release();
    gun.setScale(3, 3);
    gun.attachTo(giant);
    EXPECT_EQ(gun.state()->scale_x, 6);
}

TEST_F(Children, FinishAMotionInItsDirectionButStartTheNextAfresh) {
    const auto crane = spawn("idle");
    crane.setRotation(90);
    const auto enemy = heldBy(crane);
    enemy.play("walk", 1);
    advance(ms(500));
    enemy.release();
    EXPECT_THAT(stateAt(enemy, ms(750)), IsAt(0, 75));
    EXPECT_THAT(world().draw().quads[1].corners[0], IsAt(7, 75 - 7));
    advance(ms(250));
    enemy.play("walk", 1);
    EXPECT_THAT(stateAt(enemy, ms(1500)), IsAt(50, 100));
}

TEST_F(Children, EndInTheSameOrderAtAnySpeed) {
    const Id fuse = addTree(project, "fuse", node(DelayedNode{ms(170)}, {node(EventNode{"bang"})}));
    addTree(
        project, "bomb",
        node(DelayedNode{ms(33)}, {node(AttachNode{.plays = fuse, .orphan = OrphanRule::Remove})}));
    for (int tenths = 1; tenths <= 40; ++tenths) {
        for (const Ticks headStart : {Ticks{0}, ms(50)}) {
            const auto bomb = spawn(nullptr);
            bomb.setSpeed(static_cast<float>(tenths) / 10);
            world().advance(ms(7) + tenths);
            bomb.start("bomb", {sizeof(ks_play_settings), 0, headStart});
            world().advance(ms(3000));
            const std::span<const ks_event> events = world().events();
            ASSERT_EQ(events.size(), 3U) << tenths;
            EXPECT_STREQ(events[0].name, "bang") << tenths;
            EXPECT_EQ(events[2].actor, bomb.handle()) << tenths;
            EXPECT_EQ(events[0].time, events[2].time) << tenths;
        }
    }
}

TEST_F(Children, ThatLastAreSpawnedOnceByAPlayThatIsAskedForOnEveryFrame) {
    for (const int layer : {0, 1}) {
        const auto hero = spawn(nullptr);
        const ks_play_settings holds{sizeof(ks_play_settings), layer, 0, 0, KS_ENDING_HOLDS};
        hero.start("equip", holds);
        advance(ms(10));
        const auto weapon = hero.children().at(0);
        hero.start("equip", holds);
        EXPECT_THAT(hero.children(), ElementsAre(weapon));
        hero.clear(layer);
        hero.start("equip", holds);
        EXPECT_EQ(hero.children().size(), 1U);
    }
}

TEST_F(Children, ThatLastStayThroughALaterPlayThatLeavesNothing) {
    const auto hero = spawn("equip");
    hero.start("walk", {sizeof(ks_play_settings), 0, 0, KS_ENTRY_QUEUE, KS_ENDING_LEAVES_NOTHING});
    advance(ms(2000));
    EXPECT_EQ(hero.children().size(), 1U);
}

} // namespace
} // namespace ks::test
