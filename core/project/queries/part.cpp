#include "project/queries/part.h"

#include "project/queries/links.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <span>

namespace ks {
namespace {

/// Calls `visit(name)` for each event that the clip or animation itself reports.
template <class Visit>
void forEachEvent(const Clip* clip, const Animation* animation, Visit visit) {
    for (const Step& step : clip ? std::span(clip->steps) : std::span<const Step>()) {
        std::ranges::for_each(step.events, visit);
    }
    if (animation) {
        forEachNode(animation->root, [&](const Node& node) {
            if (const auto* event = std::get_if<EventNode>(&node.data)) {
                visit(event->name);
            }
        });
    }
}

/// `events` gets the names of the cues that they set off.
QSet<Id> withAllLinked(const Project& project, std::vector<Id> waiting, QSet<QString>& events) {
    QMultiHash<QString, Id> cued;
    for (const Cue& cue : project.cues) {
        cued.insert(cue.event, cue.plays);
    }
    QHash<Id, const Clip*> clips;
    for (const auto& clip :
         std::span(project.clips).first(cued.isEmpty() ? 0 : project.clips.size())) {
        clips.insert(clip->id, clip.get());
    }
    QHash<Id, const Animation*> animations;
    animations.reserve(std::ssize(project.animations));
    for (const auto& animation : project.animations) {
        animations.insert(animation->id, animation.get());
    }
    QSet<Id> reached;
    while (!waiting.empty()) {
        const Id id = waiting.back();
        waiting.pop_back();
        if (reached.contains(id)) {
            continue;
        }
        reached.insert(id);
        const Animation* animation = animations.value(id);
        forEachEvent(clips.value(id), animation, [&](const QString& event) {
            if (cued.contains(event) && !events.contains(event)) {
                events.insert(event);
                std::ranges::copy(cued.values(event), std::back_inserter(waiting));
            }
        });
        if (animation) {
            forEachLink(*animation, [&](Id link) { waiting.push_back(link); });
        }
    }
    return reached;
}

} // namespace

Project partOf(const Project& project, std::vector<Id> items, SheetsTaken sheets) {
    QSet<QString> events;
    QSet<Id> reached = withAllLinked(project, std::move(items), events);
    Project part{.frameRate = project.frameRate,
                 .atlas = project.atlas,
                 .brokenLinks = project.brokenLinks,
                 .nextId = project.nextId};
    std::ranges::copy_if(project.cues, std::back_inserter(part.cues),
                         [&](const Cue& cue) { return events.contains(cue.event); });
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
