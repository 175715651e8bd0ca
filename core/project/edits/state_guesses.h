#pragma once

#include "project/edits/clip_roles.h"
#include "project/model/project.h"

namespace ks {

/// States and bridges for clips and animations, going by their names. It has no id and no name.
Character guessCharacter(const Project& project, const std::vector<Id>& playables);

} // namespace ks
