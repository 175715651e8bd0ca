#pragma once

#include "compile/pack_reader.h"
#include "runtime/pack/tables.h"

namespace ks {

/// For each frame, whether some skin treats it otherwise than the one before. A new sheet must
/// start there, because a skin has one picture for all of a sheet.
std::vector<bool> whereSkinsChange(const runtime::Tables& tables);

/// The project already has its sheets, and their art if the pack's pages are decoded.
void readSkins(const LoadedPack& pack, UnpackedProject& unpacked);

/// The project already has its clips and animations.
void readCharacters(const runtime::Tables& tables, Project& project);

} // namespace ks
