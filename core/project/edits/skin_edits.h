#pragma once

#include "project/art/art.h"
#include "project/model/project.h"

namespace ks {

/// Refused if another skin has the name. Export targets that wear it follow.
void renameSkin(Project& project, Id skin, const QString& name);
/// Its slot goes with its last skin, unless that is the body.
void deleteSkin(Project& project, Id skin);
/// Puts a copy after it, with `name` made unique, and gives the copy its pixels in `art`.
Id duplicateSkin(Project& project, ArtLibrary& art, Id skin, const QString& name);
/// Adds a skin of the body that shows those sheets' own art, and whose colours change no others.
Id addSkinOfSheets(Project& project, const std::vector<Id>& sheets, const QString& name);
/// Says that the skin is meant to have no picture for that sheet.
void leaveSheetOut(Project& project, Id skin, Id sheet);

/// A slot that is new goes in front.
void moveSkinToSlot(Project& project, Id skin, const QString& slot);
/// `index` counts from the back, as slotsOf() does.
void moveSlot(Project& project, const QString& slot, int index);
/// Refused for the body, and if another slot has the name.
void renameSlot(Project& project, const QString& slot, const QString& name);

} // namespace ks
