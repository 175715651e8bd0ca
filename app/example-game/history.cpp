#include "history.h"

#include <algorithm>

namespace example {

void History::record(const Game& game) {
    m_owed = 0;
    if (m_count == 0 ||
        ks_world_time(game.world()) >= ks_world_time(newest().world.get()) + kInterval) {
        m_newest = (m_newest + 1) % kMoments;
        m_count = std::min(m_count + 1, kMoments);
        game.copyTo(m_ring[m_newest]);
    }
}

void History::rewind(Game& game, ks_ticks time) {
    if (m_count == 0) {
        return;
    }
    const ks_ticks wanted = ks_world_time(game.world()) - time - m_owed;
    for (; m_count > 1 && ks_world_time(newest().world.get()) > wanted; --m_count) {
        m_newest = (m_newest + kMoments - 1) % kMoments;
    }
    game.goBackTo(newest());
    m_owed = ks_world_time(game.world()) - wanted;
}

} // namespace example
