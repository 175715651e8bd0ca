#pragma once

#include "render/stage.h"

#include <optional>

/// When there is nothing more to see. The preview, sharing and baking all go by these.
/// Each leaves the stage at some other time.
namespace ks {

/// When the children and pieces that are alive at `time` have ended, and theirs too.
Ticks whenChildrenEnd(Stage& stage, Ticks time);

/// When the last sprite goes, if that is before `end`, as it is once a child has removed its
/// parent. Unless the subject `ends` by itself, only a stage with no actor left counts, because a
/// loop may have a pause in it.
std::optional<Ticks> whenLastSpriteGoes(Stage& stage, Ticks end, bool ends);

} // namespace ks
