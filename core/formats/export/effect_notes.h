#pragma once

#include "formats/export/export_formats.h"

namespace ks {

/// What the format cannot carry of the flashes, blend modes, shakes, pieces, cues and sounds.
/// `part` is what the job's project was before any baking.
QStringList effectNotes(const ExportFormat& format, const ExportJob& job, const Project& part);

/// The sounds of the cues, each once and as a pack names them.
QStringList soundFileNames(const Project& project);

} // namespace ks
