#pragma once

#include "project/model/project.h"

#include <functional>

/// Edits that apply to any item of the library: a sheet, a frame, a clip, an animation or a
/// character.
namespace ks {

/// Adds an animation whose root is an empty Composite, or holds one Clip node if `clip` is given.
/// The name is made unique.
Id addAnimation(Project& project, const QString& name, Id clip = kNoId);

/// The name without white space at its ends. Throws Error if it is empty or too long.
QString cleanName(const QString& name);
/// Links are by id, so they all hold. Refused if something else that plays has the name.
void renameItem(Project& project, Id item, const QString& name);

/// Puts a copy of any item but a sheet after it, under a new name, and returns the copy.
Id duplicateItem(Project& project, Id item);
/// Moves any item but a frame to a place in its list.
void moveItem(Project& project, Id item, int index);

/// The clips, animations and characters, other than the items themselves, that deleting the items
/// would change.
std::vector<Id> usersOf(const Project& project, const std::vector<Id>& items);
/// Also deletes the steps that show the items, the nodes, states, bridges and export targets that
/// play them, and the skins' art for them. A cue keeps its sound, and an Emit whatever else it
/// plays. A clip that was imported with a sheet goes with it, unless it has other frames too.
void deleteItems(Project& project, const std::vector<Id>& items);

/// Lets `drop` take things out of what each export target lists. A list that is empty means
/// everything, so a target that loses its last part goes, and so does a bake of nothing.
void dropFromTargets(Project& project, const std::function<void(ExportTarget&)>& drop);

} // namespace ks
