#pragma once

#include "compile/parallel.h"
#include "project/art/art.h"
#include "project/model/project.h"

namespace ks {

/// Replaces each animation by a plain clip of the same name that shows its motion and children, at
/// the project's frame rate, with the lead sprite's sockets and hitboxes. Its events, `released`
/// and `remove-parent` too, become events on steps. The new frames' pictures are added to `art`.
/// A clip has every facing of the clips that its animation shows, and is drawn in the outfit.
/// Unless `only` is empty, the animations that it does not list stay.
/// Returns the names of animations that show nothing. Those get no clip, and stay only if a
/// character or an animation that stays may need them. Throws Error or Cancelled.
QStringList bakeAnimations(Project& project, ArtLibrary& art, ProgressShare progress,
                           const std::vector<Id>& only = {}, const std::vector<Id>& outfit = {});

} // namespace ks
