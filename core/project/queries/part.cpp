#include "project/queries/part.h"

#include "project/queries/links.h"

#include <QHash>
#include <QSet>

#include <algorithm>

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
            forEachLink(*animation, [&](Id link) { waiting.push_back(link); });
        }
    }
    return reached;
}

} // namespace

Project partOf(const Project& project, std::vector<Id> items, SheetsTaken sheets) {
    QSet<Id> reached = withAllLinked(project, std::move(items));
    Project part{.frameRate = project.frameRate,
                 .atlas = project.atlas,
                 .brokenLinks = project.brokenLinks,
                 .nextId = project.nextId};
    for (const auto& animation : project.animations) {
        if (reached.contains(animation->id)) {
            part.animations.push_back(animation);
        }
    }
    for (const auto& clip : project.clips) {
        if (reached.contains(clip->id)) {
            part.clips.push_back(clip);
            for (const Step& step : clip->steps) {
                reached.insert(step.frame);
            }
        }
    }
    const auto isShown = [&](const Frame& frame) { return reached.contains(frame.id); };
    for (const auto& sheet : project.sheets) {
        const auto shown = std::ranges::count_if(sheet->frames, isShown);
        if (reached.contains(sheet->id) ||
            (shown > 0 && (sheets == SheetsTaken::Whole || shown == std::ssize(sheet->frames)))) {
            part.sheets.push_back(sheet);
        } else if (shown > 0) {
            Sheet used{.id = sheet->id, .name = sheet->name, .paths = sheet->paths};
            std::ranges::copy_if(sheet->frames, std::back_inserter(used.frames), isShown);
            part.sheets.emplace_back(std::move(used));
        }
    }
    return part;
}

} // namespace ks
