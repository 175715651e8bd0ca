#pragma once

#include <kinesprite/kinesprite.h>

#include <array>
#include <random>
#include <vector>

namespace example {

struct Enemy {
    ks_actor plane = KS_NO_ACTOR;
    ks_ticks nextShot = 0;
    bool isBurning = false;
};

/// All that the game knows apart from its World. A restored or copied World keeps its actors'
/// handles, so a plain copy of this goes with it.
struct Progress {
    std::minstd_rand random;
    ks_actor player = KS_NO_ACTOR;
    std::vector<Enemy> enemies;
    std::vector<ks_actor> playerBullets;
    std::vector<ks_actor> enemyBullets;
    std::vector<ks_actor> clouds;
    std::array<ks_actor, 4> digits{};
    ks_ticks nextShot = 0;
    ks_ticks nextWave = 0;
    int score = 0;
};

} // namespace example
