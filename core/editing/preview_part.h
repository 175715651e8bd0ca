#pragma once

#include "project/project.h"

namespace ks {

/// Those clips and animations, all that they use or attach, and the frames that any of them shows.
/// The preview compiles only this, so an edit costs about the same in a project of any size.
Project playedPart(const Project& project, std::vector<Id> playables);

} // namespace ks
