#include "widgets/timeline/layout/step_strip.h"

#include "project/time/timeline.h"

#include <algorithm>

namespace ks {

StepStrip::StepStrip(const Clip& clip)
    : m_direction(clip.direction), m_cycle(cycleDuration(clip)), m_duration(clipDuration(clip)) {
    std::vector<Ticks> durations;
    for (const Step& step : clip.steps) {
        durations.push_back(step.duration);
        m_starts.push_back(std::min(addTicks(m_starts.back(), step.duration), kLongestTime));
    }
    if (!durations.empty()) {
        const auto middle = durations.begin() + (std::ssize(durations) - 1) / 2;
        std::ranges::nth_element(durations, middle);
        m_median = *middle;
    }
}

bool StepStrip::startsBackwards() const {
    return m_direction == Direction::Reverse || m_direction == Direction::PingPongReverse;
}

int StepStrip::stepAt(Ticks place) const {
    if (place < 0 || place >= length()) {
        return -1;
    }
    return static_cast<int>(std::ranges::upper_bound(m_starts, place) - m_starts.begin()) - 1;
}

int StepStrip::gapNear(Ticks place) const {
    const int step = stepAt(place);
    if (step < 0) {
        return place < 0 ? 0 : count();
    }
    return place - start(step) < start(step + 1) - place ? step : step + 1;
}

std::vector<int> StepStrip::stepsBetween(Ticks from, Ticks to) const {
    std::vector<int> steps;
    const int first = stepAt(std::max<Ticks>(from, 0));
    for (int step = first; first >= 0 && step < count() && start(step) <= to; ++step) {
        steps.push_back(step);
    }
    return steps;
}

Ticks StepStrip::placeOf(Ticks time) const {
    if (m_cycle <= 0) {
        return 0;
    }
    Ticks travelled = std::min(time, m_duration - 1) % m_cycle;
    if (travelled >= length()) {
        // The way back of a ping-pong starts beyond the step at which it turned.
        const Ticks turningStep = startsBackwards() ? start(1) : length() - start(count() - 1);
        travelled = 2 * length() - turningStep - travelled - 1;
    }
    return startsBackwards() ? length() - 1 - travelled : travelled;
}

Ticks StepStrip::timeOf(Ticks place) const {
    const Ticks last = std::max<Ticks>(length() - 1, 0);
    const Ticks within = std::clamp<Ticks>(place, 0, last);
    return startsBackwards() ? last - within : within;
}

} // namespace ks
