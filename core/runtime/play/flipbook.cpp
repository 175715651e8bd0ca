#include "runtime/play/flipbook.h"

#include "runtime/step_order.h"

#include <algorithm>

namespace ks::runtime {

Flipbook::Flipbook(const ClipRow& clip, std::span<const StepRow> allSteps, std::int32_t first)
    : firstStep(first) {
    if (clip.stepCount == 0) {
        return;
    }
    const StepOrder order{clip.stepCount, clip.direction};
    turningBeat = static_cast<std::int32_t>(clip.stepCount) - 1;
    evenStep = allSteps[static_cast<std::size_t>(first)].duration;
    cycle.reserve(static_cast<std::size_t>(order.cycleLength()));
    for (std::int64_t played = 0; played < order.cycleLength(); ++played) {
        const Beat beat{cycleDuration, first + static_cast<std::int32_t>(order.stepAt(played))};
        const StepRow& step = allSteps[static_cast<std::size_t>(beat.step)];
        cycle.push_back(beat);
        if (step.eventCount > 0) {
            eventBeats.push_back(beat);
        }
        evenStep = step.duration == evenStep ? evenStep : 0;
        cycleDuration = std::min(cycleDuration + step.duration, kLongestTime);
    }
    const std::int64_t played = order.playedIn(clip.passes);
    duration = clip.passes == 0
                   ? kEndless
                   : addTicks(multiplyTicks(cycleDuration, played / order.cycleLength()),
                              cycle[static_cast<std::size_t>(played % order.cycleLength())].start);
}

std::int32_t Flipbook::stepAt(Ticks timeInCycle) const {
    return (std::ranges::upper_bound(cycle, timeInCycle, {}, &Beat::start) - 1)->step;
}

Flipbook::Beat Flipbook::nextEventBeat(Ticks from) const {
    if (eventBeats.empty() || from >= duration) {
        return {kEndless};
    }
    Ticks cycleStart = from - from % cycleDuration;
    auto beat = std::ranges::lower_bound(eventBeats, from - cycleStart, {}, &Beat::start);
    if (beat == eventBeats.end()) {
        beat = eventBeats.begin();
        cycleStart += cycleDuration;
    }
    const Ticks start = addTicks(cycleStart, beat->start);
    return {start < duration ? start : kEndless, beat->step};
}

Ticks clipTimeAt(Ticks time, double speed) {
    if (time < 0 || speed == 1) {
        return std::max<Ticks>(time, -1);
    }
    // Reading the middle of the tick puts each boundary on the tick nearest to it.
    const double scaled = (static_cast<double>(time) + 0.5) * speed;
    return static_cast<Ticks>(std::min(scaled, static_cast<double>(kLongestTime)));
}

Ticks timeOfClipTime(Ticks clipTime, double speed) {
    if (clipTime == kEndless || speed == 1) {
        return clipTime;
    }
    const Ticks nearest = roundTicks(static_cast<double>(clipTime) / speed);
    if (nearest == kEndless) {
        return kEndless;
    }
    if (clipTimeAt(nearest - 1, speed) >= clipTime) {
        return nearest - 1;
    }
    return clipTimeAt(nearest, speed) >= clipTime ? nearest : nearest + 1;
}

} // namespace ks::runtime
