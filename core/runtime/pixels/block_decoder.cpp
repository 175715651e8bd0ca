#include "runtime/pixels/block_decoder.h"

#include "runtime/pixels/pixel_model.h"

namespace ks::runtime {
namespace {

void undoGradient(const PageRect& piece, std::uint32_t* pixels) {
    const std::vector<std::uint32_t> nothing(piece.width);
    const std::uint32_t* above = nothing.data();
    for (int y = 0; y < piece.height; ++y, above = pixels, pixels += piece.width) {
        std::array<std::uint8_t, 4> west{};
        std::array<std::uint8_t, 4> northWest{};
        for (int x = 0; x < piece.width; ++x) {
            // Channels are treated alike, so their order in memory does not matter.
            const auto north = std::bit_cast<std::array<std::uint8_t, 4>>(above[x]);
            const auto stored = std::bit_cast<std::array<std::uint8_t, 4>>(pixels[x]);
            for (int channel = 0; channel < 4; ++channel) {
                west[channel] =
                    std::uint8_t(stored[channel] +
                                 gradientGuess(west[channel], north[channel], northWest[channel]));
            }
            pixels[x] = std::bit_cast<std::uint32_t>(west);
            northWest = north;
        }
    }
}

bool decodeColours(StreamReader& reader, std::span<const PageRect> pieces,
                   std::span<std::uint32_t> pixels) {
    const std::size_t filter = reader.number(FilterAll);
    const std::size_t count = pixels.size();
    const std::vector<std::uint8_t> bytes = reader.stream(count * 4);
    if (reader.failed() || bytes.size() != count * 4) {
        return false;
    }
    if ((filter & FilterPlanar) != 0) {
        for (std::size_t at = 0; at < count; ++at) {
            const std::array rgba{bytes[at], bytes[count + at], bytes[2 * count + at],
                                  bytes[3 * count + at]};
            pixels[at] = readPixel(rgba.data());
        }
    } else {
        for (std::size_t at = 0; at < count; ++at) {
            pixels[at] = readPixel(&bytes[at * 4]);
        }
    }
    if ((filter & FilterGreen) != 0) {
        for (std::uint32_t& pixel : pixels) {
            const std::uint32_t redAndBlue = (pixel & 0xff00ff) + (pixel >> 8 & 0xff) * 0x10001;
            pixel = (pixel & 0xff00ff00) | (redAndBlue & 0xff00ff);
        }
    }
    if ((filter & FilterGradient) != 0) {
        std::uint32_t* next = pixels.data();
        for (const PageRect& piece : pieces) {
            undoGradient(piece, next);
            next += piece.area();
        }
    }
    return true;
}

/// A palette, and the symbols that pick from it.
class Symbols {
public:
    bool read(StreamReader& reader, std::size_t mostSymbols) {
        const std::size_t stored = reader.number(kMaxPaletteColours - 1);
        const PageRect row{0, 0, std::int32_t(stored), 1};
        m_colours.resize(SymbolFirstIndex + 1 + stored);
        if (!decodeColours(reader, {&row, 1}, std::span(m_colours).last(stored))) {
            return false;
        }
        const std::vector<std::uint8_t> low = reader.stream(mostSymbols);
        m_symbols.assign(low.begin(), low.end());
        if (needsWideSymbols(stored + 1)) {
            const std::vector<std::uint8_t> high = reader.stream(low.size());
            if (high.size() != low.size()) {
                return false;
            }
            for (std::size_t at = 0; at < high.size(); ++at) {
                m_symbols[at] = std::uint16_t(m_symbols[at] | high[at] << 8);
            }
        }
        return !reader.failed() && numberNewColours();
    }

    std::span<const std::uint16_t> all() const { return m_symbols; }
    std::uint32_t colour(std::uint16_t symbol) const { return m_colours[symbol]; }

private:
    /// Gives each new colour the symbol of its index. False if any index is past the palette.
    bool numberNewColours() {
        std::size_t next = SymbolFirstIndex + 1;
        for (auto at = m_symbols.begin();
             (at = std::find(at, m_symbols.end(), SymbolNewColour)) != m_symbols.end(); ++at) {
            *at = std::uint16_t(next++);
        }
        std::uint16_t largest = 0;
        for (const std::uint16_t symbol : m_symbols) {
            largest = std::max(largest, symbol);
        }
        return next == m_colours.size() && largest < next;
    }

