#pragma once

#include "project/project.h"

namespace ks {

void copyStepsToClipboard(const Project& project, const Clip& clip, const std::vector<int>& steps);
bool clipboardHasSteps();
/// Frames are found by their sheet's name and their own, so steps carry to another project that
/// has the same art. Throws Error if one is missing.
std::vector<Step> stepsFromClipboard(const Project& project);

} // namespace ks
