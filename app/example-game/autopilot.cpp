#include "autopilot.h"

#include <algorithm>
#include <cmath>

namespace example {

Controls autopilot(const Game& game) {
    const ks_actor_state self = game.stateOf(game.player());
    // It goes for the enemy ahead that is nearest its own height.
    float drop = kHeight;
    bool hasTarget = false;
    for (const Enemy& enemy : game.enemies()) {
        const ks_actor_state target = game.stateOf(enemy.plane);
        const bool isInRange = target.x > self.bounds.right && target.x < game.view().right - 70;
        if (!enemy.isBurning && isInRange && std::abs(target.y - self.y) < std::abs(drop)) {
            drop = target.y - self.y;
            hasTarget = true;
        }
    }
    if (!hasTarget) {
        return {};
    }
    return {.down = std::clamp(drop / 12, -1.0F, 1.0F), .fire = std::abs(drop) < 24};
}

} // namespace example
