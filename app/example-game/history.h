#pragma once

#include "game.h"

namespace example {

/// The last few seconds of a Game, for rewinding. Forget them when the Game changes its pack.
class History {
public:
    /// Keeps the present, unless it is too close to the last moment that was kept.
    void record(const Game& game);
    /// Takes the Game back by that long, or as far as it can.
    void rewind(Game& game, ks_ticks time);
    void forget() { m_count = 0; }

private:
    static constexpr ks_ticks kInterval = KS_TICKS_PER_SECOND / 60;
    static constexpr std::size_t kMoments = 300;

    const Moment& newest() const { return m_ring[m_newest]; }

    /// Each Moment's World is reused, so recording soon stops allocating.
    std::vector<Moment> m_ring{kMoments};
    std::size_t m_newest = 0;
    std::size_t m_count = 0;
    /// How far the last rewind fell short. It is negative if it had to go further.
    ks_ticks m_owed = 0;
};

} // namespace example
