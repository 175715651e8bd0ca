#pragma once

#include "project/model/project.h"

namespace ks {

/// The items' names in quotes, for a sentence. A long list ends in a count.
QString listOfNames(const Project& project, const std::vector<Id>& items);

} // namespace ks
