#pragma once

#include "project/model/project.h"

namespace ks {

void copyStepsToClipboard(const Project& project, const Clip& clip, const std::vector<int>& steps);
bool clipboardHasSteps();
/// Adds the sheets that they need to the project. Throws Error.
std::vector<Step> stepsFromClipboard(Project& project);

} // namespace ks
