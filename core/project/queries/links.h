#pragma once

#include "project/model/playable_kind.h"
#include "project/model/project.h"

#include <QVarLengthArray>

#include <functional>
#include <optional>

namespace ks {

struct NodeLink {
    /// May be kNoId, or name nothing.
    Id id = kNoId;
    Playables accepts = Playables::Linkable;
};

/// What the node itself refers to, such as the clip of a Clip node.
QVarLengthArray<NodeLink, 1> linksOf(const NodeData& data);
inline bool isLink(const NodeData& data) {
    return !linksOf(data).isEmpty();
}
/// The id of its first link, or kNoId.
Id linkOf(const Node& node);

/// Visits the id that each link holds, which may be kNoId.
void forEachLink(const Animation& animation, const std::function<void(Id)>& visit);
void forEachLink(const Character& character, const std::function<void(Id)>& visit);
/// Those of all its animations, characters and cues.
void forEachLink(const Project& project, const std::function<void(Id)>& visit);
/// Visits each link, to point it elsewhere.
void changeLinks(Animation& animation, const std::function<void(Id&)>& change);
void changeLinks(Character& character, const std::function<void(Id&)>& change);

/// What the project's file called the thing that a broken link stands in for.
std::optional<QString> nameOfBrokenLink(const Project& project, Id link);
/// Points each broken link at the thing that has been given its name since, as opening the saved
/// project would.
void mendBrokenLinks(Project& project);

} // namespace ks
