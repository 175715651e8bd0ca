#pragma once

#include "project/model/project.h"

namespace ks {

/// The animations in groups, each group after all those that it links to. Animations share
/// a group when their links form a cycle. Chains of any length are safe.
std::vector<std::vector<const Animation*>> inLinkOrder(const Project& project);

} // namespace ks
