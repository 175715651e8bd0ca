#include "app/example-game/autopilot.h"
#include "app/example-game/game.h"
#include "app/example-game/history.h"
#include "tests/support/common/paths.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>
#include <gtest/gtest.h>

#include <map>
#include <span>

namespace example {
namespace {

constexpr ks_ticks kStep = KS_TICKS_PER_SECOND / 60;

Pack builtPack() {
    const QDir folder = QFileInfo(ks::test::programPath("kinesprite-example")).dir();
    return PackFile(folder.filePath("quickfire.kspack").toStdU16String()).load();
}

class ExampleGame : public testing::Test {
protected:
    void idle(int steps) {
        for (; steps > 0; --steps) {
            game.update({}, kStep);
        }
    }

    std::map<ks_actor, ks_actor_state> showing(const char* clip) const {
        std::size_t count = 0;
        const ks_actor* actors = ks_world_actors(game.world(), &count);
        std::map<ks_actor, ks_actor_state> found;
        for (const ks_actor actor : std::span(actors, count)) {
            const ks_actor_state state = game.stateOf(actor);
            if (state.clip == ks_pack_find(pack.get(), KS_KIND_CLIP, clip)) {
                found.emplace(actor, state);
            }
        }
        return found;
    }

    bool exists(ks_actor actor) const { return ks_actor_exists(game.world(), actor) != 0; }

    /// Takes an enemy off its route and sends it straight on from a place.
    void redirect(ks_actor plane, ks_point place, ks_point velocity) const {
        for (int layer = 1; layer < KS_LAYERS; ++layer) {
            ks_actor_stop(game.world(), plane, layer);
        }
        ks_actor_set_position(game.world(), plane, place.x, place.y);
        ks_actor_set_velocity(game.world(), plane, velocity.x, velocity.y);
    }

    /// Fires until an enemy that flies into the player's line of fire is hit, and returns it.
    ks_actor shootOneDown() {
        idle(1);
        const ks_actor plane = game.enemies().front().plane;
        redirect(plane, {220, game.stateOf(game.player()).y}, {-100, 0});
        for (int step = 0; step < 60 && showing("explosion").empty(); ++step) {
            game.update({.fire = true}, kStep);
        }
        return plane;
    }

