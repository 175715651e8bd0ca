#pragma once

#include "project/art/lean_picture.h"

#include <optional>

namespace ks {

/// The picture as Format_RGBA8888, with every pixel of the key's colour cleared to 0,0,0,0.
QImage applyColorKey(const QImage& source, std::optional<QRgb> key);
LeanPicture applyColorKey(const LeanPicture& source, std::optional<QRgb> key);

/// The flat colour that may stand for "nothing here", if the picture has one. A tile may have one
/// too.
std::optional<QRgb> detectColorKey(const QImage& source);

/// Whether artists use this colour as a key, and hardly for anything else.
bool isUsualKey(QRgb color);
/// Whether the other pixels differ clearly from the colour, as art does from its background and a
/// tile's texture does not.
bool artStandsOutFrom(const QImage& source, QRgb color);

} // namespace ks
