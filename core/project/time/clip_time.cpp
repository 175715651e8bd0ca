#include "project/time/clip_time.h"

#include <algorithm>

namespace ks {
namespace {

Ticks sumOfPlayedSteps(const Clip& clip, std::int64_t count) {
    Ticks sum = 0;
    for (std::int64_t played = 0; played < count; ++played) {
        sum = addTicks(sum, playedStep(clip, played).duration);
    }
    return sum;
}

} // namespace

StepOrder stepOrder(const Clip& clip) {
    return {static_cast<std::int64_t>(clip.steps.size()), clip.direction};
}

const Step& playedStep(const Clip& clip, std::int64_t played) {
    return clip.steps[static_cast<std::size_t>(stepOrder(clip).stepAt(played))];
}

Ticks playedStepStart(const Clip& clip, std::int64_t played) {
    const std::int64_t cycle = stepOrder(clip).cycleLength();
    if (cycle == 0 || played <= 0) {
        return 0;
    }
    return addTicks(multiplyTicks(cycleDuration(clip), played / cycle),
                    sumOfPlayedSteps(clip, played % cycle));
}

std::int64_t playedStepAt(const Clip& clip, Ticks time) {
    const Ticks cycle = cycleDuration(clip);
    std::int64_t played = time / cycle * stepOrder(clip).cycleLength();
    for (Ticks rest = time % cycle; (rest -= playedStep(clip, played).duration) >= 0;) {
        ++played;
    }
    return played;
}

std::int64_t clipStepsBefore(const Clip& clip, Ticks time) {
    const Ticks cycle = cycleDuration(clip);
    if (cycle <= 0 || time <= 0) {
        return 0;
    }
    time = std::min({time, clipDuration(clip), kLongestTime});
    std::int64_t played = time / cycle * stepOrder(clip).cycleLength();
    for (Ticks left = time % cycle; left > 0; ++played) {
        left -= playedStep(clip, played).duration;
    }
    return played;
}

Ticks cycleDuration(const Clip& clip) {
    return sumOfPlayedSteps(clip, stepOrder(clip).cycleLength());
}

Ticks clipDuration(const Clip& clip) {
    if (clip.steps.empty()) {
        return 0;
    }
    return clip.passes > 0 ? playedStepStart(clip, stepOrder(clip).playedIn(clip.passes))
                           : kEndless;
}

} // namespace ks
