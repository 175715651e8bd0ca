#pragma once

#include "formats/import/art_import.h"

namespace ks::art {

/// Ids to give new frames and clips before any others, so that what an earlier state of the art
/// brought keeps its id, and stays selected.
struct SpareIds {
    QList<Id> frames;
    QHash<QString, Id> clipsByTag;
};

/// Makes a sheet's frames, and the clips that came from it, fit its art as it is now. What the
/// artist set stays with its frame, wherever that has moved, and a frame whose art has gone stays
/// as missing. It changes nothing if they already fit or the art has an error. Returns warnings,
/// and leaves in `spare` what it has not used.
/// `index` counts into the project's sheets, and `ownClips` are those that came from that sheet.
QStringList reconcileArt(Project& project, std::size_t index,
                         const std::vector<Shared<Clip>>& ownClips, const LoadedArt& loaded,
                         SpareIds& spare);

} // namespace ks::art
