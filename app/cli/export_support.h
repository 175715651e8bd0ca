#pragma once

#include "app/cli/command.h"
#include "formats/export/export_formats.h"

/// What the commands `export` and `render` share.
namespace ks {

/// The table of formats for --help: those for sharing, or the others.
QString describeFormats(bool sharing);

/// The format with that id, or else the one of the path's extension, or null. Throws UsageError if
/// the id is unknown or the format belongs to the other command.
const ExportFormat* chooseFormat(const std::optional<QString>& id, const QString& path,
                                 bool sharing);

/// Calls writeTargets(), and prints what was written and their notes.
void writeAndReport(const ExportSource& source, const std::vector<ExportTarget>& targets,
                    std::vector<OutputFile> extraFiles = {},
                    std::vector<OutputFile> agreedFiles = {});

} // namespace ks
