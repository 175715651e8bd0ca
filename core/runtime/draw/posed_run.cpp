#include "runtime/draw/posed_run.h"

#include "runtime/tuning.h"

namespace ks::runtime {
namespace {

KS_WIDE void turnAll(const float* turns, float* headings, Vec* directions, std::size_t count) {
    const auto anyTurns = [=](std::size_t end) {
        std::uint32_t angleBits = 0;
        for (std::size_t index = 0; index < end; ++index) {
            angleBits |= std::bit_cast<std::uint32_t>(turns[index]) |
                         std::bit_cast<std::uint32_t>(headings[index]);
        }
        return angleBits != 0;
    };
    // Many games turn nothing. In the others, a glance at the first few usually shows it.
    constexpr std::size_t glance = 16;
    if (!anyTurns(std::min(count, glance)) && !anyTurns(count)) {
        std::fill_n(directions, count, directionOf(0.F));
        return;
    }
    for (std::size_t index = 0; index < count; ++index) {
        const Vec direction = directionOf(turns[index] + headings[index]);
        directions[index].x = direction.x;
        directions[index].y = direction.y;
    }
    std::fill_n(headings, count, 0.F);
}

} // namespace

void PosedRun::findDirections() {
    turnAll(turns.data(), headings.data(), directions.data(), count);
}

} // namespace ks::runtime
