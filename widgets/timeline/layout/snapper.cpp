#include "widgets/timeline/layout/snapper.h"

#include "project/time/rounding.h"

#include <algorithm>
#include <cstdlib>

namespace ks {

std::optional<Ticks> Snapper::targetNear(Ticks time) const {
    std::optional<Ticks> best;
    for (const Ticks target : targets) {
        if (target != kEndless &&
            std::abs(target - time) < (best ? std::abs(*best - time) : reach)) {
            best = target;
        }
    }
    return best;
}

Snap Snapper::snap(Ticks time) const {
    time = std::max<Ticks>(time, 0);
    if (const auto target = targetNear(time)) {
        return {*target, target};
    }
    // Only marks that are on the grid count, so that a bar never lands between two frames.
    const Ticks mark = rulerMark > 0 ? roundToMultiple(time, rulerMark) : 0;
    if (mark % grid == 0 && std::abs(mark - time) < reach / 2) {
        return {mark};
    }
    return {roundToMultiple(time, grid)};
}

Snap Snapper::snapBar(Ticks start, Ticks length) const {
    const Snap head = snap(start);
    if (head.guide || length == kEndless) {
        return head;
    }
    const auto tail = targetNear(start + length);
    return tail && *tail >= length ? Snap{*tail - length, tail} : head;
}

} // namespace ks
