#include "project/queries/part.h"

#include "project/queries/links.h"
#include "project/queries/skins.h"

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

/// Gives the part the skins that concern its sheets, each with only the art for those.
void addSkins(const Project& project, Project& part) {
    QSet<Id> sheets;
    for (const auto& sheet : part.sheets) {
        sheets.insert(sheet->id);
    }
    for (const auto& skin : project.skins) {
        Skin kept = *skin;
        std::erase_if(kept.art, [&](const SkinArt& art) { return !sheets.contains(art.sheet); });
        // The part may lack the sheets that say which others the colours are meant for.
        if (kept.art.size() < skin->art.size() && skin->slot == kBodySlot &&
            !skin->colors.empty()) {
            for (const Sheet* sheet : sheetsMeantFor(project, *skin)) {
                if (sheets.contains(sheet->id) && !findSkinArt(kept, sheet->id)) {
                    kept.art.push_back({.sheet = sheet->id});
                }
            }
        }
        if (!kept.art.empty() || skin->art.empty()) {
            part.skins.emplace_back(std::move(kept));
        }
    }
    part.slotOrder = part.skins.empty() ? QStringList() : slotsOf(project);
}

} // namespace

Project partOf(const Project& project, std::vector<Id> items, SheetsTaken sheets) {
    for (const auto& character : project.characters) {
        if (std::ranges::find(items, character->id) != items.end()) {
            forEachLink(*character, [&](Id link) { items.push_back(link); });
        }
    }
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
    std::ranges::copy_if(project.characters, std::back_inserter(part.characters),
                         [&](const auto& character) { return reached.contains(character->id); });
    for (const auto& clip : project.clips) {
        if (reached.contains(clip->id)) {
            part.clips.push_back(clip);
            for (const Step& step : clip->steps) {
                forEachFrame(step, [&](Id frame) { reached.insert(frame); });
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
    addSkins(project, part);
    return part;
}

} // namespace ks
