#include "project/queries/playable.h"

#include "project/queries/lookup.h"

#include <algorithm>

namespace ks {
namespace {

Playable asPlayable(const Clip& clip) {
    return {PlayableKind::Clip, clip.id, clip.name, &clip};
}

Playable asPlayable(const Animation& animation) {
    return {PlayableKind::Animation, animation.id, animation.name, nullptr, &animation};
}

Playable asPlayable(const Character& character) {
    return {PlayableKind::Character, character.id, character.name, nullptr, nullptr, &character};
}

} // namespace

std::vector<Playable> playablesOf(const Project& project, Playables taken) {
    std::vector<Playable> playables;
    const auto add = [&](const auto& item) {
        if (Playable playable = asPlayable(*item); isAmong(playable.kind, taken)) {
            playables.push_back(std::move(playable));
        }
    };
    std::ranges::for_each(project.clips, add);
    std::ranges::for_each(project.animations, add);
    std::ranges::for_each(project.characters, add);
    return playables;
}

Playable playableOf(const Project& project, Id id) {
    if (const Clip* clip = findClip(project, id)) {
        return asPlayable(*clip);
    }
    if (const Character* character = findCharacter(project, id)) {
        return asPlayable(*character);
    }
    const Animation* animation = findAnimation(project, id);
    return animation ? asPlayable(*animation) : Playable{};
}

Id findPlayable(const Project& project, const QString& name) {
    const std::vector<Playable> playables = playablesOf(project);
    const auto found = std::ranges::find(playables, name, &Playable::name);
    return found == playables.end() ? kNoId : found->id;
}

Id playableOrFirst(const Project& project, Id wanted) {
    if (playableOf(project, wanted)) {
        return wanted;
    }
    if (!project.animations.empty()) {
        return project.animations.front()->id;
    }
    return project.clips.empty() ? kNoId : project.clips.front()->id;
}

} // namespace ks
