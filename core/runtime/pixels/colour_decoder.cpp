#include "runtime/pixels/colour_decoder.h"

#include <cstring>

namespace ks::runtime {
namespace {

std::vector<std::uint8_t> interleave(const std::vector<std::uint8_t>& planes) {
    const std::size_t count = planes.size() / 4;
    std::vector<std::uint8_t> rgba(planes.size());
    const std::uint8_t* from = planes.data();
    std::uint8_t* to = rgba.data();
    for (std::size_t at = 0; at < count; ++at) {
        for (std::size_t channel = 0; channel < 4; ++channel) {
            to[at * 4 + channel] = from[channel * count + at];
        }
    }
    return rgba;
}

void undoGreen(std::span<std::uint8_t> rgba) {
    for (std::size_t at = 0; at < rgba.size(); at += 4) {
        const std::uint32_t pixel = readPixel(&rgba[at]);
        const std::uint32_t redAndBlue = (pixel & 0xff00ff) + (pixel >> 8 & 0xff) * 0x10001;
        writePixel((pixel & 0xff00ff00) | (redAndBlue & 0xff00ff), &rgba[at]);
    }
}

void undoGradient(const PageRect& tile, std::uint8_t* row) {
    const std::size_t rowBytes = std::size_t(tile.width) * 4;
    // With nothing above, the guess is the pixel to the west.
    for (std::size_t at = 4; at < rowBytes; ++at) {
        row[at] = std::uint8_t(row[at] + row[at - 4]);
    }
    for (int y = 1; y < tile.height; ++y) {
        const std::uint8_t* above = row;
        row += rowBytes;
        std::array<int, 4> west{};
        std::array<int, 4> northWest{};
        for (std::size_t at = 0; at < rowBytes; at += 4) {
            for (std::size_t channel = 0; channel < 4; ++channel) {
                const int north = above[at + channel];
                west[channel] = row[at + channel] = std::uint8_t(
                    row[at + channel] + gradientGuess(west[channel], north, northWest[channel]));
                northWest[channel] = north;
            }
        }
    }
}

} // namespace

bool decodeColours(StreamReader& reader, std::span<const PageRect> tiles,
                   std::vector<std::uint8_t>& rgba) {
    const std::size_t filter = reader.number(FilterAll);
    const std::size_t size = totalArea(tiles) * 4;
    rgba = reader.stream(size);
    if (reader.failed() || rgba.size() != size) {
        return false;
    }
    if ((filter & FilterPlanar) != 0) {
        rgba = interleave(rgba);
    }
    if ((filter & FilterGreen) != 0) {
        undoGreen(rgba);
    }
    if ((filter & FilterGradient) != 0) {
        std::uint8_t* next = rgba.data();
        for (const PageRect& tile : tiles) {
            undoGradient(tile, next);
            next += tile.area() * 4;
        }
    }
    return true;
}

} // namespace ks::runtime
