#pragma once

#include "compile/atlas/atlas.h"

namespace ks {

struct CompiledPack {
    QByteArray bytes;
    Atlas atlas;
};

/// A project with its pixels, as the .kspack that a game loads. The same input always gives the
/// same bytes. Throws Error or Cancelled.
CompiledPack compilePack(const Project& project, const ArtLibrary& art, ProgressShare progress);

} // namespace ks
