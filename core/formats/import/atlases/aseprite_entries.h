#pragma once

#include "formats/import/atlases/atlas.h"
#include "formats/import/atlases/value.h"
#include "formats/import/reading/tags_and_slices.h"

namespace ks::art {

/// Entries of Aseprite's JSON that it exported in one go: of one sprite, and of one layer or tag if
/// those are split. Their numbers start again from 0 in each run.
struct EntryRun {
    QString sprite;
    QString layer;
    /// As the names spell it; empty if the run is the sprite's whole timeline.
    QString tag;
    Timeline entries;
};

/// Tells the runs apart by the entries' names, such as "imp (cape) #walk 2.aseprite". Gives one run
/// of all the entries unless the names show that `tags` do not simply count those.
std::vector<EntryRun> findEntryRuns(const std::vector<AtlasRegion>& regions, const Value& meta,
                                    const std::vector<Tag>& tags);

} // namespace ks::art
