#include "runtime/pixels/block_decoder.h"

#include "runtime/pixels/block_layout.h"
#include "runtime/pixels/colour_decoder.h"
#include "runtime/pixels/pixel_model.h"
#include "runtime/pixels/run_decoder.h"

#include <cstring>

namespace ks::runtime {
namespace {

/// The cutouts of a block on their page.
struct BlockCanvas {
    BlockLayout layout;
    std::int32_t pageWidth = 0;
    std::uint8_t* rgba = nullptr;

    /// `colourAt(cell)` points at the four bytes of that cell's colour.
    template <class ColourAt>
    void paint(ColourAt colourAt) const {
        const std::size_t stride = std::size_t(pageWidth) * 4;
        for (const auto [cutout, first, across, down] : layout.walks) {
            std::uint8_t* row = rgba + std::size_t(cutout.y) * stride + std::size_t(cutout.x) * 4;
            for (int y = 0; y < cutout.height; ++y, row += stride) {
                std::ptrdiff_t cell = first + y * down;
                std::ptrdiff_t x = 0;
                for (; x + 4 <= cutout.width; x += 4, cell += 4 * across) {
                    for (std::ptrdiff_t lane = 0; lane < 4; ++lane) {
                        std::memcpy(row + (x + lane) * 4, colourAt(cell + lane * across), 4);
                    }
                }
                for (; x < cutout.width; ++x, cell += across) {
                    std::memcpy(row + x * 4, colourAt(cell), 4);
                }
            }
        }
    }

    template <class Index>
    void paint(const std::vector<Index>& cells, const std::vector<std::uint8_t>& palette) const {
        paint([indices = cells.data(), colours = palette.data()](std::ptrdiff_t cell) {
            return colours + std::size_t{indices[cell]} * 4;
        });
    }
};

Arrangement readArrangement(StreamReader& reader, std::size_t flags, std::size_t cutouts) {
    Arrangement arrangement{.transposed = (flags & BlockTransposed) != 0};
    if ((flags & BlockMirrors) != 0) {
        const std::span<const std::uint8_t> bits = reader.take((cutouts + 7) / 8);
        for (std::size_t cutout = 0; cutout < cutouts && !reader.failed(); ++cutout) {
            arrangement.mirrored.push_back((bits[cutout / 8] >> cutout % 8 & 1) != 0);
        }
    }
    if ((flags & BlockAligned) != 0) {
        arrangement.rowLength = std::int32_t(reader.number(kLongestAlignedRow));
        for (std::size_t cutout = 0; cutout < cutouts; ++cutout) {
            arrangement.indents.push_back(std::int32_t(reader.number(kLongestAlignedRow)));
        }
    }
    return arrangement;
}

/// Gives each new colour its index. False if any index is past the palette.
template <class Index>
bool numberNewColours(std::vector<Index>& symbols, std::size_t colours) {
    const auto mark = Index(newColourSymbol(colours));
    Index* const end = symbols.data() + symbols.size();
    Index* at = symbols.data();
    for (std::size_t next = 1; next < colours && at != end; ++next) {
        if constexpr (sizeof(Index) == 1) {
            at = static_cast<Index*>(std::memchr(at, mark, std::size_t(end - at)));
            at = at != nullptr ? at : end;
        } else {
            at = std::find(at, end, mark);
        }
        if (at != end) {
            *at++ = Index(next);
        }
    }
    Index largest = 0;
    for (const Index symbol : symbols) {
        largest = std::max(largest, symbol);
    }
    return largest < colours;
}

template <class Index>
bool paintSymbols(StreamReader& reader, BlockMethod method, std::vector<Index> indices,
                  const std::vector<std::uint8_t>& palette, const BlockCanvas& canvas) {
    if (reader.failed() || !numberNewColours(indices, palette.size() / 4)) {
        return false;
    }
    if (method == BlockMethod::Runs) {
        const std::vector<std::uint8_t> tokens = reader.stream(canvas.layout.cells);
        indices = RunDecoder<Index>(tokens, std::move(indices)).decode(canvas.layout.tiles);
    }
    if (reader.failed() || indices.size() < canvas.layout.cells) {
        return false;
    }
    canvas.paint(indices, palette);
    return true;
}

bool paintWithPalette(StreamReader& reader, BlockMethod method, const BlockCanvas& canvas) {
    const PageRect row{0, 0, std::int32_t(reader.number(kMaxPaletteColours - 1)), 1};
    std::vector<std::uint8_t> palette;
    if (!decodeColours(reader, {&row, 1}, palette)) {
        return false;
    }
    palette.insert(palette.begin(), 4, 0);
    std::vector<std::uint8_t> low = reader.stream(canvas.layout.cells);
    if (palette.size() / 4 <= kNarrowPaletteColours) {
        return paintSymbols(reader, method, std::move(low), palette, canvas);
    }
    const std::vector<std::uint8_t> high = reader.stream(low.size());
    std::vector<std::uint16_t> symbols(high.size());
    for (std::size_t at = 0; at < symbols.size(); ++at) {
        symbols[at] = std::uint16_t(low[at] | high[at] << 8);
    }
    return high.size() == low.size() &&
           paintSymbols(reader, method, std::move(symbols), palette, canvas);
}

bool paintColours(StreamReader& reader, const BlockCanvas& canvas) {
    std::vector<std::uint8_t> rgba;
    if (!decodeColours(reader, canvas.layout.tiles, rgba)) {
        return false;
    }
    canvas.paint([colours = rgba.data()](std::ptrdiff_t cell) { return colours + cell * 4; });
    return true;
}

bool paintModelled(StreamReader& reader, const BlockCanvas& canvas) {
    const std::span<const PageRect> tiles = canvas.layout.tiles;
    const BitDecoder decoder(reader.bytes());
    if (reader.failed() || !PixelModel<BitDecoder>::accepts(tiles)) {
        return false;
    }
    PixelModel model(decoder, tiles);
    std::vector<std::uint16_t> cells;
    cells.reserve(canvas.layout.cells);
    for (const PageRect& tile : tiles) {
        model.codeCutout(tile, [&](const std::uint16_t* row) {
            cells.insert(cells.end(), row, row + tile.width);
        });
    }
    std::vector<std::uint8_t> palette(model.palette().size() * 4);
    for (std::size_t index = 0; index < model.palette().size(); ++index) {
        writePixel(model.palette()[index], &palette[index * 4]);
    }
    canvas.paint(cells, palette);
    return true;
}

} // namespace

bool decodeBlock(StreamReader& reader, std::span<const PageRect> cutouts, std::int32_t pageWidth,
                 std::uint8_t* rgba) {
    const std::size_t flags = reader.number(BlockAllBits);
    const BlockCanvas canvas{layOutBlock(cutouts, readArrangement(reader, flags, cutouts.size())),
                             pageWidth, rgba};
    if (reader.failed() || canvas.layout.cells == 0) {
        return false;
    }
    const auto method = BlockMethod(flags & BlockMethodBits);
    if (method == BlockMethod::Colours) {
        return paintColours(reader, canvas);
    }
    return method == BlockMethod::Modelled ? paintModelled(reader, canvas)
                                           : paintWithPalette(reader, method, canvas);
}

} // namespace ks::runtime
