#pragma once

#include "compile/footage/footage.h"
#include "formats/export/export_job.h"

namespace ks {

/// A target encoded in memory, to show what writing it would give.
struct TrialExport {
    ExportOutput output;
    /// For a format for sharing that keeps every pixel: its pictures.
    std::shared_ptr<const Footage> footage;
    /// For a format for sharing that is one picture.
    QImage still;
    /// For a GIF, which may lose colours: the file itself.
    QByteArray movie;
    /// The size in pixels and in bytes, and an atlas's occupancy.
    QString figures;
};

/// May run on any thread. Throws Error or Cancelled.
TrialExport tryExport(const ExportSource& source, const ExportTarget& target, Progress& progress);

/// What a format with an atlas carries, playing from its pages. They must then all be in memory, so
/// this throws Error if they are very large.
LoadedPack loadTrial(const ExportOutput& output, const ExportTarget& target);

} // namespace ks
