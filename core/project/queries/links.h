#pragma once

#include "project/model/project.h"

#include <functional>

namespace ks {

/// Visits the id that each link holds, which may be kNoId.
void forEachLink(const Animation& animation, const std::function<void(Id)>& visit);
/// The same, to point them elsewhere.
void changeLinks(Animation& animation, const std::function<void(Id&)>& change);

/// Points each broken link at the thing that has been given its name since, as opening the saved
/// project would.
void mendBrokenLinks(Project& project);

} // namespace ks
