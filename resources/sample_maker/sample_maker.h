#pragma once

#include <QString>

/// The source of everything in resources/samples. Build the target `samples` after a change here.
namespace ks::samples {

/// Paints each sample's sheets and writes them, with its project, to FOLDER/NAME, and its
/// cover to FOLDER/covers. The editor's presets go to FOLDER/presets. Throws Error.
void writeSamples(const QString& folder);

} // namespace ks::samples
