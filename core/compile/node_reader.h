#pragma once

#include "project/model/project.h"
#include "runtime/pack/tables.h"

namespace ks {

/// Adds the animations of a loaded pack's tables to a project that already has its clips.
void readAnimations(const runtime::Tables& tables, Project& project);

/// Nodes keep the ids that the pack holds, so the project's other ids must start here.
Id firstFreeId(const runtime::Tables& tables);

} // namespace ks
