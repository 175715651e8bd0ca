#include "runtime/draw/posed_run.h"

#include "runtime/tuning.h"

namespace ks::runtime {
namespace {

KS_WIDE void turnAll(const float* turns, float* headings, Vec* directions, std::size_t count) {
    std::uint32_t angleBits = 0;
    for (std::size_t index = 0; index < count; ++index) {
        angleBits |= std::bit_cast<std::uint32_t>(turns[index]) |
                     std::bit_cast<std::uint32_t>(headings[index]);
    }
    // Many games turn nothing.
    if (angleBits == 0) {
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
