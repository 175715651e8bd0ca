#pragma once

#include "project/model/project.h"

#include <functional>

namespace ks {

/// Brings in what a copy's skins have for the sheets that pasting added. `addedSheet` gives such a
/// sheet's id here, and kNoId for any other. Art joins a skin that has the same name, slot and
/// colours, and new slots keep their order.
void pasteSkins(Project& project, const Project& copied, const std::function<Id(Id)>& addedSheet);

} // namespace ks
