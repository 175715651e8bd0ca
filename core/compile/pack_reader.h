#pragma once

#include "project/art/art.h"
#include "project/model/project.h"
#include "render/loaded_pack.h"

namespace ks {

/// A pack turned back into a project, for viewing and for exporting to other formats.
struct UnpackedProject {
    /// All that it holds is in the pack's order. Its sheets and skins have no paths.
    Project project;
    ArtLibrary art;
};

/// Without decoded pages in `pack`, `art` stays empty.
UnpackedProject unpack(const LoadedPack& pack);

} // namespace ks
