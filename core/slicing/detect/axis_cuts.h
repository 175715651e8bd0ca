#pragma once

#include "slicing/detect/axis_profile.h"

#include <vector>

namespace ks {

/// One way to cut one axis of a picture into equal cells.
struct AxisCuts {
    int cell = 0;
    int margin = 0;
    int spacing = 0;
    int count = 1;
    /// Log-odds: only the difference between two scores means anything.
    double score = 0;

    int pitch() const { return cell + spacing; }
};

/// Every plausible way, best first. Leaving the axis uncut is always among them.
std::vector<AxisCuts> rankAxisCuts(const AxisProfile& profile);

} // namespace ks
