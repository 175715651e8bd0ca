#pragma once

#include "project/art/art.h"
#include "project/model/project.h"
#include "project/support/error.h"
#include "runtime/pack/tables.h"

namespace ks {

class Recolorer;

/// Which frames each skin of a project has. Their regions follow those of the project's frames.
struct SkinFrames {
    /// The tables already have the skins.
    void addTo(runtime::Tables& tables) const;

    std::vector<std::uint32_t> counts;
    std::vector<runtime::SkinFrameRow> rows;
};

/// A project with one more sheet for each picture of each skin, so that whatever lays out or codes
/// frames needs to know nothing of skins.
struct SkinSheets {
    Project project;
    ArtLibrary art;
    SkinFrames frames;
};

/// No check foresees this, because only the pixels tell which sheets a swap of colours changes.
class TooManySkinFrames : public Error {
public:
    using Error::Error;
};

/// Throws TooManySkinFrames.
SkinSheets withSkinSheets(const Project& project, const ArtLibrary& art, Recolorer& recolorer);

} // namespace ks
