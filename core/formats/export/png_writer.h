#pragma once

#include <QByteArray>
#include <QImage>

namespace ks {

/// A Format_RGBA8888 picture as an 8-bit RGBA PNG. Unlike Qt's, it holds nothing that depends on
/// the screen, so the editor and the command line write the same bytes. Throws Error.
QByteArray encodePng(const QImage& picture);

} // namespace ks
