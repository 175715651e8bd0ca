#pragma once

#include "formats/import/linking/project_names.h"

namespace ks::art {

/// What became of a sheet's frames when its art changed.
struct FrameChanges {
    /// New frames, which join the clips of their tags.
    QSet<Id> added;
    QSet<Id> removed;
};

/// Brings the project's clips up to date with a sheet's art. `offered` are the clips that an import
/// would make now, linked to the sheet's frames. What the artist changed in a clip stays.
void followClips(Project& project, Sheet& sheet, const std::vector<Clip>& offered,
                 const FrameChanges& changes, ProjectNames& names);

} // namespace ks::art
