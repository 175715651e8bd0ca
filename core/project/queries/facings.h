#pragma once

#include "project/model/project.h"
#include "runtime/facing.h"

namespace ks {

/// The facing that an actor who faces that way shows.
ShownFacing shownFacing(const Clip& clip, double degrees);
/// Every way that the clip can face: its own facings, and then the mirror images that differ.
/// It is empty for a clip that looks the same from every side.
std::vector<double> allFacings(const Clip& clip);
/// Every way that any of its clips can face, each once and from 0 up to 360 degrees.
std::vector<double> allFacings(const Project& project);
/// As part of a name: "up", "down_left", or the angle if no word fits. It is not translated.
QString facingSuffix(double degrees);
/// The step as a clip without facings would hold it.
Step facedStep(Step step, ShownFacing facing);

} // namespace ks
