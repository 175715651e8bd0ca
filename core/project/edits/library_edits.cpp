#include "project/edits/library_edits.h"

#include "project/edits/cast_deletion.h"
#include "project/edits/cue_edits.h"
#include "project/edits/folder_edits.h"
#include "project/edits/frame_edits.h"
#include "project/edits/frame_support.h"
#include "project/queries/lookup.h"
#include "project/queries/step_frames.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "runtime/limits.h"

#include <algorithm>
#include <utility>

namespace ks {
namespace {

template <class T>
auto placeOf(std::vector<Shared<T>>& items, Id id) {
    return std::ranges::find_if(items, [id](const auto& item) { return item->id == id; });
}

template <class T>
T& insertCopy(Project& project, std::vector<Shared<T>>& items, Id id) {
    const auto place = placeOf(items, id);
    T copy = **place;
    copy.id = project.takeId();
    copy.name = uniqueName(project, copy.name);
    return items.insert(place + 1, std::move(copy))->edit();
}

Id duplicateFrame(Project& project, Id id) {
    Frame copy = editFrame(project, id);
    copy.id = project.takeId();
    copy.name = freeFrameNames(project).take(copy.name);
    Sheet& sheet = editSheet(project, findSheetOfFrame(project, id)->id);
    sheet.slicing.mode = Slicing::Mode::Manual;
    return sheet.frames.insert(std::ranges::find(sheet.frames, id, &Frame::id) + 1, copy)->id;
}

template <class T>
void moveWithin(std::vector<Shared<T>>& items, Id id, int index) {
    if (const auto place = placeOf(items, id); place != items.end()) {
        const Shared<T> item = std::move(*place);
        items.erase(place);
        items.insert(items.begin() + std::clamp(index, 0, static_cast<int>(items.size())), item);
    }
}

/// The items, with the frames and imported clips that go with their sheets.
QSet<Id> withDependants(const Project& project, const std::vector<Id>& items) {
    QSet<Id> doomed(items.begin(), items.end());
    doomed.remove(kNoId);
    for (const auto& sheet : project.sheets) {
        if (doomed.contains(sheet->id)) {
            for (const Frame& frame : sheet->frames) {
                doomed.insert(frame.id);
            }
        }
    }
    for (const auto& clip : project.clips) {
        if (doomed.contains(clip->sourceSheet) &&
            std::ranges::all_of(frameIds(*clip),
                                [&](Id frame) { return doomed.contains(frame); })) {
            doomed.insert(clip->id);
        }
    }
    return doomed;
}

/// `User` is an Animation or a Character.
template <class User>
bool linksToAny(const User& user, const QSet<Id>& items) {
    bool links = false;
    forEachLink(user, [&](Id link) { links = links || items.contains(link); });
    return links;
}

/// An Emit stays as long as it has anything else to show.
void deleteNodesPlaying(Node& root, const QSet<Id>& items) {
    const auto isItem = [&](Id link) { return items.contains(link); };
    const auto isDoomed = [&](const Node& node) {
        const auto* emitter = std::get_if<EmitNode>(&node.data);
        return isItem(linkOf(node)) && (!emitter || (emitter->shows != PieceArt::Afterimage &&
                                                     std::ranges::all_of(emitter->plays, isItem)));
    };
    if (isDoomed(root)) {
        root = {root.id};
    }
    forEachNode(root, [&](Node& node) {
        std::erase_if(node.children, isDoomed);
        if (auto* emitter = std::get_if<EmitNode>(&node.data)) {
            std::erase_if(emitter->plays, isItem);
        }
    });
}

bool hasAnyEvent(const Animation& animation, const QSet<QString>& events) {
    bool has = false;
    forEachNode(animation.root, [&](const Node& node) {
        const auto* event = std::get_if<EventNode>(&node.data);
        has = has || (event && events.contains(event->name));
    });
    return has;
}

} // namespace

Id addAnimation(Project& project, const QString& name, Id clip) {
    if (findCharacter(project, clip)) {
        throw Error(CoreText::tr(
            "An animation cannot play a character. Open one of the character's clips instead."));
    }
    Animation animation;
    animation.name = uniqueName(project, name.isEmpty() ? "animation" : cleanName(name));
    animation.id = project.takeId();
    animation.root.id = project.takeId();
    if (clip != kNoId) {
        animation.root.children.push_back({project.takeId(), ClipNode{clip}});
    }
    return project.animations.emplace_back(std::move(animation))->id;
}

QString cleanName(const QString& name) {
    QString clean = QString(name).remove(QChar::Null).trimmed();
    if (clean.isEmpty()) {
        throw Error(CoreText::tr("A name cannot be empty."));
    }
    if (clean.toUtf8().size() > limits::kNameBytes) {
        throw Error(
            CoreText::tr("A name can be at most %Ln bytes long.", nullptr, limits::kNameBytes));
    }
    return clean;
}

void renameItem(Project& project, Id item, const QString& name) {
    const QString clean = cleanName(name);
    if (clean == nameOf(project, item)) {
        return;
    }
    if (findSheet(project, item)) {
        editSheet(project, item).name = clean;
    } else if (findFrame(project, item)) {
        if (freeFrameNames(project).isTaken(clean)) {
            throw Error(CoreText::tr("Another frame is already named \"%1\".").arg(clean));
        }
        editFrame(project, item).name = clean;
    } else if (findCharacter(project, findPlayable(project, clean))) {
        throw Error(CoreText::tr("A character is already named \"%1\".").arg(clean));
    } else if (findPlayable(project, clean) != kNoId) {
        throw Error(CoreText::tr("Another clip or animation is already named \"%1\".").arg(clean));
    } else if (playableOf(project, item).kind == PlayableKind::Clip) {
        editClip(project, item).name = clean;
    } else if (findCharacter(project, item)) {
        editCharacter(project, item).name = clean;
    } else {
        editAnimation(project, item).name = clean;
    }
}

Id duplicateItem(Project& project, Id item) {
    switch (playableOf(project, item).kind) {
    case PlayableKind::Clip: {
        Clip& copy = insertCopy(project, project.clips, item);
        // Only the original follows its tag in the art.
        unlinkFromArt(copy);
        return copy.id;
    }
    case PlayableKind::Animation: {
        Animation& copy = insertCopy(project, project.animations, item);
        forEachNode(copy.root, [&](Node& node) { node.id = project.takeId(); });
        return copy.id;
    }
    case PlayableKind::Character:
        return insertCopy(project, project.characters, item).id;
    case PlayableKind::Nothing:
        break;
    }
    if (findSheet(project, item)) {
        throw Error(CoreText::tr("A sheet cannot be duplicated. Import its art again instead."));
    }
    return duplicateFrame(project, item);
}

void moveItem(Project& project, Id item, int index) {
    moveWithin(project.sheets, item, index);
    moveWithin(project.clips, item, index);
    moveWithin(project.animations, item, index);
    moveWithin(project.characters, item, index);
}

std::vector<Id> usersOf(const Project& project, const std::vector<Id>& items) {
    const QSet<Id> doomed = withDependants(project, items);
    QSet<QString> cued;
    for (const Cue& cue : project.cues) {
        if (doomed.contains(cue.plays)) {
            cued.insert(cue.event);
        }
    }
    const auto isCued = [&](const QString& event) { return cued.contains(event); };
    std::vector<Id> users;
    for (const auto& clip : project.clips) {
        if (std::ranges::any_of(clip->steps, [&](const Step& step) {
                return showsAnyOf(step, doomed) || std::ranges::any_of(step.events, isCued);
            })) {
            users.push_back(clip->id);
        }
    }
    for (const auto& animation : project.animations) {
        if (linksToAny(*animation, doomed) || (!cued.isEmpty() && hasAnyEvent(*animation, cued))) {
            users.push_back(animation->id);
        }
    }
    for (const auto& character : project.characters) {
        if (linksToAny(*character, doomed)) {
            users.push_back(character->id);
        }
    }
    const QSet<Id> named(items.begin(), items.end());
    std::erase_if(users, [&](Id user) { return named.contains(user); });
    return users;
}

void deleteItems(Project& project, const std::vector<Id>& items) {
    const QSet<Id> doomed = withDependants(project, items);
    const auto isDoomed = [&](const auto& item) { return doomed.contains(item->id); };
    QStringList art;
    for (const auto& sheet : project.sheets) {
        art += isDoomed(sheet) ? sheet->paths : QStringList();
    }
    skipFiles(project, art);
    std::erase_if(project.sheets, isDoomed);
    std::erase_if(project.clips, isDoomed);
    std::erase_if(project.animations, isDoomed);
    std::erase_if(project.characters, isDoomed);
    deleteStatesPlaying(project, doomed);
    deleteSkinArtFor(project, doomed);
    deleteFrames(project, {doomed.begin(), doomed.end()});
    for (auto& clip : project.clips) {
        if (doomed.contains(clip->sourceSheet)) {
            unlinkFromArt(clip.edit());
        }
    }
    for (auto& animation : project.animations) {
        if (linksToAny(*animation, doomed)) {
            deleteNodesPlaying(animation.edit().root, doomed);
        }
        if (doomed.contains(animation->previewClip)) {
            animation.edit().previewClip = kNoId;
        }
    }
    dropFromCues(project, [&](Id plays) { return doomed.contains(plays); });
    std::erase_if(project.exportTargets, [&](const ExportTarget& target) {
        return target.render && doomed.contains(target.render->subject);
    });
    dropFromTargets(project, [&](ExportTarget& target) {
        for (std::vector<Id>* ids : {&target.items, &target.baked}) {
            std::erase_if(*ids, [&](Id id) { return doomed.contains(id); });
        }
    });
}

void dropFromTargets(Project& project, const std::function<void(ExportTarget&)>& drop) {
    for (const ExportTarget& old : std::exchange(project.exportTargets, {})) {
        ExportTarget target = old;
        drop(target);
        target.bake = target.bake && target.baked.empty() == old.baked.empty();
        if (target.isPart() == old.isPart()) {
            project.exportTargets.push_back(std::move(target));
        }
    }
}

} // namespace ks
