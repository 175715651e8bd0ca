#include "editing/trial.h"

#include "editing/state_history.h"
#include "project/edits/character_edits.h"
#include "project/queries/lookup.h"
#include "tests/core/editing/playback/playback_test.h"

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAre;

class Trying : public PlaybackTest {
protected:
    Trying() {
        for (const char* name : {"Idle", "Run", "Jump", "Fall", "Land", "Hit"}) {
            clips.push_back(addFlipbook(project, QString("hero/") + name, 2));
        }
        hero = addCharacters(project, clips).front();
    }

    void start() {
        open(hero);
        playback.setTrying(true);
    }

    void wait(int time) { playback.advance(milliseconds(time)); }

    void runAndJump(int tick = 100) {
        const auto pass = [&](int time) {
            for (; time > 0; time -= tick) {
                wait(std::min(time, tick));
            }
        };
        trial.steer({1, 0}, false);
        pass(500);
        trial.jump();
        pass(1000);
        trial.steer({}, false);
        pass(500);
    }

    std::vector<std::string> shown() {
        std::vector<std::string> names;
        for (const StateSpan& span : history.spans()) {
            names.push_back((span.bridge.isEmpty() ? span.state : span.bridge).toStdString());
        }
        return names;
    }

    ks_actor_state lead() { return playback.lead().value_or(ks_actor_state{}); }

    std::vector<Id> clips;
    Id hero = kNoId;
    Trial& trial = playback.trial();
    StateHistory history{playback};
};

TEST_F(Trying, RunsJumpsAndLandsOnTheFloor) {
    start();
    const Preview* compiled = playback.preview();
    runAndJump();
    EXPECT_EQ(playback.preview(), compiled);
    EXPECT_THAT(shown(), ElementsAre("idle", "run", "jump", "fall", "hero/Land", "run", "idle"));
    EXPECT_NEAR(lead().x, 1.5 * trial.speed(), 0.01);
    EXPECT_EQ(lead().y, 0);
    playback.seek(milliseconds(850));
    EXPECT_NEAR(-lead().y, trial.jumpHeight(), trial.jumpHeight() / 10);
}

TEST_F(Trying, TheMovesAreTheSameHoweverTimeIsCut) {
    start();
    runAndJump(500);
    const std::vector<ScriptedCall> coarse = trial.moves().calls();
    playback.restartTrial();
    runAndJump(7);
    EXPECT_EQ(trial.moves().calls(), coarse);
}

TEST_F(Trying, SteadyRunningRecordsNothingMore) {
    start();
    trial.steer({-1, 0}, false);
    wait(100);
    const std::size_t calls = trial.moves().calls().size();
    wait(5000);
    EXPECT_EQ(trial.moves().calls().size(), calls);
    EXPECT_EQ(lead().flip_x, 1);
}

TEST_F(Trying, ClipsWithFacingsAreSeenFromAboveAndTurn) {
    editClip(project, clips[1]).facings = {270, 180, 90, 0};
    start();
    EXPECT_EQ(trial.view(), Trial::View::TopDown);
    trial.steer({-1, 1}, false);
    wait(1000);
    EXPECT_EQ(lead().facing, 135);
    EXPECT_EQ(lead().flip_x, 0);
    EXPECT_NEAR(std::hypot(lead().velocity_x, lead().velocity_y), trial.speed(), 0.01);
    EXPECT_GT(lead().y, 0);
}

TEST_F(Trying, TheSameMovesPlayAgainAfterAnEditAndAVisitToAClip) {
    start();
    runAndJump();
    playback.seek(milliseconds(200));
    document.setSelection(Selection().open(clips[0]));
    EXPECT_FALSE(playback.isTrying());
    document.edit("Mend", [this](Project& edited) { editCharacter(edited, hero).bridges.clear(); });
    document.setSelection(Selection().open(hero));
    EXPECT_EQ(playback.time(), milliseconds(200));
    EXPECT_THAT(shown(), ElementsAre("idle", "run", "jump", "fall", "run", "idle"));
}

TEST_F(Trying, AReplayWaitsAtItsEndAndTakingOverForgetsWhatFollowed) {
    start();
    runAndJump();
    playback.seek(milliseconds(100));
    wait(5000);
    EXPECT_EQ(playback.time(), milliseconds(2000));
    EXPECT_FALSE(playback.isPlaying());

    playback.seek(milliseconds(700));
    const float height = lead().y;
    playback.takeOver();
    EXPECT_EQ(lead().y, height);
    wait(1500);
    EXPECT_THAT(shown(), ElementsAre("idle", "run", "jump", "fall", "hero/Land", "idle"));
    EXPECT_NEAR(lead().x, 0.7 * trial.speed(), 0.01);
    EXPECT_EQ(lead().y, 0);
}

TEST_F(Trying, KeepsTheLastHalfMinuteAtABoundedCost) {
    start();
    trial.setInput("mood", 3);
    std::size_t most = 0;
    for (int round = 0; round < 150; ++round) {
        runAndJump(500);
        most = round < 30 ? std::max(most, trial.moves().calls().size()) : most;
        ASSERT_LE(trial.moves().calls().size(), most + 10);
    }
    EXPECT_NEAR(lead().x, 150 * 1.5 * trial.speed(), 0.1);
    EXPECT_EQ(playback.playedRange(), (TimeRange{milliseconds(270'000), milliseconds(300'000)}));
    playback.seek(0);
    EXPECT_EQ(playback.time(), milliseconds(270'000));
    EXPECT_EQ(trial.input("mood", playback.time()), 3);
    playback.seek(milliseconds(270'600));
    EXPECT_STREQ(lead().state, "jump");
}

TEST_F(Trying, ATriggerPlaysItsStateOnceWithItsEvents) {
    editClip(project, clips[5]).steps[0].events = {"ouch"};
    start();
    wait(90);
    trial.fire("hurt");
    wait(1000);
    EXPECT_THAT(shown(), ElementsAre("idle", "hit", "idle"));
    EXPECT_EQ(log.count("ouch@100"), 1);
}

TEST_F(Trying, ItGoesOnFromWhereAStatesOwnMotionTookIt) {
    const PathNode lunge{.waypoints = {{{0, 0}}, {{30, 0}}}};
    editCharacter(project, hero).states[0].plays = addTree(project, "lunge", node(lunge));
    start();
    trial.fire("hurt");
    for (int tick = 0; tick < 50; ++tick) {
        wait(100);
    }
    EXPECT_NEAR(lead().x, 30, 0.01);
    trial.steer({1, 0}, false);
    wait(100);
    EXPECT_GT(lead().x, 30);
}

} // namespace
} // namespace ks::test
