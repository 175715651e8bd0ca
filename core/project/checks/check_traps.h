#pragma once

#include "project/checks/check.h"

namespace ks {

class Timeline;

/// The part of checkProject() that warns of children that pile up, and of wobbles that drift.
std::vector<Problem> checkTraps(const Timeline& timeline);

} // namespace ks
