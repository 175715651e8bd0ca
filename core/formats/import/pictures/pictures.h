#pragma once

#include "formats/import/art_content.h"
#include "formats/import/reading/art_file.h"

/// Pictures and animations. Each reader throws Error for a file that is damaged or cut short.
namespace ks::art {

bool isPng(const QByteArray& bytes);
/// Also reads APNG.
ArtContent readPng(const ArtFile& file);
/// How many pixels the file's header promises. It is 0 for all but a PNG of a size that is allowed.
std::int64_t promisedPngPixels(const QString& path);

bool isGif(const QByteArray& bytes);
ArtContent readGif(const ArtFile& file);

bool isWebp(const QByteArray& bytes);
ArtContent readWebp(const ArtFile& file);

bool isJpeg(const QByteArray& bytes);
ArtContent readJpeg(const ArtFile& file);

bool isBmp(const QByteArray& bytes);
ArtContent readBmp(const ArtFile& file);

/// TGA has no signature, so ask this last.
bool isTga(const QByteArray& bytes);
ArtContent readTga(const ArtFile& file);

} // namespace ks::art
