#pragma once

#include "formats/import/linking/project_names.h"

namespace ks::art {

/// What became of a sheet's frames when its art changed.
struct FrameChanges {
    /// New frames, which join the clips of their tags.
    QSet<Id> added;
    QSet<Id> missing;
    QSet<Id> wereMissing;
};

/// Brings a sheet's clips up to date with its art. `offered` are the clips that an import would
/// make now, linked to the sheet's frames; one without an id gets one if it is new. What the artist
/// changed in a clip stays, and so do the steps of missing frames. Returns warnings.
QStringList followClips(Project& project, Sheet& sheet, const std::vector<Clip>& offered,
                        const FrameChanges& changes, ProjectNames& names);

} // namespace ks::art
