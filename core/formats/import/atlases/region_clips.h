#pragma once

#include "formats/import/atlases/atlas.h"
#include "formats/import/reading/numbered_name.h"

/// Clips for atlases that have no tags.
namespace ks::art {

/// Each region's name, taken apart if it ends in a number.
std::vector<std::optional<NumberedName>> numberedNamesOf(const std::vector<AtlasRegion>& regions);

/// Sorts the regions of each numbered name, within the places that they take in the list.
/// Returns them as groups of region numbers, each under its name's stem.
std::vector<Clip> orderNumberedRegions(std::vector<AtlasRegion>& regions);

/// Makes a clip of each group of names such as walk_01 and walk_02.
void addClipsOfNames(Atlas& atlas);

/// What our own Sparrow and libGDX exports add to an entry. They have one for each step of a clip.
struct StepEntry {
    /// Entries with the same number show one frame.
    std::optional<int> frameIndex;
    QString frameName;
    QString clip;
    Ticks duration = 0;
    /// The frame itself within the entry's untrimmed size, which is that of its whole clip.
    std::optional<QRect> ownBox;
    /// The place in the clip as it plays, where the order of entries does not tell.
    int index = 0;
    // Only a clip's first entry has these.
    int passes = 0;
    Direction direction = Direction::Forward;
    /// How many steps the clip has before a ping-pong is unrolled; 0 if it goes forward.
    int steps = 0;
};

/// `text` gives a field's text, or nothing. Throws BadEntry.
StepEntry readStepEntry(const std::function<QString(const QString&)>& text);

/// Makes the clips that the entries, one a region, describe; or those of the names if they do not.
void addClipsOfEntries(Atlas& atlas, const std::vector<StepEntry>& entries);

} // namespace ks::art
