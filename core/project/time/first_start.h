#pragma once

#include "project/time/timeline.h"

namespace ks {

/// When a node first starts after an animation has begun, also through the Use and Attach nodes
/// that lead to it. kEndless if it never does.
Ticks firstStart(const Timeline& timeline, Id animation, Id node);

} // namespace ks
