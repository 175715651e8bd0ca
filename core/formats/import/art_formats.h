#pragma once

#include "formats/import/art_content.h"
#include "formats/import/reading/art_file.h"

namespace ks::art {

/// The kind of art that a file's content says it is, with Picture for animations too.
std::optional<ArtKind> recognise(const ArtFile& file);

/// The same from the start of a file, however large it is; nothing if it cannot be read.
std::optional<ArtKind> recogniseByHead(const QString& path);

/// Reads art of any format. Throws Error.
ArtContent readContent(const ArtFile& file);

/// Reads a file that must be a picture, such as an atlas's page. Of an animation it gives the first
/// frame. Throws Error.
QImage readPicture(const ArtFile& file);

/// Reads one file, the files of a sequence, or an atlas with a file for each page. Throws Error.
ArtContent readFiles(const QStringList& paths, Reading& reading);

} // namespace ks::art
