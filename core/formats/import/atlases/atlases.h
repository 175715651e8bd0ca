#pragma once

#include "formats/import/art_content.h"
#include "formats/import/reading/art_file.h"

/// Each reader also reads the atlas's pages, and throws Error.
namespace ks::art {

/// Aseprite's, and TexturePacker's as hash, array, multipack or for Phaser.
bool isJsonAtlas(const QByteArray& bytes);
ArtContent readJsonAtlas(const ArtFile& file);

bool isSparrowAtlas(const QByteArray& bytes);
ArtContent readSparrowAtlas(const ArtFile& file);

/// Spine's too.
bool isLibgdxAtlas(const QByteArray& bytes);
ArtContent readLibgdxAtlas(const ArtFile& file);

bool isPlistAtlas(const QByteArray& bytes);
ArtContent readPlistAtlas(const ArtFile& file);

} // namespace ks::art
