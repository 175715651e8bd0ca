#pragma once

#include <QByteArrayList>

/// Small files that together use every feature that the readers know.
namespace ks::fuzz {

QByteArrayList pngSeeds();
QByteArrayList gifSeeds();
QByteArrayList pictureSeeds();
QByteArrayList asepriteSeeds();
QByteArrayList jsonAtlasSeeds();
QByteArrayList otherAtlasSeeds();

} // namespace ks::fuzz
