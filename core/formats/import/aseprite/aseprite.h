#pragma once

#include "formats/import/art_content.h"
#include "formats/import/reading/art_file.h"

namespace ks::art {

bool isAseprite(const QByteArray& bytes);
/// Flattens each frame, with the layers that the file's Reading asks for. Throws Error.
ArtContent readAseprite(const ArtFile& file);

} // namespace ks::art
