#pragma once

#include "project/queries/links.h"
#include "project/queries/playable.h"
#include "project/support/free_names.h"

#include <QSet>

#include <functional>
#include <unordered_map>

namespace ks {

// Each find gives null if there is no such thing. Pointers last until the project changes.

const Sheet* findSheet(const Project& project, Id id);
const Clip* findClip(const Project& project, Id id);
const Animation* findAnimation(const Project& project, Id id);
const Character* findCharacter(const Project& project, Id id);
const Skin* findSkin(const Project& project, Id id);
/// Searches every sheet; for many frames use a FrameIndex.
const Frame* findFrame(const Project& project, Id id);
const Sheet* findSheetOfFrame(const Project& project, Id frame);
const Node* findNode(const Node& root, Id id);
const Node* findNode(const Project& project, Id id);
const Node* findParentNode(const Node& root, Id child);
const Animation* findAnimationOfNode(const Project& project, Id node);
const Socket* findSocket(const Frame& frame, const QString& name);
const Hitbox* findHitbox(const Frame& frame, const QString& name);

// Each edit unshares the thing and throws Error if there is none. Do not keep the reference across
// a copy of the project, or while adding to the list that holds it.

Sheet& editSheet(Project& project, Id id);
Clip& editClip(Project& project, Id id);
Animation& editAnimation(Project& project, Id id);
Character& editCharacter(Project& project, Id id);
Skin& editSkin(Project& project, Id id);
Frame& editFrame(Project& project, Id id);
Node& editNode(Project& project, Id id);
/// The settings of a node, which must be of that kind.
template <class Kind>
Kind& editNodeAs(Project& project, Id id) {
    return std::get<Kind>(editNode(project, id).data);
}
/// Changes each of the frames once, in the project's order, in one pass over the sheets.
void editFrames(Project& project, const std::vector<Id>& frames,
                const std::function<void(Frame&)>& change);

/// The kind as the manual spells it, such as "Path". It is not translated.
QString kindName(const NodeData& data);

/// The name of a sheet, frame, skin or anything that plays; empty if there is none.
QString nameOf(const Project& project, Id id);
/// Hands out names that no clip, animation or character has.
FreeNames freePlayableNames(const Project& project);
/// One such name.
QString uniqueName(const Project& project, const QString& wanted);

std::vector<Id> frameIds(const Sheet& sheet);
std::vector<Id> missingFrameIds(const Sheet& sheet);
/// The frames that a clip shows in any facing, each once, in order of their first step.
std::vector<Id> frameIds(const Clip& clip);
/// The frames that any of its clips shows.
QSet<Id> framesInClips(const Project& project);
/// The names in use on any frame or step, each once, in natural order.
QStringList socketNames(const Project& project);
QStringList hitboxNames(const Project& project);
QStringList eventNames(const Project& project);

/// Finds any number of frames in constant time each. Valid until the project changes.
class FrameIndex {
public:
    struct Entry {
        const Sheet* sheet = nullptr;
        const Frame* frame = nullptr;
        /// The frame's place among all the project's frames, sheet by sheet.
        int index = -1;
    };

    explicit FrameIndex(const Project& project);

    /// An entry of nulls if there is no such frame.
    Entry entry(Id id) const;
    const Frame* frame(Id id) const { return entry(id).frame; }
    int size() const { return static_cast<int>(m_entries.size()); }

private:
    std::unordered_map<Id, Entry> m_entries;
};

} // namespace ks