    Pack pack = builtPack();
    Game game{pack, 7};
};

TEST_F(ExampleGame, EnemiesTakeOtherWaysWithEachSeed) {
    const auto heightAfterAWhile = [this](unsigned seed) {
        Game other(pack, seed);
        other.update({}, KS_TICKS_PER_SECOND);
        const ks_actor_state enemy = other.stateOf(other.enemies().at(0).plane);
        EXPECT_LT(enemy.x, other.view().right - 20);
        return enemy.y;
    };
    EXPECT_EQ(heightAfterAWhile(1), heightAfterAWhile(1));
    EXPECT_NE(heightAfterAWhile(1), heightAfterAWhile(2));
}

TEST_F(ExampleGame, AShotEnemyBurnsThenGoesAndItsPilotBailsOut) {
    const ks_actor plane = shootOneDown();
    ASSERT_EQ(showing("explosion").size(), 1U);
    EXPECT_EQ(showing("explosion").begin()->second.parent, plane);
    EXPECT_EQ(game.score(), 10);
    idle(14);
    EXPECT_TRUE(exists(plane));
    idle(1);
    EXPECT_FALSE(exists(plane));
    EXPECT_EQ(showing("explosion").size(), 1U);
    EXPECT_EQ(showing("parachute").size(), 1U);
}

TEST_F(ExampleGame, EachFireballStaysWithItsOwnPlaneThroughALongFight) {
    std::size_t mostBurning = 0;
    std::size_t mostActors = 0;
    std::map<ks_actor, ks_actor> planeOfFireball;
    for (int step = 0; step < 120 * 60; ++step) {
        game.update(autopilot(game), kStep);
        QSet<ks_actor> burning;
        for (const auto& [fireball, state] : showing("explosion")) {
            ASSERT_EQ(planeOfFireball.try_emplace(fireball, state.parent).first->second,
                      state.parent);
            if (state.attached != 0 && state.parent != game.player()) {
                const ks_actor_state plane = game.stateOf(state.parent);
                ASSERT_NEAR(state.x, plane.x - 16, 1e-2);
                ASSERT_NEAR(state.y, plane.y - 4, 1e-2);
                burning.insert(state.parent);
            }
        }
        mostBurning = std::max<std::size_t>(mostBurning, burning.size());
        std::size_t actors = 0;
        ks_world_actors(game.world(), &actors);
        mostActors = std::max(mostActors, actors);
    }
    EXPECT_GE(mostBurning, 2U);
    EXPECT_GT(planeOfFireball.size(), 50U);
    EXPECT_LT(mostActors, 80U) << "what has left the screen must be removed";
}

TEST_F(ExampleGame, ThePlayerTakesHitsAndSurvives) {
    int deadlyBlasts = 0;
    bool blinked = false;
    for (int step = 0; step < 60 * 60; ++step) {
        idle(1);
        std::size_t count = 0;
        const ks_event* events = ks_world_events(game.world(), &count);
        for (const ks_event& event : std::span(events, count)) {
            deadlyBlasts += event.type == KS_EVENT_REMOVE_PARENT && event.other == game.player();
        }
        ASSERT_TRUE(exists(game.player()));
        blinked |= game.stateOf(game.player()).visible == 0;
    }
    EXPECT_GE(deadlyBlasts, 3);
    EXPECT_TRUE(blinked);
    EXPECT_EQ(showing("plane").size(), 1U);
}

TEST_F(ExampleGame, ThePlayerStaysOnTheScreen) {
    for (int step = 0; step < 5 * 60; ++step) {
        game.update({.right = 1, .down = -1}, kStep);
    }
    const ks_rect bounds = game.stateOf(game.player()).bounds;
    EXPECT_NEAR(bounds.right, 5 * kScrollSpeed + kWidth, 3);
    EXPECT_NEAR(bounds.top, 0, 3);
}

TEST_F(ExampleGame, APlaneThatLeavesTheScreenBurningLeavesItsSmokeDrifting) {
    const ks_actor plane = shootOneDown();
    ASSERT_EQ(showing("explosion").size(), 1U);
    const ks_actor smoke = showing("explosion").begin()->first;
    ks_actor_set_position(game.world(), plane, game.view().left - 20, 100);
    idle(1);
    EXPECT_TRUE(exists(plane));
    // The explosion shakes it, so it may leave a step early or late.
    for (int step = 0; step < 5 && exists(plane); ++step) {
        idle(1);
    }
    EXPECT_FALSE(exists(plane));

    const ks_actor_state left = game.stateOf(smoke);
    EXPECT_EQ(left.attached, 0);
    EXPECT_LT(left.step, 4) << "the fireball had not come loose by itself";
    idle(24);
    ASSERT_TRUE(exists(smoke));
    EXPECT_NEAR(game.stateOf(smoke).x, left.x - 50 * 0.4, 1e-2);
    idle(12);
    EXPECT_FALSE(exists(smoke));
}

TEST_F(ExampleGame, AFireballBurnsOnThroughAChangeOfPack) {
    const ks_actor plane = shootOneDown();
    idle(6);
    game.setPack(pack = builtPack());
    ASSERT_EQ(showing("explosion").size(), 1U);
    EXPECT_EQ(showing("explosion").begin()->second.step, 2);
    idle(8);
    EXPECT_TRUE(exists(plane));
    idle(1);
    EXPECT_FALSE(exists(plane));
}

TEST_F(ExampleGame, TheSkyAndTheScoreStayWhileTheWorldScrolls) {
    idle(600);
    std::vector<std::size_t> quads;
    for (const Camera& camera : game.cameras()) {
        const ks_view_settings settings{sizeof settings, camera.pass, &camera.bounds};
        ks_view view{};
        ASSERT_EQ(ks_world_draw_view(game.world(), &settings, &view), KS_OK);
        quads.push_back(view.quad_count);
    }
    EXPECT_EQ(game.cameras()[1].bounds.left, 10 * kScrollSpeed);
    EXPECT_EQ(quads[0], 1U);
    EXPECT_GT(quads[1], 3U);
    EXPECT_EQ(quads[2], 4U);
}

TEST_F(ExampleGame, PlaysTheSameAgainAfterLoadingOrRewinding) {
    History history;
    const auto fight = [&] {
        for (int step = 0; step < 240; ++step) {
            game.update(autopilot(game), kStep);
            history.record(game);
        }
        return std::pair(game.save().world, game.score());
    };
    fight();
    const SavedGame saved = game.save();
    const auto outcome = fight();
    ASSERT_GT(game.score(), saved.progress.score);

    for (int step = 0; step < 3 * 240; ++step) {
        history.rewind(game, kStep / 3);
    }
    EXPECT_EQ(ks_world_time(game.world()), 240 * kStep);
    EXPECT_EQ(fight(), outcome);

    game.setPack(builtPack());
    game.load(saved);
    EXPECT_EQ(fight(), outcome);
}

} // namespace
} // namespace example
