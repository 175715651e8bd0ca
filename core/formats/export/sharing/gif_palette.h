#pragma once

#include <QRgb>

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace ks {

/// How many pixels have each opaque colour.
using ColourCounts = std::unordered_map<QRgb, std::uint64_t>;

/// One index of a GIF is kept for transparent.
inline constexpr std::size_t kGifColours = 255;

struct GifPalette {
    std::vector<QRgb> colours;
    /// For every colour that was counted.
    std::unordered_map<QRgb, std::uint8_t> indexOf;
};

/// Exact if there are few enough colours. Otherwise like ones are merged, the rarest first.
GifPalette chooseGifPalette(const ColourCounts& counts);

} // namespace ks
