#pragma once

#include "tests/support/worlds/crowd.h"

#include <array>

namespace ks::test {

/// The yardstick: the crowd as a programmer would write it for speed, with these animations built
/// into the code. It has no handles, checks, node trees or event list.
class CrowdByHand {
public:
    explicit CrowdByHand(std::uint32_t units);

    CrowdFrame tick(const CrowdOrders& orders);

private:
    struct Unit {
        ks_point place{};
        int clipStart = 0;
        int hurtAt = -CrowdArt::kHurtTicks;
        float facing = 1;
        bool runs = false;
    };
    struct Rank {
        std::uint32_t depth = 0;
        std::uint32_t unit = 0;
    };

    void sortRanks();

    std::vector<Unit> m_units;
    std::vector<Rank> m_ranks, m_sorted;
    std::vector<ks_quad> m_quads;
    /// For each frame of the body, the way that the gun points.
    std::array<ks_point, CrowdArt::kBodyFrames> m_aims{};
    std::array<ks_point, CrowdArt::kBodyFrames> m_hands{};
};

} // namespace ks::test
