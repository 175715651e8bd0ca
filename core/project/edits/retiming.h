#pragma once

#include "project/model/project.h"

namespace ks {

/// Makes a node, and all that is in it, take `ratio` times as long. What its Use, Attach and Emit
/// nodes play is retimed in a copy, so that nothing else in the project changes.
void retimeNode(Project& project, Id animation, Id node, double ratio);

} // namespace ks
