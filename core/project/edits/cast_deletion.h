#pragma once

#include "project/model/project.h"

#include <QSet>

namespace ks {

/// Deletes the states and bridges that play any of the items, and the bridges of those states.
void deleteStatesPlaying(Project& project, const QSet<Id>& items);

/// The body's slot always stays.
void dropSlotIfEmpty(Project& project, const QString& slot);
/// Takes the skins out of the project and out of what its export targets wear, with the slots that
/// they leave empty.
void dropSkins(Project& project, const QSet<Id>& skins);
/// Deletes the skins' art for these sheets. A skin that has nothing left to show goes, and so does
/// one that lists no sheet any more, because its colours would then be meant for all.
void deleteSkinArtFor(Project& project, const QSet<Id>& sheets);

} // namespace ks
