#pragma once

#include "project/art/art.h"
#include "project/model/project.h"
#include "render/loaded_pack.h"

#include <QSet>

namespace ks {

class Recolorer;
class Timeline;

/// A project's tables, compiled and loaded as a game would, with the sheets as pages.
struct Preview {
    LoadedPack pack;
    /// The project's ids for the pack's indices.
    std::vector<Id> frames;
    std::vector<Id> clips;
    std::vector<Id> nodes;
};

/// Touches no pixels, but for colours that `recolorer` has not swapped before, so it is quick
/// enough for every repaint. A broken link or a cycle plays as nothing. Nodes in `silenced` play as
/// if muted. Throws Error past a limit. A `timeline` saves working one out. It must share the
/// project's clips and animations.
Preview compilePreview(const Project& project, const ArtLibrary& art, const QSet<Id>& silenced = {},
                       const Timeline* timeline = nullptr, Recolorer* recolorer = nullptr);

} // namespace ks
