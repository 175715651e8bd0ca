#pragma once

#include "formats/export/export_job.h"

namespace ks {

/// Whether something is at `path` that no export wrote, or that was changed since.
bool isSomebodyElses(const QString& path);

/// Where to keep what `file` would replace; empty if that is ours, or nothing would be lost.
/// Throws Error if it is a project or one of the sources, or if the file would join the sources.
QString backupPathFor(const OutputFile& file, const SourceFiles& sources);

} // namespace ks
