#pragma once

namespace ks {

class Section;
struct Picked;

/// Whether there is an event whose cue can be shown: on the picked steps or Event nodes, or with
/// nothing picked, any event that has a cue.
bool hasCueToShow(const Picked& picked);
void buildCue(Section& section);
/// The page of an Event node, whose cue goes with its name.
void addEventFields(Section& section);

} // namespace ks
