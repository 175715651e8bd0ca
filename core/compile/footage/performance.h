#pragma once

#include "project/art/art.h"
#include "project/time/timeline.h"
#include "render/stage.h"
#include "runtime/play/flipbook.h"

namespace ks {

/// Something of a pack that is to be drawn. Rendering and baking know nothing else of it.
struct Performance {
    LoadedPack pack;
    QString name;
    /// The clip that is played beneath a motion that has none of its own, if any.
    QString beneath;
    /// The lead actor's, which decides its shakes and pieces.
    std::uint32_t seed = 0;
    /// The skins that it wears, by name.
    std::vector<std::string> outfit;
    /// What a game does to it, in order of time.
    std::vector<ScriptedCall> calls;

    int frameRate() const;
    /// Null unless it is a clip.
    const runtime::Flipbook* clip() const;
    /// Whether it is a clip whose events set off no pieces, so one picture shows all of a step.
    bool changesOnlyAtSteps() const;
};

// Each throws Error if the project has no such subject.

/// `pack` was made from the timeline's project. Skins that the project lacks are not worn.
Performance performanceOf(const Timeline& timeline, const LoadedPack& pack, Id subject,
                          const std::vector<Id>& outfit = {});
/// Compiles the part of the project that the subject needs in that outfit.
Performance performanceOf(const Project& project, const ArtLibrary& art, Id subject,
                          const std::vector<Id>& outfit = {});

} // namespace ks
