#include "project/queries/facings.h"

#include <algorithm>

namespace ks {

ShownFacing shownFacing(const Clip& clip, double degrees) {
    return nearestFacing(clip.facings, clip.mirrors, degrees);
}

std::vector<double> allFacings(const Clip& clip) {
    std::vector<double> all =
        clip.facings.empty() && clip.mirrors ? std::vector{0.0} : clip.facings;
    for (std::size_t index = 0, own = all.size(); clip.mirrors && index < own; ++index) {
        const double mirrored = mirroredFacing(all[index]);
        if (shownFacing(clip, mirrored) == ShownFacing{index, true}) {
            all.push_back(mirrored);
        }
    }
    return all;
}

Step facedStep(Step step, ShownFacing facing) {
    step.frame = step.frameFacing(facing.index);
    step.otherFrames.clear();
    if (facing.isMirrored) {
        step.flipX = !step.flipX;
        step.offset.rx() *= -1;
    }
    return step;
}

} // namespace ks
