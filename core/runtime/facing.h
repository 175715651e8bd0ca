#pragma once

#include <span>

namespace ks {

/// The same direction, from 0 up to but not including 360 degrees.
double plainFacing(double degrees);

/// Left for right.
inline double mirroredFacing(double degrees) {
    return plainFacing(180 - degrees);
}

struct ShownFacing {
    /// Into a clip's facings.
    std::size_t index = 0;
    bool isMirrored = false;
    bool operator==(const ShownFacing&) const = default;
};

/// On a tie the earlier one wins, and mirror images come after all the others. No facings count as
/// one that faces right.
ShownFacing nearestFacing(std::span<const double> facings, bool mirrors, double degrees);

} // namespace ks
