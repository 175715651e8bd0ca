#pragma once

#include "formats/import/art_import.h"

/// Whether files that differ only in a number belong together. Each may throw Cancelled.
namespace ks::art {

/// Pictures are the frames of one clip, unless they are animations, sheets or strips themselves.
bool areFramesOfOneClip(const QStringList& paths, const ImportOptions& options, Progress* progress);

/// Atlases are the pages of one if no frame is in two of them, but a clip's frames are.
bool arePagesOfOneAtlas(const QStringList& paths, Progress* progress);

} // namespace ks::art
