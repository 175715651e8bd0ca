#include "editing/faced_frames.h"

#include "project/queries/facings.h"
#include "project/queries/lookup.h"

namespace ks {

std::vector<Id> framesFacing(const Clip& clip, double degrees) {
    const ShownFacing shown = shownFacing(clip, degrees);
    std::vector<Id> frames;
    QSet<Id> seen;
    seen.reserve(std::ssize(clip.steps));
    for (const Step& step : clip.steps) {
        if (const Id frame = step.frameFacing(shown.index); !seen.contains(frame)) {
            seen.insert(frames.emplace_back(frame));
        }
    }
    return frames;
}

std::vector<Id> targetFramesFacing(const Selection& selection, const Project& project,
                                   double degrees) {
    using Focus = Selection::Focus;
    std::vector<Id> frames = targetFrames(selection, project);
    const Clip* clip = findClip(project, selection.subject);
    const bool isOfSteps = !selection.steps.empty() && selection.items.empty() &&
                           selection.focus != Focus::Sheet && selection.focus != Focus::Frames &&
                           selection.focus != Focus::Subject;
    if (clip != nullptr && !clip->facings.empty() && isOfSteps) {
        const std::vector<Id> shown = framesFacing(*clip, degrees);
        const QSet<Id> isShown(shown.begin(), shown.end());
        std::erase_if(frames, [&](Id frame) { return !isShown.contains(frame); });
    }
    return frames;
}

} // namespace ks
