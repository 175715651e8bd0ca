#include "widgets/inspector/picked.h"

#include "project/lookup.h"

namespace ks {
namespace {

using Focus = Selection::Focus;

bool isOnMark(const Selection& selection) {
    return selection.focus == Focus::Socket || selection.focus == Focus::Hitbox;
}

Focus scopeOf(const Selection& selection, Focus before) {
    if (selection.focus == Focus::Waypoint || selection.focus == Focus::Key) {
        return Focus::Nodes;
    }
    if (!isOnMark(selection)) {
        return selection.focus;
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
                           (picked.scope == Focus::Subject && picked.clip != nullptr);
    return hasFrames ? targetFrames(around, picked.project) : std::vector<Id>();
}

void pickFrames(Picked& picked, Id shownFrame) {
    const FrameIndex index(picked.project);
    const auto find = [&index](const std::vector<Id>& ids) {
        std::vector<const Frame*> frames;
        for (const Id id : ids) {
            if (const Frame* frame = index.frame(id)) {
                frames.push_back(frame);
            }
        }
        return frames;
    };
    picked.frames = find(scopeFrames(picked));
    // A socket that stays picked while stepping is the one on the canvas.
    const bool followsPlayhead =
        picked.scope == Focus::Subject || (isOnMark(picked.selection) && picked.frames.size() <= 1);
    if (picked.scope != Focus::Sheet) {
        picked.marked = followsPlayhead && shownFrame != kNoId ? find({shownFrame}) : picked.frames;
    }
    if (picked.marked.empty()) {
        return;
    }
    const bool inClip = picked.clip != nullptr && picked.scope != Focus::Frames;
    picked.family = find(inClip ? frameIds(*picked.clip)
                                : frameIds(*index.entry(picked.marked.front()->id).sheet));
}

} // namespace

Picked pick(const Project& project, const Selection& selection, Id shownFrame, Focus scopeBefore) {
    Picked picked{project, selection, scopeOf(selection, scopeBefore)};
    picked.sheet = findSheet(picked.project, selection.sheet);
    picked.clip = findClip(picked.project, selection.subject);
    picked.animation = findAnimation(picked.project, selection.subject);
    if (picked.scope == Focus::Nodes && picked.animation != nullptr) {
        for (const Id id : selection.nodes) {
            if (const Node* node = findNode(picked.animation->root, id)) {
                picked.nodes.push_back(node);
            }
        }
    } else if (picked.animation == nullptr || picked.scope != Focus::Subject ||
               isOnMark(selection)) {
        pickFrames(picked, shownFrame);
    }
    return picked;
}

std::vector<Id> idsOf(const std::vector<const Frame*>& frames) {
    std::vector<Id> ids;
    ids.reserve(frames.size());
    for (const Frame* frame : frames) {
        ids.push_back(frame->id);
    }
    return ids;
}

} // namespace ks
