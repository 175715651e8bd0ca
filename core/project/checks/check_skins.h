#pragma once

#include "project/checks/check.h"

namespace ks {

/// The part of checkProject() that concerns skins and facings.
std::vector<Problem> checkSkins(const Project& project, const ArtLibrary& art);

} // namespace ks
