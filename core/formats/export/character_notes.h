#pragma once

#include "formats/export/export_formats.h"
#include "project/checks/check.h"

namespace ks {

/// What the format cannot carry of the characters, skins and facings, and what is wrong with the
/// art of the skins that it shows. `part` is what is exported, before any baking or flattening, and
/// `problems` are its own.
QStringList characterNotes(const ExportFormat& format, const ExportTarget& target,
                           const Project& part, const std::vector<Id>& outfit,
                           const std::vector<Problem>& problems);

} // namespace ks
