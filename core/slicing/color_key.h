#pragma once

#include "project/lean_picture.h"

#include <optional>

namespace ks {

/// The picture as Format_RGBA8888, with every pixel of the key's colour cleared to 0,0,0,0.
QImage applyColorKey(const QImage& source, std::optional<QRgb> key);
LeanPicture applyColorKey(const LeanPicture& source, std::optional<QRgb> key);

/// The flat colour that stands for "nothing here", if the picture has one.
std::optional<QRgb> detectColorKey(const QImage& source);

} // namespace ks
