#pragma once

#include "project/art/art.h"
#include "project/model/project.h"
#include "project/support/progress.h"

/// What the pixels of frames say about where their marks belong. Each gives points or boxes from a
/// frame's top-left corner, by the frame's id, and throws Cancelled.
namespace ks {

/// The point under the middle of each sprite's feet. Frames of one size in one folder share one
/// point, so that a walk does not wobble and a jump stays in the air.
QHash<Id, QPoint> findFeet(const Project& project, const ArtLibrary& art,
                           const std::vector<Id>& frames, Progress& progress);

/// The box round what each frame draws. Blank frames get none.
QHash<Id, QRect> findDrawnBoxes(const Project& project, const ArtLibrary& art,
                                const std::vector<Id>& frames, Progress& progress);

} // namespace ks
