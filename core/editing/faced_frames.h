#pragma once

#include "editing/selection.h"

namespace ks {

/// The frames that a clip shows to that side, each once, in order of their first step.
std::vector<Id> framesFacing(const Clip& clip, double degrees);

/// As targetFrames(), but picked steps stand only for the frames that they show to that side.
std::vector<Id> targetFramesFacing(const Selection& selection, const Project& project,
                                   double degrees);

} // namespace ks
