#include "editing/preview_part.h"

#include "project/lookup.h"

#include <algorithm>
#include <map>

namespace ks {
namespace {

QSet<Id> withAllLinked(const Project& project, std::vector<Id> waiting) {
    QHash<Id, const Animation*> animations;
    animations.reserve(std::ssize(project.animations));
    for (const auto& animation : project.animations) {
        animations.insert(animation->id, animation.get());
    }
    QSet<Id> reached;
    while (!waiting.empty()) {
        const Id id = waiting.back();
        waiting.pop_back();
        const Animation* animation = reached.contains(id) ? nullptr : animations.value(id);
        reached.insert(id);
        if (animation) {
            waiting.push_back(animation->previewClip);
            forEachNode(animation->root,
                        [&](const Node& node) { waiting.push_back(linkOf(node)); });
        }
    }
    return reached;
}

} // namespace

Project playedPart(const Project& project, std::vector<Id> playables) {
    const QSet<Id> reached = withAllLinked(project, std::move(playables));
    Project part{.frameRate = project.frameRate, .nextId = project.nextId};
    for (const auto& animation : project.animations) {
        if (reached.contains(animation->id)) {
            part.animations.push_back(animation);
        }
    }
    QSet<Id> shown;
    for (const auto& clip : project.clips) {
        if (reached.contains(clip->id)) {
            part.clips.push_back(clip);
            for (const Step& step : clip->steps) {
                shown.insert(step.frame);
            }
        }
    }
    for (const auto& sheet : project.sheets) {
        Sheet used{.id = sheet->id, .name = sheet->name};
        for (const Frame& frame : sheet->frames) {
            if (shown.contains(frame.id)) {
                used.frames.push_back(frame);
            }
        }
        if (!used.frames.empty()) {
            part.sheets.emplace_back(std::move(used));
        }
    }
    return part;
}

void showMissingFrames(Project& project, ArtLibrary& art) {
    // Each size takes a page. Frames of further sizes stay blank.
    constexpr std::size_t kMostSizes = 64;
    std::map<std::pair<int, int>, Sheet> bySize;
    const auto takeIfMissing = [&](const Frame& frame) {
        const std::pair size(frame.rect.width(), frame.rect.height());
        if (!frame.missing || (bySize.size() == kMostSizes && !bySize.contains(size))) {
            return false;
        }
        Frame& shown = bySize[size].frames.emplace_back(frame);
        shown.rect.moveTo(0, 0);
        shown.missing = false;
        return true;
    };
    for (auto& sheet : project.sheets) {
        if (std::ranges::any_of(sheet->frames, &Frame::missing)) {
            std::erase_if(sheet.edit().frames, takeIfMissing);
        }
    }
    for (auto& [size, sheet] : bySize) {
        sheet.id = project.takeId();
        art.insert(sheet.id, {.image = missingFramePicture({size.first, size.second})});
        project.sheets.emplace_back(std::move(sheet));
    }
}

} // namespace ks
