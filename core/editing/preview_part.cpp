#include "editing/preview_part.h"

#include "project/lookup.h"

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

} // namespace ks
