#include "project/queries/lookup.h"

#include "project/model/node_fields.h"
#include "project/support/error.h"
#include "project/support/natural_order.h"
#include "project/support/text.h"

#include <algorithm>
#include <unordered_set>

namespace ks {
namespace {

template <class List>
auto* findShared(List& items, Id id) {
    const auto found =
        std::find_if(items.begin(), items.end(), [id](const auto& item) { return item->id == id; });
    return found == items.end() ? nullptr : &*found;
}

template <class T>
const T* findItem(const std::vector<Shared<T>>& items, Id id) {
    const auto* item = findShared(items, id);
    return item ? item->get() : nullptr;
}

template <class T>
T& editItem(std::vector<Shared<T>>& items, Id id, const QString& missing) {
    auto* item = findShared(items, id);
    if (!item) {
        throw Error(missing);
    }
    return item->edit();
}

template <class T, class Key>
const T* findBy(const std::vector<T>& items, Key T::* member, const Key& key) {
    const auto found = std::ranges::find(items, key, member);
    return found == items.end() ? nullptr : &*found;
}

template <class Mark>
QStringList markNames(const Project& project, std::vector<Mark> Frame::* marks) {
    QSet<QString> names;
    for (const auto& sheet : project.sheets) {
        for (const Frame& frame : sheet->frames) {
            for (const Mark& mark : frame.*marks) {
                names.insert(mark.name);
            }
        }
    }
    return naturalList(names);
}

} // namespace

const Sheet* findSheet(const Project& project, Id id) {
    return findItem(project.sheets, id);
}

const Clip* findClip(const Project& project, Id id) {
    return findItem(project.clips, id);
}

const Animation* findAnimation(const Project& project, Id id) {
    return findItem(project.animations, id);
}

const Character* findCharacter(const Project& project, Id id) {
    return findItem(project.characters, id);
}

const Skin* findSkin(const Project& project, Id id) {
    return findItem(project.skins, id);
}

const Frame* findFrame(const Project& project, Id id) {
    for (const auto& sheet : project.sheets) {
        if (const Frame* frame = findBy(sheet->frames, &Frame::id, id)) {
            return frame;
        }
    }
    return nullptr;
}

const Sheet* findSheetOfFrame(const Project& project, Id frame) {
    for (const auto& sheet : project.sheets) {
        if (findBy(sheet->frames, &Frame::id, frame)) {
            return sheet.get();
        }
    }
    return nullptr;
}

const Node* findNode(const Node& root, Id id) {
    if (root.id == id) {
        return &root;
    }
    for (const Node& child : root.children) {
        if (const Node* found = findNode(child, id)) {
            return found;
        }
    }
    return nullptr;
}

const Node* findNode(const Project& project, Id id) {
    const Animation* animation = findAnimationOfNode(project, id);
    return animation ? findNode(animation->root, id) : nullptr;
}

const Node* findParentNode(const Node& root, Id child) {
    for (const Node& candidate : root.children) {
        if (candidate.id == child) {
            return &root;
        }
        if (const Node* found = findParentNode(candidate, child)) {
            return found;
        }
    }
    return nullptr;
}

const Animation* findAnimationOfNode(const Project& project, Id node) {
    for (const auto& animation : project.animations) {
        if (findNode(animation->root, node)) {
            return animation.get();
        }
    }
    return nullptr;
}

const Socket* findSocket(const Frame& frame, const QString& name) {
    return findBy(frame.sockets, &Socket::name, name);
}

const Hitbox* findHitbox(const Frame& frame, const QString& name) {
    return findBy(frame.hitboxes, &Hitbox::name, name);
}

Sheet& editSheet(Project& project, Id id) {
    return editItem(project.sheets, id, CoreText::tr("That sheet is not in the project."));
}

Clip& editClip(Project& project, Id id) {
    return editItem(project.clips, id, CoreText::tr("That clip is not in the project."));
}

Animation& editAnimation(Project& project, Id id) {
    return editItem(project.animations, id, CoreText::tr("That animation is not in the project."));
}

Character& editCharacter(Project& project, Id id) {
    return editItem(project.characters, id, CoreText::tr("That character is not in the project."));
}

Skin& editSkin(Project& project, Id id) {
    return editItem(project.skins, id, CoreText::tr("That skin is not in the project."));
}

Frame& editFrame(Project& project, Id id) {
    const Sheet* sheet = findSheetOfFrame(project, id);
    if (!sheet) {
        throw Error(CoreText::tr("That frame is not in the project."));
    }
    return *std::ranges::find(editSheet(project, sheet->id).frames, id, &Frame::id);
}

Node& editNode(Project& project, Id id) {
    const Animation* animation = findAnimationOfNode(project, id);
    if (!animation) {
        throw Error(CoreText::tr("That node is not in the project."));
    }
    return const_cast<Node&>(*findNode(editAnimation(project, animation->id).root, id));
}

void editFrames(Project& project, const std::vector<Id>& frames,
                const std::function<void(Frame&)>& change) {
    const std::unordered_set<Id> wanted(frames.begin(), frames.end());
    for (auto& sheet : project.sheets) {
        for (std::size_t i = 0; i < sheet->frames.size(); ++i) {
            if (wanted.contains(sheet->frames[i].id)) {
                change(sheet.edit().frames[i]);
            }
        }
    }
}

QString kindName(const NodeData& data) {
    return std::visit(
        []<class Kind>(const Kind&) { return schema::forEachField<Kind>([](auto&&...) {}); }, data);
}

QString nameOf(const Project& project, Id id) {
    if (const Playable playable = playableOf(project, id)) {
        return playable.name;
    }
    if (const Sheet* sheet = findSheet(project, id)) {
        return sheet->name;
    }
    if (const Skin* skin = findSkin(project, id)) {
        return skin->name;
    }
    const Frame* frame = findFrame(project, id);
    return frame ? frame->name : QString();
}

FreeNames freePlayableNames(const Project& project) {
    FreeNames names;
    for (const Playable& playable : playablesOf(project)) {
        names.reserve(playable.name);
    }
    return names;
}

QString uniqueName(const Project& project, const QString& wanted) {
    return freePlayableNames(project).take(wanted);
}

std::vector<Id> frameIds(const Sheet& sheet) {
    std::vector<Id> ids;
    ids.reserve(sheet.frames.size());
    for (const Frame& frame : sheet.frames) {
        ids.push_back(frame.id);
    }
    return ids;
}

std::vector<Id> missingFrameIds(const Sheet& sheet) {
    std::vector<Id> ids;
    for (const Frame& frame : sheet.frames) {
        if (frame.missing) {
            ids.push_back(frame.id);
        }
    }
    return ids;
}

std::vector<Id> frameIds(const Clip& clip) {
    std::vector<Id> ids;
    std::unordered_set<Id> seen;
    for (const Step& step : clip.steps) {
        forEachFrame(step, [&](Id frame) {
            if (seen.insert(frame).second) {
                ids.push_back(frame);
            }
        });
    }
    return ids;
}

QSet<Id> framesInClips(const Project& project) {
    QSet<Id> shown;
    for (const auto& clip : project.clips) {
        for (const Step& step : clip->steps) {
            forEachFrame(step, [&](Id frame) { shown.insert(frame); });
        }
    }
    return shown;
}

QStringList socketNames(const Project& project) {
    return markNames(project, &Frame::sockets);
}

QStringList hitboxNames(const Project& project) {
    return markNames(project, &Frame::hitboxes);
}

QStringList eventNames(const Project& project) {
    QSet<QString> names;
    for (const auto& clip : project.clips) {
        for (const Step& step : clip->steps) {
            for (const QString& event : step.events) {
                names.insert(event);
            }
        }
    }
    return naturalList(names);
}

FrameIndex::FrameIndex(const Project& project) {
    std::size_t count = 0;
    for (const auto& sheet : project.sheets) {
        count += sheet->frames.size();
    }
    m_entries.reserve(count);
    int index = 0;
    for (const auto& sheet : project.sheets) {
        for (const Frame& frame : sheet->frames) {
            m_entries.try_emplace(frame.id, Entry{sheet.get(), &frame, index++});
        }
    }
}

FrameIndex::Entry FrameIndex::entry(Id id) const {
    const auto found = m_entries.find(id);
    return found == m_entries.end() ? Entry{} : found->second;
}

} // namespace ks
