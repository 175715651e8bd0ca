#include "runtime/facing.h"

#include <algorithm>
#include <array>

#include "runtime/maths.h"

namespace ks {

double plainFacing(double degrees) {
    constexpr double largestExact = 1e15;
    const double turns = std::abs(degrees) < largestExact
                             ? static_cast<double>(runtime::roundedDown(degrees / 360))
                             : 0;
    // A tiny angle below 0 rounds up to a whole turn.
    const double rest = degrees - 360 * turns;
    return rest >= 0 && rest < 360 ? rest : 0;
}

ShownFacing nearestFacing(std::span<const double> facings, bool mirrors, double degrees) {
    static constexpr std::array kRight{0.0};
    facings = facings.empty() ? kRight : facings;
    degrees = plainFacing(degrees);
    ShownFacing nearest;
    double least = 360;
    const auto offer = [&](ShownFacing shown, double facing) {
        const double apart = std::abs(facing - degrees);
        if (const double distance = std::min(apart, 360 - apart); distance < least) {
            least = distance;
            nearest = shown;
        }
    };
    for (std::size_t index = 0; index < facings.size(); ++index) {
        offer({index, false}, plainFacing(facings[index]));
    }
    for (std::size_t index = 0; mirrors && index < facings.size(); ++index) {
        offer({index, true}, mirroredFacing(facings[index]));
    }
    return nearest;
}

} // namespace ks