    std::vector<std::uint32_t> m_colours;
    std::vector<std::uint16_t> m_symbols;
};

bool decodeIndices(StreamReader& reader, std::span<std::uint32_t> pixels) {
    Symbols symbols;
    if (!symbols.read(reader, pixels.size()) || symbols.all().size() != pixels.size()) {
        return false;
    }
    std::transform(symbols.all().begin(), symbols.all().end(), pixels.begin(),
                   [&](std::uint16_t symbol) { return symbols.colour(symbol); });
    return true;
}

/// Counts down the pixels that are as first guessed, until the next that has a symbol.
class RunCursor {
public:
    explicit RunCursor(std::span<const std::uint8_t> lengths) : m_lengths(lengths) {}

    /// Once the lengths are used up, every pixel is as guessed.
    std::size_t nextRun() {
        std::size_t run = 0;
        while (m_next < m_lengths.size()) {
            run += m_lengths[m_next];
            if (m_lengths[m_next++] != kLongRun) {
                return run;
            }
        }
        return kBlockPixels;
    }

private:
    std::span<const std::uint8_t> m_lengths;
    std::size_t m_next = 0;
};

bool decodeRuns(StreamReader& reader, std::span<const PageRect> pieces,
                std::span<std::uint32_t> pixels) {
    Symbols symbols;
    if (!symbols.read(reader, pixels.size())) {
        return false;
    }
    const std::vector<std::uint8_t> lengths = reader.stream(pixels.size());
    const auto longRuns = std::size_t(std::count(lengths.begin(), lengths.end(), kLongRun));
    if (reader.failed() || lengths.size() - longRuns != symbols.all().size()) {
        return false;
    }
    RunCursor cursor(lengths);
    std::size_t run = cursor.nextRun();
    const std::uint16_t* symbol = symbols.all().data();
    std::uint32_t* row = pixels.data();
    for (const PageRect& piece : pieces) {
        const int width = piece.width;
        const std::vector<std::uint32_t> nothing(width);
        const std::uint32_t* above = nothing.data();
        for (int y = 0; y < piece.height; ++y, above = row, row += width) {
            std::uint32_t west = 0;
            std::uint32_t northWest = 0;
            for (int x = 0; x < width; ++x) {
                const std::uint32_t north = above[x];
                std::uint32_t pixel = firstGuess(west, north, northWest);
                if (run-- == 0) {
                    const std::uint32_t northEast = x + 1 < width ? above[x + 1] : 0;
                    pixel = *symbol == SymbolSecondGuess
                                ? secondGuess(pixel, west, north, northEast)
                                : symbols.colour(*symbol);
                    ++symbol;
                    run = cursor.nextRun();
                }
                row[x] = west = pixel;
                northWest = north;
            }
        }
    }
    return symbol == symbols.all().data() + symbols.all().size();
}

bool decodeModelled(StreamReader& reader, std::span<const PageRect> pieces,
                    std::span<std::uint32_t> pixels) {
    const BitDecoder decoder(reader.bytes());
    if (reader.failed() || !PixelModel<BitDecoder>::accepts(pieces)) {
        return false;
    }
    PixelModel model(decoder, pieces);
    std::uint32_t* next = pixels.data();
    for (const PageRect& piece : pieces) {
        model.codePiece(piece, [&](const std::uint16_t* indices) {
            next = std::transform(indices, indices + piece.width, next,
                                  [&](std::uint16_t index) { return model.palette()[index]; });
        });
    }
    return true;
}

} // namespace

bool decodeBlock(StreamReader& reader, std::span<const PageRect> pieces,
                 std::span<std::uint32_t> pixels) {
    switch (BlockMethod(reader.number(std::size_t(BlockMethod::Modelled)))) {
    case BlockMethod::Colours:
        return decodeColours(reader, pieces, pixels);
    case BlockMethod::Indices:
        return decodeIndices(reader, pixels);
    case BlockMethod::Runs:
        return decodeRuns(reader, pieces, pixels);
    case BlockMethod::Modelled:
        return decodeModelled(reader, pieces, pixels);
    }
    return false;
}

} // namespace ks::runtime
