#include "editing/selection.h"

#include "project/edits/folder_edits.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"

#include <algorithm>
#include <utility>

#include <QHash>

namespace ks {
namespace {

using Focus = Selection::Focus;

bool holdsSomething(const Selection& selection, Focus focus) {
    switch (focus) {
    case Focus::None:
        break;
    case Focus::Sheet:
        return selection.sheet != kNoId;
    case Focus::Frames:
        return !selection.frames.empty();
    case Focus::Subject:
        return selection.subject != kNoId;
    case Focus::Steps:
        return !selection.steps.empty();
    case Focus::Nodes:
        return !selection.nodes.empty();
    case Focus::Socket:
        return !selection.socket.isEmpty();
    case Focus::Hitbox:
        return !selection.hitbox.isEmpty();
    case Focus::Waypoint:
        return selection.waypoint >= 0;
    case Focus::Key:
        return !selection.keys.empty();
    }
    return true;
}

/// Focuses `focus`, or the nearest thing around it if nothing of that kind is picked.
Selection& focusOn(Selection& selection, Focus focus) {
    const bool onSheet = focus == Focus::Frames || focus == Focus::Sheet;
    const Focus around = onSheet ? Focus::Sheet : focus;
    for (const Focus candidate : {focus, around, Focus::Nodes, Focus::Steps, Focus::Subject,
                                  Focus::Frames, Focus::Sheet, Focus::None}) {
        if (holdsSomething(selection, candidate)) {
            selection.focus = candidate;
            break;
        }
    }
    return selection;
}

/// Keeps the first of each id that `existing` holds.
void keepExisting(std::vector<Id>& ids, QSet<Id> existing) {
    std::erase_if(ids, [&](Id id) { return !existing.remove(id); });
}

void pruneFrames(Selection& selection, const Project& project) {
    if (!findSheet(project, selection.sheet)) {
        selection.sheet = kNoId;
    }
    if (selection.frames.empty()) {
        return;
    }
    const QSet<Id> picked(selection.frames.begin(), selection.frames.end());
    QSet<Id> existing;
    for (const auto& sheet : project.sheets) {
        for (const Frame& frame : sheet->frames) {
            if (picked.contains(frame.id)) {
                existing.insert(frame.id);
            }
        }
    }
    keepExisting(selection.frames, std::move(existing));
}

void pruneNodes(Selection& selection, const Animation* animation) {
    const Id owner = selection.node();
    // Only the picked ones are gathered, because this runs at each move of a drag.
    QHash<Id, const Node*> picked;
    for (const Id id : selection.nodes) {
        picked.insert(id, nullptr);
    }
    if (animation && !picked.isEmpty()) {
        forEachNode(animation->root, [&](const Node& node) {
            if (const auto found = picked.find(node.id); found != picked.end()) {
                *found = &node;
            }
        });
    }
    picked.removeIf([](const auto& entry) { return entry.value() == nullptr; });
    keepExisting(selection.nodes, {picked.keyBegin(), picked.keyEnd()});
    const auto dataOf = [&](Id id) {
        return picked.contains(id) ? &picked.value(id)->data : nullptr;
    };
    const auto* path = std::get_if<PathNode>(dataOf(owner));
    if (!path || selection.waypoint >= std::ssize(path->waypoints)) {
        selection.waypoint = -1;
    }
    std::erase_if(selection.keys, [&](const KeyRef& key) {
        const auto* tween = std::get_if<TweenNode>(dataOf(key.node));
        return !tween || key.index < 0 || key.index >= std::ssize(tween->keys);
    });
    if (!selection.keys.empty() && selection.keys.back().node != selection.node()) {
        selection.pickKeys(selection.keys);
    }
}

void pruneHosts(Selection& selection, const Project& project) {
    Id child = selection.subject;
    for (auto host = selection.hosts.rbegin(); host != selection.hosts.rend(); ++host) {
        const Node* attach = findNode(project, host->attach);
        if (!attach || linkOf(*attach) != child || !findAnimation(project, host->animation)) {
            selection.hosts.erase(selection.hosts.begin(), host.base());
            return;
        }
        child = host->animation;
    }
}

void pruneItems(Selection& selection, const Project& project) {
    if (selection.items.empty()) {
        return;
    }
    QSet<Id> existing;
    for (const auto& [id, name] : namesOfItems(project, selection.items)) {
        existing.insert(id);
        if (!isInFolder(name, selection.folder)) {
            selection.folder.clear();
        }
    }
    keepExisting(selection.items, std::move(existing));
    selection.pickItems(selection.items, selection.folder);
}

std::vector<Id> framesOfItems(const std::vector<Id>& items, const Project& project) {
    const Project part = partOf({.sheets = project.sheets, .clips = project.clips}, items);
    std::vector<Id> frames;
    for (const auto& sheet : part.sheets) {
        std::ranges::transform(sheet->frames, std::back_inserter(frames), &Frame::id);
    }
    return frames;
}

} // namespace

Selection& Selection::pickSheet(Id id) {
    sheet = id;
    frames.clear();
    pickItems({});
    return focusOn(*this, Focus::Sheet);
}

Selection& Selection::pickFrames(Id sheetId, std::vector<Id> ids) {
    sheet = sheetId;
    frames = std::move(ids);
    if (!frames.empty()) {
        steps.clear();
        pickItems({});
    }
    return focusOn(*this, Focus::Frames);
}

Selection& Selection::open(Id id) {
    if (std::exchange(subject, id) != id) {
        hosts.clear();
    }
    steps.clear();
    state = -1;
    bridge = -1;
    pickNodes({});
    pickItems({});
    return focusOn(*this, Focus::Subject);
}

Selection& Selection::openInPlace(Id attach, Id plays) {
    std::vector<Host> way = hosts;
    way.push_back({subject, attach});
    open(plays).hosts = std::move(way);
    return *this;
}

Selection& Selection::openHost() {
    std::vector<Host> way = hosts;
    const Host host = way.back();
    way.pop_back();
    open(host.animation).hosts = std::move(way);
    return pickNodes({host.attach});
}

Selection& Selection::pickItems(std::vector<Id> ids, const QString& asFolder) {
    items = ids.size() > 1 || !asFolder.isEmpty() ? std::move(ids) : std::vector<Id>();
    folder = items.empty() ? QString() : asFolder;
    return *this;
}

Selection& Selection::pickInLibrary(const Project& project, const std::vector<Id>& ids,
                                    const QString& asFolder) {
    if (ids.empty()) {
        return *this;
    }
    return (findSheet(project, ids.front()) ? pickSheet(ids.front()) : open(ids.front()))
        .pickItems(ids, asFolder);
}

Selection& Selection::pickSteps(std::vector<int> indices) {
    std::ranges::sort(indices);
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    steps = std::move(indices);
    if (!steps.empty()) {
        pickItems({});
    }
    return focusOn(*this, Focus::Steps);
}

Selection& Selection::pickNodes(std::vector<Id> ids) {
    nodes = std::move(ids);
    if (!nodes.empty()) {
        pickItems({});
    }
    waypoint = -1;
    keys.clear();
    return focusOn(*this, Focus::Nodes);
}

Selection& Selection::pickSocket(const QString& name) {
    socket = name;
    return focusOn(*this, Focus::Socket);
}

Selection& Selection::pickHitbox(const QString& name) {
    hitbox = name;
    return focusOn(*this, Focus::Hitbox);
}

Selection& Selection::pickWaypoint(Id pathNode, int index) {
    pickNodes({pathNode});
    waypoint = index;
    return focusOn(*this, Focus::Waypoint);
}

Selection& Selection::pickKeys(std::vector<KeyRef> picked) {
    std::vector<Id> tweens;
    QSet<Id> seen;
    std::for_each(picked.rbegin(), picked.rend(), [&](const KeyRef& key) {
        if (!seen.contains(key.node)) {
            seen.insert(tweens.emplace_back(key.node));
        }
    });
    pickNodes({tweens.rbegin(), tweens.rend()});
    keys = std::move(picked);
    return focusOn(*this, Focus::Key);
}

Selection& Selection::pickState(int index) {
    open(subject).state = index;
    return *this;
}

Selection& Selection::pickBridge(int index) {
    open(subject).bridge = index;
    return *this;
}

Selection pruned(Selection selection, const Project& project) {
    pruneFrames(selection, project);
    const Playable subject = playableOf(project, selection.subject);
    const Clip* clip = subject.clip;
    const Animation* animation = subject.animation;
    selection.subject = subject.id;
    std::erase_if(selection.steps,
                  [&](int step) { return !clip || step < 0 || step >= std::ssize(clip->steps); });
    const Character* character = subject.character;
    if (!character || selection.state >= std::ssize(character->states)) {
        selection.state = -1;
    }
    if (!character || selection.bridge >= std::ssize(character->bridges)) {
        selection.bridge = -1;
    }
    pruneNodes(selection, animation);
    pruneHosts(selection, project);
    pruneItems(selection, project);
    return focusOn(selection, selection.focus);
}

std::vector<Id> targetFrames(const Selection& selection, const Project& project) {
    if (!selection.items.empty()) {
        return framesOfItems(selection.items, project);
    }
    if (selection.focus == Focus::Sheet) {
        const Sheet* sheet = findSheet(project, selection.sheet);
        return sheet ? frameIds(*sheet) : std::vector<Id>();
    }
    const Clip* clip = findClip(project, selection.subject);
    if (clip && selection.focus == Focus::Subject) {
        return frameIds(*clip);
    }
    if (!clip || selection.steps.empty() || selection.focus == Focus::Frames) {
        return selection.frames;
    }
    Clip picked;
    for (const int step : selection.steps) {
        if (step >= 0 && step < std::ssize(clip->steps)) {
            picked.steps.push_back(clip->steps[step]);
        }
    }
    return frameIds(picked);
}

} // namespace ks
