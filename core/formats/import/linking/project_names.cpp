#include "formats/import/linking/project_names.h"

#include "formats/import/reading/art_file.h"
#include "project/error.h"

namespace ks::art {

ProjectNames::ProjectNames(const Project& project) {
    for (const auto& sheet : project.sheets) {
        sheets.reserve(sheet->name);
        for (const Frame& frame : sheet->frames) {
            frames.reserve(frame.name);
        }
    }
    for (const auto& clip : project.clips) {
        playables.reserve(clip->name);
    }
    for (const auto& animation : project.animations) {
        playables.reserve(animation->name);
    }
}

QString ProjectNames::takeFrameName(const QString& given, const QString& sheet, std::size_t index,
                                    std::size_t count) {
    if (!given.isEmpty()) {
        return frames.take(given);
    }
    return count == 1 ? frames.take(sheet) : frames.takeNumbered(sheet, index);
}

void requireWithinLimits(const Project& project, const QString& path) {
    std::size_t frames = 0;
    for (const auto& sheet : project.sheets) {
        frames += sheet->frames.size();
    }
    std::size_t steps = 0;
    for (const auto& clip : project.clips) {
        steps += clip->steps.size();
    }
    if (frames > limits::kFrames || steps > limits::kSteps) {
        throw Error(path,
                    CoreText::tr("with it the project would have %1 frames and %2 steps, past "
                                 "the limit of %3 and %4")
                        .arg(frames)
                        .arg(steps)
                        .arg(limits::kFrames)
                        .arg(limits::kSteps));
    }
}

} // namespace ks::art
