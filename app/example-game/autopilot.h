#pragma once

#include "game.h"

namespace example {

/// What a fair pilot would do now. It flies until the player touches a key.
Controls autopilot(const Game& game);

} // namespace example
