#pragma once

#include "project/art/lean_picture.h"
#include "project/model/skin.h"

namespace ks {

/// The shades of one colour in some art.
struct Ramp {
    /// Opaque, from dark to light.
    std::vector<QRgb> colors;
    /// The one of them that the art shows most.
    QRgb main = 0;
    bool operator==(const Ramp&) const = default;
};

/// Art that has more colours than this is no pixel art, and its rarer ones are left out.
inline constexpr std::size_t kMostPaletteColors = 1024;

/// The pictures' palette, grouped by hue and by which colours touch. The most used ramp comes
/// first, and the greys last.
std::vector<Ramp> rampsOf(const std::vector<LeanPicture>& pictures);

/// Makes `from` into `to`, or leaves it alone if the two are equal.
void setSwap(ColorSwaps& swaps, QRgb from, QRgb to);
/// Makes the ramp's main colour into `to`. The others follow, and stay lighter or darker than it.
void shiftRamp(ColorSwaps& swaps, const Ramp& ramp, QRgb to);

} // namespace ks
