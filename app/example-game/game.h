#pragma once

#include "pack_file.h"

#include <kinesprite/kinesprite.h>

#include <array>
#include <memory>
#include <random>
#include <vector>

namespace example {

/// The screen in the art's pixels. The World's 0,0 is its top-left corner.
inline constexpr int kWidth = 480;
inline constexpr int kHeight = 270;

struct Controls {
    /// Each within -1..1.
    float right = 0;
    float down = 0;
    bool fire = false;
};

struct Enemy {
    ks_actor plane = KS_NO_ACTOR;
    ks_ticks nextShot = 0;
    bool isBurning = false;
};

/// The rules of the shooter. They say where planes go and when they are hit. How that looks, and
/// when a burning plane is gone, is the artist's business and comes from the pack.
class Game {
public:
    /// Throws std::runtime_error if the pack lacks something that the game plays.
    Game(Pack pack, unsigned seed);

    /// Everything carries on in the new pack. Throws as the constructor does, and keeps the old.
    void setPack(Pack pack);
    void update(const Controls& controls, ks_ticks step);

    ks_world* world() const { return m_world.get(); }
    ks_actor player() const { return m_player; }
    const std::vector<Enemy>& enemies() const { return m_enemies; }
    int score() const { return m_score; }

    /// Where an actor is and what it shows. All zero once it is gone.
    ks_actor_state stateOf(ks_actor actor) const;

private:
    void steerPlayer(const Controls& controls);
    void launchWave();
    void letEnemiesFire();
    void findHits();
    void hurtPlayer();
    void answerEvents();
    void clearAway();
    void showScore();

    ks_actor spawn(const char* name, ks_point place, float depth);
    void fire(ks_actor plane, const char* clip, float speed, std::vector<ks_actor>& bullets);
    bool takeHit(ks_actor plane, std::vector<ks_actor>& bullets);
    bool touches(ks_actor plane, const ks_rect& area) const;
    bool isTime(ks_ticks& next, double interval) const;
    float random(float low, float high);

    // The World comes after its pack, so that it is destroyed first.
    Pack m_pack;
    std::unique_ptr<ks_world, decltype(&ks_world_destroy)> m_world{nullptr, ks_world_destroy};
    std::mt19937 m_random;

    ks_actor m_player = KS_NO_ACTOR;
    std::vector<Enemy> m_enemies;
    std::vector<ks_actor> m_playerBullets;
    std::vector<ks_actor> m_enemyBullets;
    std::vector<ks_actor> m_clouds;
    std::array<ks_actor, 4> m_digits{};
    ks_ticks m_nextShot = 0;
    ks_ticks m_nextWave = 0;
    int m_score = 0;
};

} // namespace example
