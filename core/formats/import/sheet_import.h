#pragma once

#include "formats/import/art_import.h"

#include <array>

namespace ks::art {

/// What the files call their sheet. It is empty for a run whose files have only numbers.
QString nameOfFiles(const QStringList& paths);

/// Reads the files as one sheet, and keys and slices it. Throws Error or Cancelled.
ImportedSheet importSheet(const QStringList& paths, const ImportOptions& options,
                          bool skipsBadFiles, Progress* progress);

/// The first, middle and last stand for all.
inline std::array<std::size_t, 3> samplesOf(std::size_t count) {
    return {0, count / 2, count - 1};
}

} // namespace ks::art
