#pragma once

#include "project/model/id.h"
#include "runtime/ticks.h"
#include "runtime/vocabulary.h"

#include <QPoint>
#include <QStringList>

#include <vector>

namespace ks {

inline constexpr Ticks kDefaultStepDuration = milliseconds(100);

struct Step {
    Id frame = kNoId;
    /// At least one tick.
    Ticks duration = kDefaultStepDuration;
    /// Moves the frame, after any flip, with its sockets and hitboxes.
    QPoint offset;
    /// Mirror the frame about the sprite's position.
    bool flipX = false;
    bool flipY = false;
    /// Reported when the step starts.
    QStringList events;
    /// The duration that the art gave this step, or 0. While the two are equal, timing follows
    /// the art.
    Ticks sourceDuration = 0;
    /// For the clip's facings after the first, which shows `frame`. Empty means `frame` for all.
    std::vector<Id> otherFrames;

    Id frameFacing(std::size_t facing) const {
        return facing == 0 || facing > otherFrames.size() ? frame : otherFrames[facing - 1];
    }

    bool operator==(const Step&) const = default;
};

/// Visits the frame of each facing. `StepType` is Step or const Step.
template <class StepType, class Visit>
void forEachFrame(StepType& step, const Visit& visit) {
    visit(step.frame);
    for (auto& frame : step.otherFrames) {
        visit(frame);
    }
}

struct Clip {
    Id id = kNoId;
    QString name;
    std::vector<Step> steps;
    Direction direction = Direction::Forward;
    /// One-way passes to play; 0 means for ever.
    int passes = 0;
    /// The sheet and tag that an import made this clip from, so that it follows changed art.
    /// An empty tag stands for all the sheet's frames.
    Id sourceSheet = kNoId;
    QString sourceTag;
    /// A hash of the order, direction and passes that the art gave, or 0. While they still match
    /// it, they follow the art.
    std::uint64_t sourceMarks = 0;
    /// Degrees, clockwise from the right. An actor shows the one that is nearest to its own.
    std::vector<double> facings;
    /// Each facing also serves its mirror image. Without facings, the art faces right.
    bool mirrors = false;
    bool operator==(const Clip&) const = default;
};

/// The clip then no longer follows the art that it was imported from.
inline void unlinkFromArt(Clip& clip) {
    clip.sourceSheet = kNoId;
    clip.sourceTag.clear();
}

} // namespace ks
