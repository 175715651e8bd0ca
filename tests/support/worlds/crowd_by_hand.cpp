#include "tests/support/worlds/crowd_by_hand.h"

#include "runtime/tuning.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <utility>

namespace ks::test {
namespace {

using Art = CrowdArt;

/// `across` and `down` lead from the centre to the right and bottom edges.
KS_INLINE void writeSprite(ks_quad& quad, ks_point centre, ks_point across, ks_point down,
                           int frame, ks_color tint) {
    constexpr float width = 1.F / (Art::kBodyFrames + 1);
    const float left = static_cast<float>(frame) * width;
    const ks_point top{centre.x - down.x, centre.y - down.y};
    const ks_point bottom{centre.x + down.x, centre.y + down.y};
    quad.corners[0] = {top.x - across.x, top.y - across.y, left, 0, tint};
    quad.corners[1] = {top.x + across.x, top.y + across.y, left + width, 0, tint};
    quad.corners[2] = {bottom.x + across.x, bottom.y + across.y, left + width, 1, tint};
    quad.corners[3] = {bottom.x - across.x, bottom.y - across.y, left, 1, tint};
}

} // namespace

CrowdByHand::CrowdByHand(std::uint32_t units)
    : m_units(units), m_ranks(units), m_sorted(units), m_quads(std::size_t{2} * units) {
    for (int frame = 0; frame < Art::kBodyFrames; ++frame) {
        const double angle = Art::handAngleOn(frame) * std::numbers::pi / 180;
        m_aims[frame] = {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))};
        m_hands[frame] = Art::handOn(frame);
    }
}

/// A radix sort. All depths lie between 2 and 2^17, so their highest five bits are alike.
void CrowdByHand::sortRanks() {
    constexpr unsigned digit = 9;
    constexpr std::uint32_t mask = (1U << digit) - 1;
    std::array<std::array<std::uint32_t, mask + 1>, 3> places{};
    for (const Rank rank : m_ranks) {
        for (unsigned pass = 0; pass < places.size(); ++pass) {
            ++places[pass][rank.depth >> pass * digit & mask];
        }
    }
    for (unsigned pass = 0; pass < places.size(); ++pass) {
        std::uint32_t total = 0;
        for (std::uint32_t& place : places[pass]) {
            total += std::exchange(place, total);
        }
        for (const Rank rank : m_ranks) {
            m_sorted[places[pass][rank.depth >> pass * digit & mask]++] = rank;
        }
        m_ranks.swap(m_sorted);
    }
}

CrowdFrame CrowdByHand::tick(const CrowdOrders& orders) {
    for (const std::uint32_t unit : orders.turning) {
        m_units[unit].facing = orders.units[unit].facesLeft ? -1 : 1;
    }
    for (const std::uint32_t unit : orders.changing) {
        m_units[unit].runs = orders.units[unit].runs;
        m_units[unit].clipStart = orders.tick;
    }
    for (const std::uint32_t unit : orders.hurt) {
        m_units[unit].hurtAt = orders.tick;
    }
    const int now = orders.tick + 1;
    std::size_t footsteps = 0;
    for (std::uint32_t index = 0; index < m_units.size(); ++index) {
        Unit& unit = m_units[index];
        unit.place = orders.units[index].place;
        const auto age = static_cast<unsigned>(now - unit.clipStart);
        footsteps += static_cast<unsigned>(unit.runs) &
                     static_cast<unsigned>(age % (Art::kStride * Art::kRunStep) == Art::kRunStep);
        m_ranks[index] = {std::bit_cast<std::uint32_t>(unit.place.y), index};
    }
    sortRanks();
    for (std::size_t index = 0; index < m_ranks.size(); ++index) {
        runtime::prefetch(&m_units[m_ranks[std::min(index + 24, m_ranks.size() - 1)].unit]);
        const Unit unit = m_units[m_ranks[index].unit];
        const auto age = static_cast<unsigned>(now - unit.clipStart);
        const std::array frames{age / Art::kIdleStep % Art::kIdleFrames,
                                Art::kIdleFrames + age / Art::kRunStep % Art::kRunFrames};
        const auto frame = static_cast<int>(frames[unit.runs ? 1 : 0]);
        constexpr int half = Art::kHurtTicks / 2;
        const float pain =
            static_cast<float>(std::max(half - std::abs(now - unit.hurtAt - half), 0)) / half;
        const auto level = static_cast<std::uint8_t>(255 - static_cast<int>(pain * 255));
        const ks_color tint{255, level, level, 255};
        const ks_point body{unit.place.x - unit.facing * pain * Art::kKnockBack, unit.place.y};
        writeSprite(m_quads[2 * index], body, {unit.facing * Art::kBody.x, 0}, {0, Art::kBody.y},
                    frame, tint);
        const ks_point aim = m_aims[frame];
        writeSprite(m_quads[2 * index + 1],
                    {body.x + unit.facing * m_hands[frame].x, body.y + m_hands[frame].y},
                    {unit.facing * aim.x * Art::kGun.x, aim.y * Art::kGun.x},
                    {-unit.facing * aim.y * Art::kGun.y, aim.x * Art::kGun.y}, Art::kBodyFrames,
                    tint);
    }
    return {m_quads, footsteps};
}

} // namespace ks::test
