#pragma once

#include "project/art.h"
#include "project/project.h"

namespace ks {

/// Those clips and animations, all that they use or attach, and the frames that any of them shows.
/// The preview compiles only this, so an edit costs about the same in a project of any size.
Project playedPart(const Project& project, std::vector<Id> playables);

/// Moves the missing frames to sheets of their own, whose art is a crossed-out box.
void showMissingFrames(Project& project, ArtLibrary& art);

} // namespace ks
