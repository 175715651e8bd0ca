#pragma once

#include "project/model/playable_kind.h"
#include "project/model/project.h"

namespace ks {

/// Something of a project that can be played, or nothing. It lasts until the project changes.
struct Playable {
    PlayableKind kind = PlayableKind::Nothing;
    Id id = kNoId;
    QString name;
    /// Only the one for its kind is set.
    const Clip* clip = nullptr;
    const Animation* animation = nullptr;
    const Character* character = nullptr;

    explicit operator bool() const { return kind != PlayableKind::Nothing; }
};

/// In the order of a pack: the clips, the animations and then the characters.
std::vector<Playable> playablesOf(const Project& project, Playables taken = Playables::All);
Playable playableOf(const Project& project, Id id);
/// The one with this name, or kNoId.
Id findPlayable(const Project& project, const QString& name);
/// `wanted` if it can be played, or else the first animation, the first clip or kNoId.
Id playableOrFirst(const Project& project, Id wanted);

} // namespace ks
