#include "tests/core/runtime/game_test.h"

namespace ks::test {
namespace {

/// Each clip has two steps of 100 ms and loops, except that "run" has four.
class Characters : public GameTest {
protected:
    Characters() {
        for (const char* name : {"hit", "attack", "fall", "run", "idle", "land"}) {
            addFlipbook(project, name, name == std::string("run") ? 4 : 2);
        }
        project.characters.emplace_back(
            Character{project.takeId(),
                      "hero",
                      {{"hit", id("hit"), {}, "hurt"},
                       {"attack", id("attack"), {}, "attack"},
                       {"fall", id("fall"), {{"airborne", 0}, {"vy", 0}}},
                       {"run", id("run"), {{"speed", 10}}},
                       {"idle", id("idle")}},
                      {{"fall", "idle", id("land")}}});
    }

    Id id(const char* name) const { return findPlayable(project, name); }
    Character& character() { return project.characters[0].edit(); }

    /// What the hero shows at that time, as "state:clip@milliseconds".
    std::string at(int time) {
        const ks_actor_state state = stateAt(hero(), ms(time));
        return QStringLiteral("%1:%2@%3")
            .arg(state.state, world().pack().name(KS_KIND_CLIP, state.clip))
            .arg(state.time[0] / ms(1))
            .toStdString();
    }
    kinesprite::Actor hero() { return m_hero ? *m_hero : m_hero.emplace(spawn("hero")); }
    void fall() {
        hero().setInput("airborne", 1);
        hero().setInput("vy", 1);
    }

private:
    std::optional<kinesprite::Actor> m_hero;
};

TEST_F(Characters, AGameNeedsThreeLines) {
    const kinesprite::Actor actor = world().spawn("hero");
    EXPECT_EQ(actor.setInput("speed", 50), KS_OK);
    EXPECT_EQ(actor.fire("attack"), KS_OK);

    EXPECT_STREQ(stateAt(actor, ms(100)).state, "attack");
    EXPECT_STREQ(stateAt(actor, ms(200)).state, "run");
    EXPECT_STREQ(actor.state()->character, "hero");
    EXPECT_EQ(world().pack().duration("hero"), KS_ENDLESS);
    EXPECT_EQ(world().pack().find(KS_KIND_INPUT, "speed"), 2);
    EXPECT_STREQ(world().pack().name(KS_KIND_TRIGGER, 1), "attack");
}

TEST_F(Characters, TestsAreStrictAndAllMustHold) {
    character().states[3].when[0] = {"speed", 0.1, 20};
    for (const auto& [speed, state] : {std::pair{0.1, "idle"}, {0.11, "run"}, {20, "idle"}}) {
        hero().setInput("speed", speed);
        hero().setInput("vy", 5);
        EXPECT_STREQ(stateAt(hero(), world().time() + 1).state, state) << speed;
    }
}

TEST_F(Characters, OnlyWhatHoldsAfterAllTheCallsOfATickCounts) {
    EXPECT_EQ(at(150), "idle:idle@150");
    hero().setInput("speed", 50);
    hero().setInput("speed", 0);
    EXPECT_EQ(at(160), "idle:idle@160");
}

TEST_F(Characters, ATriggerRestartsItsStateAndIsDroppedBelowAHigherOne) {
    hero().fire("hurt");
    EXPECT_EQ(at(150), "hit:hit@150");
    hero().fire("hurt");
    hero().fire("attack");
    EXPECT_EQ(at(349), "hit:hit@199");
    EXPECT_EQ(at(360), "idle:idle@10");
    hero().fire("attack");
    EXPECT_EQ(at(370), "attack:attack@10");
    hero().fire("hurt");
    EXPECT_EQ(at(570), "idle:idle@0");
}

TEST_F(Characters, ALoopThatPlaysOnceDoesNotReportItsFirstStepAgain) {
    editClip(project, id("attack")).steps[0].events << "swing";
    editClip(project, id("idle")).steps[0].events << "breathe";
    hero().fire("attack");
    EXPECT_THAT(advance(ms(250)), ElementsAre("swing@0", "finished@200", "breathe@200"));
}

TEST_F(Characters, ABridgePlaysOnceAndAnyChangeCutsItOff) {
    fall();
    EXPECT_EQ(at(100), "fall:fall@100");
    hero().setInput("airborne", 0);
    EXPECT_EQ(at(299), "idle:land@199");
    EXPECT_EQ(hero().state()->bridging, 1);
    EXPECT_EQ(at(310), "idle:idle@10");
    fall();
    at(400);
    hero().setInput("airborne", 0);
    at(450);
    hero().setInput("speed", 50);
    EXPECT_EQ(at(460), "run:run@10");
}

TEST_F(Characters, TheBridgeThatNamesMoreWinsAndNoneLeadsToTheFirstState) {
    character().bridges.insert(character().bridges.begin(), {"", "", id("hit")});
    fall();
    EXPECT_EQ(at(10), "fall:fall@10");
    hero().setInput("vy", 0);
    EXPECT_EQ(at(20), "idle:land@10");
    hero().setInput("speed", 11);
    EXPECT_EQ(at(30), "run:hit@10");
}

TEST_F(Characters, AStateThatNeverShowedHasNoBridge) {
    character().bridges = {{"idle", "run", id("land")}};
    hero().fire("attack");
    EXPECT_EQ(at(200), "idle:idle@0");
    hero().setInput("speed", 50);
    EXPECT_EQ(at(210), "run:run@10");
}

TEST_F(Characters, KeepingPhaseTakesOverAtTheSameShareWithoutEarlierDust) {
    character().states[3].keepsPhase = true;
    editClip(project, id("run")).steps[1].events << "footstep";
    project.cues = {{"footstep", id("land")}};
    EXPECT_EQ(at(320), "idle:idle@320");
    hero().setInput("speed", 50);
    EXPECT_EQ(at(330), "run:run@250");
    EXPECT_EQ(world().pieceCount(), 0U);
    EXPECT_THAT(advance(ms(300)), ElementsAre("looped@480", "footstep@580"));
}

TEST_F(Characters, AReplacedStateKeepsOnlyItsMotion) {
    const TweenNode grow{TweenProperty::Scale, {{ms(100), {2, 2}}}};
    character().states[3].plays =
        addTree(project, "dash",
                node(CompositeNode{},
                     {node(ClipNode{id("run")}), node(line(100, 0, 100)), node(grow),
                      node(AttachNode{.plays = id("fall"), .orphan = OrphanRule::Remove})}));
    hero().setInput("speed", 50);
    EXPECT_EQ(stateAt(hero(), ms(300)).scale_x, 2);
    EXPECT_EQ(hero().children().size(), 1U);
    hero().setInput("speed", 0);
    EXPECT_THAT(stateAt(hero(), ms(900)), IsAt(30, 0));
    EXPECT_EQ(hero().state()->scale_x, 1);
    EXPECT_THAT(hero().children(), IsEmpty());
}

TEST_F(Characters, AClipThatEndsHoldsItsLastFrameAndNeverRemovesTheActor) {
    editClip(project, id("idle")).passes = 1;
    ks_spawn_settings how = KS_SPAWN_SETTINGS_INIT;
    how.play = "hero";
    how.remove_when_finished = 1;
    const ks_actor_state state = stateAt(world().spawn(how), ms(1000));
    EXPECT_EQ(state.step, 1);
    EXPECT_STREQ(state.state, "idle");
}

TEST_F(Characters, ItsOwnPlayEndsInOneInterruption) {
    settings.life_events = 1;
    const kinesprite::Actor actor = spawn(nullptr);
    ks_play first = 0;
    ks_play again = 0;
    actor.start("hero", KS_PLAY_SETTINGS_INIT, &first);
    actor.fire("attack");
    advance(ms(500));
    EXPECT_EQ(std::ranges::count(world().eventSources(), first, &ks_event_source::play), 0);
    actor.start("hero", KS_PLAY_SETTINGS_INIT, &again);
    EXPECT_EQ(again, first);
    actor.start("idle");
    advance(0);
    EXPECT_EQ(std::ranges::count(world().eventSources(), first, &ks_event_source::play), 1);
    EXPECT_EQ(actor.state()->character, nullptr);
}

TEST_F(Characters, WrongCallsAreRefusedAndChangeNothing) {
    const kinesprite::Actor plain = spawn("idle");
    hero();
    const std::vector<std::uint8_t> before = world().save();
    EXPECT_EQ(hero().setInput("sped", 1), KS_ERROR_NOT_FOUND);
    EXPECT_EQ(hero().setInput("speed", NAN), KS_ERROR_ARGUMENT);
    EXPECT_EQ(hero().fire(""), KS_ERROR_NOT_FOUND);
    EXPECT_EQ(hero().queue("run"), KS_ERROR_ARGUMENT);
    EXPECT_EQ(plain.setInput("speed", 1), KS_ERROR_NOT_FOUND);
    EXPECT_EQ(plain.queue("hero"), KS_ERROR_ARGUMENT);
    EXPECT_EQ(plain.play("hero", 1), KS_ERROR_ARGUMENT);
    EXPECT_EQ(plain.show("hero", 0), KS_ERROR_NOT_FOUND);
    EXPECT_EQ(world().save(), before);
}

TEST_F(Characters, AReloadKeepsItsInputsAndTimeAndFollowsTheNewStates) {
    hero().setInput("speed", 50);
    at(250);
    character().states[3].plays = id("fall");
    character().states.erase(character().states.begin() + 2);
    character().bridges.clear();
    ASSERT_EQ(world().setPack(packOf(project)), KS_OK);
    EXPECT_EQ(at(260), "run:fall@260");

    character().states[2].when[0].above = 60;
    ASSERT_EQ(world().setPack(packOf(project)), KS_OK);
    EXPECT_STREQ(hero().state()->state, "idle");

    project.characters.clear();
    ASSERT_EQ(world().setPack(packOf(project)), KS_OK);
    EXPECT_EQ(hero().state()->character, nullptr);
    EXPECT_THAT(world().draw().quads, IsEmpty());
}

TEST_F(Characters, MotionThatAReloadBringsCarriesTheActorFromWhereItIs) {
    const Id stroll =
        addTree(project, "stroll", node(CompositeNode{}, {node(ClipNode{id("run")})}));
    character().states.back().plays = stroll;
    at(500);
    Node path = node(PathNode{.waypoints = {{{0, 0}}, {{100, 0}}}});
    path.id = project.takeId();
    project.animations.back().edit().root.children.push_back(path);
    ASSERT_EQ(world().setPack(packOf(project)), KS_OK);
    EXPECT_NEAR(hero().state()->x, 0, 0.01);

    const float walked = stateAt(hero(), ms(700)).x;
    EXPECT_GT(walked, 1);
    hero().setInput("speed", 50);
    EXPECT_NEAR(stateAt(hero(), ms(700) + 1).x, walked, 0.01);
}

} // namespace
} // namespace ks::test
