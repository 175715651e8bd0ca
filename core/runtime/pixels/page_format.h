#pragma once

#include "runtime/region.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

/// What the encoder and the decoder of a page agree on. pack-pixels.md has the bytes.
namespace ks::runtime {

/// Bounds the decoder's working memory, and lets the encoder use all cores on one page.
inline constexpr std::size_t kBlockPixels = std::size_t{1} << 20;
inline constexpr int kMaxExtrusion = 64;
/// Transparent, which is always index 0, included.
inline constexpr std::size_t kMaxPaletteColours = 65534;
/// Past this many colours an index takes two bytes.
inline constexpr std::size_t kNarrowPaletteColours = 256;
inline constexpr std::size_t kLongestAlignedRow = 16384;
/// A stream leaves out these first bytes of its zstd frame.
inline constexpr std::array<std::uint8_t, 4> kZstdMagic{0x28, 0xb5, 0x2f, 0xfd};

enum class BlockMethod : std::uint8_t { Colours, Indices, Runs, Modelled };

/// Bits for how a list of colours is rearranged before it is compressed.
enum ColourFilter : std::uint8_t {
    FilterPlanar = 1,
    FilterGreen = 2,
    FilterGradient = 4,
    FilterAll = 7,
};

/// The symbol that stands for the first use of the next colour of a palette.
constexpr std::size_t newColourSymbol(std::size_t colours) {
    return colours == kNarrowPaletteColours ? colours - 1 : colours;
}

/// This token stands for a run of half as many cells with no miss after it.
inline constexpr std::uint8_t kLongRunToken = 255;

/// As `first ? a : b`, but never a branch, which would be mispredicted.
template <class Index>
constexpr Index choose(bool first, Index a, Index b) {
    return Index(b ^ ((a ^ b) & -int(first)));
}

/// What the Runs method expects of a cell, and what it tries next.
template <class Index>
constexpr Index firstGuess(Index west, Index north, Index northWest) {
    return choose(north == northWest, west, north);
}

template <class Index>
constexpr Index secondGuess(Index first, Index west, Index north, Index northEast) {
    return choose(first != west, west, choose(north != west, north, northEast));
}

/// What FilterGradient expects of one channel.
constexpr std::uint8_t gradientGuess(int west, int north, int northWest) {
    return std::uint8_t(
        std::min(std::max(west + north - northWest, std::min(west, north)), std::max(west, north)));
}

/// A rectangle of a page.
struct PageRect {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;

    std::size_t area() const { return std::size_t(width) * std::size_t(height); }
    auto operator<=>(const PageRect&) const = default;
};

/// The different places that the regions take on one page, in order of first use.
std::vector<PageRect> placesOnPage(std::span<const Region> regions, std::int32_t page);

/// Adds the place to `cutouts`, cut into bands if it is larger than a block.
void appendCutouts(const PageRect& place, std::vector<PageRect>& cutouts);

std::size_t totalArea(std::span<const PageRect> cutouts);

/// Repeats the edge pixels of a place outwards, as far as the page goes.
void extrudePlace(const PageRect& place, int extrusion, std::int32_t pageWidth,
                  std::int32_t pageHeight, std::uint8_t* rgba);

/// A block's pixels are words with red in the lowest byte and alpha in the highest.
constexpr std::uint32_t readPixel(const std::uint8_t* rgba) {
    return std::uint32_t{rgba[0]} | std::uint32_t{rgba[1]} << 8 | std::uint32_t{rgba[2]} << 16 |
           std::uint32_t{rgba[3]} << 24;
}

constexpr void writePixel(std::uint32_t pixel, std::uint8_t* rgba) {
    for (int channel = 0; channel < 4; ++channel) {
        rgba[channel] = std::uint8_t(pixel >> (8 * channel));
    }
}

} // namespace ks::runtime
