#pragma once

#include <QByteArray>

/// Tells the files that an export wrote from those that it must not replace without keeping them.
namespace ks {

/// Gives a PNG, GIF or WebP a short comment with a checksum, which no longer fits once the picture
/// is painted on. Other files say by themselves what wrote them, and stay as they are.
QByteArray withOwnMark(QByteArray bytes);

bool isOwnOutput(const QByteArray& bytes);

} // namespace ks
