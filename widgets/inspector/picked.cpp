#include "widgets/inspector/picked.h"

#include "editing/faced_frames.h"
#include "project/queries/lookup.h"
#include "project/time/time_text.h"

namespace ks {
namespace {

using Focus = Selection::Focus;

Focus scopeOf(const Selection& selection, Focus before) {
    if (selection.focus == Focus::Waypoint || selection.focus == Focus::Key) {
        return Focus::Nodes;
    }
    if (!selection.isOnMark()) {
        return selection.focus;
    }
    if (!selection.items.empty()) {
        return before;
    }
    if (!selection.frames.empty() && (before == Focus::Frames || selection.subject == kNoId)) {
        return Focus::Frames;
    }
    if (!selection.steps.empty()) {
        return Focus::Steps;
    }
    return selection.subject != kNoId ? Focus::Subject : Focus::None;
}

std::vector<Id> scopeFrames(const Picked& picked) {
    Selection around = picked.selection;
    around.focus = picked.scope;
    const bool hasFrames = picked.scope == Focus::Sheet || picked.scope == Focus::Frames ||
                           picked.scope == Focus::Steps ||
                           (picked.scope == Focus::Subject && !picked.clips.empty());
    return hasFrames ? targetFramesFacing(around, picked.project, picked.facing)
                     : std::vector<Id>();
}

/// In the order of `ids`. An index of every frame would cost more than this one pass.
std::vector<const Frame*> framesAmong(const Project& project, const std::vector<Id>& ids) {
    QHash<Id, const Frame*> found;
    found.reserve(std::ssize(ids));
    for (const Id id : ids) {
        found.insert(id, nullptr);
    }
    for (const auto& sheet : project.sheets) {
        for (const Frame& frame : sheet->frames) {
            if (const auto wanted = found.find(frame.id); wanted != found.end()) {
                *wanted = &frame;
            }
        }
    }
    std::vector<const Frame*> frames;
    for (const Id id : ids) {
        if (const Frame* frame = found.value(id)) {
            frames.push_back(frame);
        }
    }
    return frames;
}

void pickFrames(Picked& picked, Id shownFrame) {
    const auto find = [&picked](const std::vector<Id>& ids) {
        return framesAmong(picked.project, ids);
    };
    picked.frames = find(scopeFrames(picked));
    if (picked.isMany()) {
        picked.marked = picked.family = picked.frames;
        return;
    }
    // A socket that stays picked while stepping is the one on the canvas.
    const bool followsPlayhead = picked.scope == Focus::Subject ||
                                 (picked.selection.isOnMark() && picked.frames.size() <= 1);
    if (picked.scope != Focus::Sheet) {
        picked.marked = followsPlayhead && shownFrame != kNoId ? find({shownFrame}) : picked.frames;
    }
    if (picked.marked.empty()) {
        return;
    }
    const bool inClip = picked.clip != nullptr && picked.scope != Focus::Frames;
    picked.family =
        find(inClip ? framesFacing(*picked.clip, picked.facing)
                    : frameIds(*findSheetOfFrame(picked.project, picked.marked.front()->id)));
}

template <class Thing>
std::vector<const Thing*> thingsAmong(const std::vector<Shared<Thing>>& things,
                                      const QSet<Id>& ids) {
    std::vector<const Thing*> found;
    for (const auto& thing : things) {
        if (ids.contains(thing->id)) {
            found.push_back(thing.get());
        }
    }
    return found;
}

} // namespace

QString Picked::timeText(Ticks time) const {
    return shownTime(time, project.frameRate, countsFrames);
}

Picked pick(const Project& project, const Selection& selection, Id shownFrame, double facing,
            Focus scopeBefore) {
    Picked picked{project, selection, scopeOf(selection, scopeBefore)};
    picked.sheet = findSheet(picked.project, selection.sheet);
    const Playable subject = playableOf(picked.project, selection.subject);
    picked.clip = subject.clip;
    picked.animation = subject.animation;
    picked.character = subject.character;
    picked.facing = facing;
    const QSet<Id> items = picked.isMany()
                               ? QSet<Id>(selection.items.begin(), selection.items.end())
                               : QSet<Id>{selection.sheet, selection.subject};
    picked.sheets = thingsAmong(picked.project.sheets, items);
    picked.clips = thingsAmong(picked.project.clips, items);
    picked.animations = thingsAmong(picked.project.animations, items);
    picked.characters = thingsAmong(picked.project.characters, items);
    if (picked.scope == Focus::Nodes && picked.animation != nullptr) {
        for (const Id id : selection.nodes) {
            if (const Node* node = findNode(picked.animation->root, id)) {
                picked.nodes.push_back(node);
            }
        }
    } else if (picked.isMany() || picked.animation == nullptr || picked.scope != Focus::Subject ||
               selection.isOnMark()) {
        pickFrames(picked, shownFrame);
    }
    return picked;
}

} // namespace ks
