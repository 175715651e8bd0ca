#pragma once

#include "project/art/art.h"
#include "project/model/project.h"

namespace ks {

/// Moves the missing frames to sheets of their own, whose art is a crossed-out box.
void showMissingFrames(Project& project, ArtLibrary& art);

} // namespace ks
