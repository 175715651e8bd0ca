#pragma once

#include "project/model/project.h"

namespace ks {

/// The clips and animations that lie directly in a folder of the library.
std::vector<Id> playablesBeside(const Project& project, const QString& folder);
/// Whether their names tell of a character that rests and moves, and none plays any of them yet.
bool suggestsCharacter(const Project& project, const std::vector<Id>& items);

/// Makes a character of the clips and animations among the items, named for their folder, with
/// states and bridges that suit their names. If several folders each have an idle clip, each of
/// those gets a character. A death that loops is set to play once. Returns at least one.
std::vector<Id> addCharacters(Project& project, const std::vector<Id>& items);

/// Adds a state that suits the name of what it plays, and returns its place. Without an `index`,
/// that place suits the name too.
int addState(Project& project, Id character, Id plays, int index = -1);
/// For an animation that was made of what the state played. A state with a trigger played a looping
/// clip once, so the animation is made to do the same.
void moveStateToAnimation(Project& project, Id character, int state, Id animation);
/// The bridges follow. Refused if another state has the name.
void renameState(Character& character, int state, const QString& name);
/// The bridges that name it go too.
void removeState(Character& character, int state);
/// Puts a copy above it, under a new name.
void duplicateState(Character& character, int state);
/// Adds a bridge that suits the name of what it plays, or else one from any state to `state`, or to
/// the last one for -1. Returns its place.
int addBridge(Project& project, Id character, Id plays, int state = -1);

} // namespace ks
