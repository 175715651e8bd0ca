#pragma once

#include "project/time/timing.h"

namespace ks {

/// How a clip or animation that never ends repeats itself.
struct Loop {
    /// Until what happens only once is over.
    Ticks intro = 0;
    /// Until children from earlier passes, such as bullets, are as many as they will get.
    Ticks warmUp = 0;
    /// After this, all its parts are back in step. 0 if nothing repeats.
    Ticks period = 0;
};

Loop findLoop(const Project& project, const Timing& timing, Id playable);

/// Both at once. Parts that would take very long to come back in step get the longer period.
Loop together(const Loop& first, const Loop& second);

} // namespace ks
