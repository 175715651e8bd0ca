#include "project/edits/character_edits.h"

#include "project/edits/library_edits.h"
#include "project/edits/node_edits.h"
#include "project/edits/state_guesses.h"
#include "project/queries/character_signals.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/support/free_names.h"
#include "project/support/text.h"
#include "project/time/clip_time.h"
#include "runtime/limits.h"

#include <algorithm>
#include <map>

namespace ks {
namespace {

std::vector<Playable> linkablesAmong(const Project& project, const std::vector<Id>& items) {
    const QSet<Id> wanted(items.begin(), items.end());
    std::vector<Playable> found = playablesOf(project, Playables::Linkable);
    std::erase_if(found, [&](const Playable& each) { return !wanted.contains(each.id); });
    return found;
}

QStringList namesOfPlayables(const std::vector<Playable>& playables) {
    QStringList names;
    std::ranges::transform(playables, std::back_inserter(names), &Playable::name);
    return names;
}

bool hasRole(const std::vector<ClipMeaning>& meanings, ClipRole role) {
    return std::ranges::count(meanings, role, &ClipMeaning::role) > 0;
}

/// The clips of each character to be.
std::vector<std::vector<Playable>> castOf(const std::vector<Playable>& playables) {
    std::map<QString, std::vector<Playable>> folders;
    for (const Playable& playable : playables) {
        folders[folderOf(playable.name)].push_back(playable);
    }
    std::vector<std::vector<Playable>> cast;
    for (const auto& [folder, own] : folders) {
        if (hasRole(meaningsOf(namesOfPlayables(own)), ClipRole::Idle)) {
            cast.push_back(own);
        }
    }
    return cast.size() > 1 ? cast : std::vector<std::vector<Playable>>{playables};
}

void requireRoomForStates(std::size_t count) {
    if (count > limits::kStates) {
        throw Error(
            CoreText::tr("A character can have at most %n states.", nullptr, limits::kStates));
    }
}

FreeNames freeStateNames(const Character& character) {
    return FreeNames(stateNames(character));
}

/// What would be guessed for the character's own clips and one more.
Character guessWith(const Project& project, const Character& character, Id plays) {
    if (!isAmong(playableOf(project, plays).kind, Playables::Linkable)) {
        throw Error(CoreText::tr("Only a clip or an animation can be played there."));
    }
    std::vector<Id> all;
    for (const CharacterState& state : character.states) {
        if (state.plays != plays && std::ranges::count(all, state.plays) == 0) {
            all.push_back(state.plays);
        }
    }
    all.push_back(plays);
    return guessCharacter(project, all);
}

} // namespace

std::vector<Id> playablesBeside(const Project& project, const QString& folder) {
    std::vector<Id> found;
    for (const Playable& playable : playablesOf(project, Playables::Linkable)) {
        if (folderOf(playable.name) == folder) {
            found.push_back(playable.id);
        }
    }
    return found;
}

bool suggestsCharacter(const Project& project, const std::vector<Id>& items) {
    if (items.size() > limits::kStates) {
        return false;
    }
    bool isPlayed = false;
    for (const auto& character : project.characters) {
        forEachLink(*character, [&](Id id) { isPlayed |= std::ranges::count(items, id) > 0; });
    }
    const auto meanings = meaningsOf(namesOfPlayables(linkablesAmong(project, items)));
    return !isPlayed && hasRole(meanings, ClipRole::Idle) &&
           (hasRole(meanings, ClipRole::Walk) || hasRole(meanings, ClipRole::Run) ||
            hasRole(meanings, ClipRole::Jump));
}

std::vector<Id> addCharacters(Project& project, const std::vector<Id>& items) {
    std::vector<Id> added;
    for (const std::vector<Playable>& own : castOf(linkablesAmong(project, items))) {
        requireRoomForStates(own.size());
        std::vector<Id> ids;
        std::ranges::transform(own, std::back_inserter(ids), &Playable::id);
        Character character = guessCharacter(project, ids);
        const QString folder = own.empty() ? QString() : commonFolder(namesOfPlayables(own));
        character.id = added.emplace_back(project.takeId());
        character.name = uniqueName(project, folder.isEmpty() ? "character" : folder);
        const int death = indexOfState(character, roleName(ClipRole::Die));
        const Clip* dying = death >= 0 ? findClip(project, character.states[death].plays) : nullptr;
        if (dying && dying->passes == 0) {
            editClip(project, dying->id).passes = 1;
        }
        project.characters.emplace_back(std::move(character));
    }
    return added;
}

int addState(Project& project, Id character, Id plays, int index) {
    Character& edited = editCharacter(project, character);
    std::vector<CharacterState>& states = edited.states;
    requireRoomForStates(states.size() + 1);
    const Character guessed = guessWith(project, edited, plays);
    const auto found = std::ranges::find(guessed.states, plays, &CharacterState::plays);
    const QString leaf = leafOf(nameOf(project, plays));
    CharacterState state =
        found != guessed.states.end() ? *found : CharacterState{leaf, plays, {}, leaf};
    state.name = freeStateNames(edited).take(state.name);
    if (index < 0) {
        // Above the first of those that a guess would rank below it.
        const auto ranksBelow = [&](const CharacterState& other) {
            return found == guessed.states.end() ||
                   std::ranges::count(found + 1, guessed.states.end(), other.plays,
                                      &CharacterState::plays) > 0 ||
                   (other.when.empty() && other.on.isEmpty());
        };
        index = int(std::ranges::find_if(states, ranksBelow) - states.begin());
    }
    index = std::min(index, int(states.size()));
    states.insert(states.begin() + index, std::move(state));
    return index;
}

void moveStateToAnimation(Project& project, Id character, int state, Id animation) {
    CharacterState& moved = editCharacter(project, character).states.at(state);
    const Clip* clip = findClip(project, std::exchange(moved.plays, animation));
    if (moved.on.isEmpty() || !clip || clipDuration(*clip) != kEndless) {
        return;
    }
    const std::vector<Node>& nodes = findAnimation(project, animation)->root.children;
    if (const auto player = std::ranges::find(nodes, clip->id, linkOf); player != nodes.end()) {
        wrapNodes(project, animation, {player->id}, TimedNode{cycleDuration(*clip)});
    }
}

void renameState(Character& character, int state, const QString& name) {
    const QString wanted = cleanName(name);
    if (const int other = indexOfState(character, wanted); other >= 0 && other != state) {
        throw Error(CoreText::tr("Another state is named \"%1\".").arg(wanted));
    }
    const QString old = character.states.at(state).name;
    // Of two states with one name, the bridges mean the first.
    const bool isMeant = !old.isEmpty() && indexOfState(character, old) == state;
    character.states[state].name = wanted;
    for (Bridge& bridge : character.bridges) {
        for (QString* end : {&bridge.from, &bridge.to}) {
            *end = isMeant && *end == old ? wanted : *end;
        }
    }
}

void removeState(Character& character, int state) {
    const QString name = character.states.at(state).name;
    character.states.erase(character.states.begin() + state);
    if (!name.isEmpty() && indexOfState(character, name) < 0) {
        std::erase_if(character.bridges, [&](const Bridge& bridge) {
            return bridge.from == name || bridge.to == name;
        });
    }
}

void duplicateState(Character& character, int state) {
    requireRoomForStates(character.states.size() + 1);
    CharacterState copy = character.states.at(state);
    copy.name = freeStateNames(character).take(copy.name);
    character.states.insert(character.states.begin() + state, std::move(copy));
}

int addBridge(Project& project, Id character, Id plays, int state) {
    Character& edited = editCharacter(project, character);
    const Character guessed = guessWith(project, edited, plays);
    Bridge bridge{.plays = plays};
    if (!edited.states.empty()) {
        bridge.to = (state >= 0 ? edited.states.at(state) : edited.states.back()).name;
    }
    const auto fits = [&](const Bridge& other) {
        const auto isThere = [&](const QString& name) {
            return name.isEmpty() || indexOfState(edited, name) >= 0;
        };
        return other.plays == plays && isThere(other.from) && isThere(other.to) &&
               std::ranges::count(edited.bridges, other) == 0;
    };
    const auto found = std::ranges::find_if(guessed.bridges, fits);
    edited.bridges.push_back(found != guessed.bridges.end() ? *found : bridge);
    return int(edited.bridges.size()) - 1;
}

} // namespace ks
