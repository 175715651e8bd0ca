#pragma once

#include "formats/export/export_job.h"

#include <span>

namespace ks {

enum class FormatKind : std::uint8_t {
    /// The whole project, with its frames in an atlas.
    Atlas,
    /// The whole project, without an atlas.
    Plain,
    /// Pictures of one clip or animation. Its target has RenderSettings.
    Sharing,
};

struct ExportFormat {
    /// As targets and the command line name it.
    QString id;
    QString title;
    /// One sentence on what it is for.
    QString summary;
    /// Without the dot. Empty if the target is a folder.
    QString extension;
    FormatKind kind = FormatKind::Atlas;
    /// Throws Error or Cancelled.
    ExportOutput (*encode)(const ExportJob&) = nullptr;
    /// A pack holds the cues, so baking must not draw what they play as well.
    bool isPack = false;
    /// Whether it holds or names characters, facings and every skin, so that nothing is flattened.
    bool keepsSkins = false;
};

/// Every format, in the order in which to offer them.
std::span<const ExportFormat> exportFormats();

/// Null if there is none.
const ExportFormat* findExportFormat(const QString& id);

bool writesPack(const ExportTarget& target);

/// The first format with this path's extension, or null.
const ExportFormat* formatForPath(const QString& path);

} // namespace ks
