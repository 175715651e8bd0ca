#pragma once

#include "project/time/loop.h"
#include "render/stage.h"

namespace ks {

/// Widens the loop of an endless subject, shown from `from` on, to take in its pieces. A burst that
/// happens once joins the intro, and a stream is in full flow before the loop starts. The loop must
/// have a period. Leaves the stage at some other time.
Loop withPieces(Loop loop, Stage& stage, Ticks from);

} // namespace ks
