#pragma once

#include "slicing/ink.h"

#include <array>
#include <vector>

namespace ks {

inline constexpr int kLongestPitch = 4096;

/// A picture summed along one axis. The comments speak of columns; rows are alike.
struct AxisProfile {
    /// The opacity of each column.
    std::vector<double> mass;
    /// The opacity that carries on from the column before into this one.
    std::vector<double> link;
    /// How much the colours change from the column before.
    std::vector<double> change;
    /// How much the picture differs from itself when shifted by each distance, within 0..1.
    std::vector<double> difference;
    /// The share of the picture that is opaque.
    double coverage = 0;

    int length() const { return static_cast<int>(mass.size()); }
};

/// The profiles of the columns and of the rows.
std::array<AxisProfile, 2> profileAxes(const Ink& ink);

} // namespace ks
