#pragma once

#include "project/model/clip.h"
#include "runtime/facing.h"

namespace ks {

/// The facing that an actor who faces that way shows.
ShownFacing shownFacing(const Clip& clip, double degrees);
/// Every way that the clip can face: its own facings, and then the mirror images that differ.
/// It is empty for a clip that looks the same from every side.
std::vector<double> allFacings(const Clip& clip);
/// The step as a clip without facings would hold it.
Step facedStep(Step step, ShownFacing facing);

} // namespace ks
