#pragma once

#include "formats/export/engines/flipbooks.h"

namespace ks {

/// An atlas in which each clip lies on one page if it is small enough, because some formats can
/// describe only such clips. Throws as buildAtlas does.
Atlas buildAtlasByClips(const Project& project, const ArtLibrary& art,
                        const std::vector<Flipbook>& books, ProgressShare progress);

} // namespace ks
