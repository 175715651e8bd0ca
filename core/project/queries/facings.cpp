#include "project/queries/facings.h"

#include <algorithm>
#include <set>

#include "project/queries/directions.h"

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

std::vector<double> allFacings(const Project& project) {
    std::vector<double> all;
    std::set<double> seen;
    for (const auto& clip : project.clips) {
        for (const double facing : allFacings(*clip)) {
            if (seen.insert(plainFacing(facing)).second) {
                all.push_back(plainFacing(facing));
            }
        }
    }
    return all;
}

QString facingSuffix(double degrees) {
    return facingWord(plainFacing(degrees)).replace('-', '_');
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
