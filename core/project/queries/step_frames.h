#pragma once

#include "project/model/clip.h"

#include <QSet>

#include <algorithm>
#include <optional>

namespace ks {

/// The first frame of any facing that passes the test.
template <class Test>
std::optional<Id> findFrameOf(const Step& step, const Test& test) {
    if (test(step.frame)) {
        return step.frame;
    }
    const auto found = std::ranges::find_if(step.otherFrames, test);
    return found == step.otherFrames.end() ? std::nullopt : std::optional(*found);
}

inline bool showsAnyOf(const Step& step, const QSet<Id>& frames) {
    return findFrameOf(step, [&](Id frame) { return frames.contains(frame); }).has_value();
}

inline bool showsAnyOf(const Clip& clip, const QSet<Id>& frames) {
    return std::ranges::any_of(clip.steps,
                               [&](const Step& step) { return showsAnyOf(step, frames); });
}

/// Whether any step has a frame of its own for each facing.
inline bool hasFacedSteps(const Clip& clip) {
    return std::ranges::any_of(clip.steps,
                               [](const Step& step) { return !step.otherFrames.empty(); });
}

} // namespace ks
