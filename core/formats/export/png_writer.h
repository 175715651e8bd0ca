#pragma once

#include <QByteArray>
#include <QImage>

/// Each takes a Format_RGBA8888 picture and keeps every pixel. Unlike Qt's writer, they store
/// nothing that depends on the screen, so the editor and the command line write the same bytes.
/// They throw Error.
namespace ks {

/// 8-bit RGBA.
QByteArray encodePng(const QImage& picture);

/// With a palette if there are at most 256 colours.
QByteArray encodeCompactPng(const QImage& picture);

/// With its length and checksum.
QByteArray makePngChunk(const char* type, const QByteArray& data);

} // namespace ks
