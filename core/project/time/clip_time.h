#pragma once

#include "project/model/clip.h"
#include "runtime/step_order.h"

namespace ks {

StepOrder stepOrder(const Clip& clip);
/// The step that plays as number `played`, however many passes the clip has.
const Step& playedStep(const Clip& clip, std::int64_t played);
Ticks playedStepStart(const Clip& clip, std::int64_t played);
/// The step that is playing at `time`, numbered through all passes. The clip must have steps.
std::int64_t playedStepAt(const Clip& clip, Ticks time);
/// How many steps start before `time`.
std::int64_t clipStepsBefore(const Clip& clip, Ticks time);
/// The time until the order of steps repeats: there and back for a ping-pong.
Ticks cycleDuration(const Clip& clip);
/// With all its passes. kEndless if it loops for ever, and 0 if it is empty.
Ticks clipDuration(const Clip& clip);

} // namespace ks
