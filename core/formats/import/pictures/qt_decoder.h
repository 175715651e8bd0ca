#pragma once

#include "formats/import/reading/art_file.h"

namespace ks::art {

/// Decodes with one of Qt's readers, within our limits rather than Qt's.
QImage decodeWithQt(const ArtFile& file, const char* format);

} // namespace ks::art
