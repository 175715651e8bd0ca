#include "compile/pixels/methods.h"

#include "runtime/pixels/pixel_model.h"

#include <zstd.h>

#include <memory>
#include <unordered_map>
#include <utility>

namespace ks {
namespace {

using runtime::PageRect;
using StreamBytes = std::vector<std::uint8_t>;

/// Up to this size, a stream is worth compressing twice.
constexpr std::size_t kSmallStream = 256 << 10;
constexpr int kThoroughLevel = 19;
constexpr int kLongMatch = 6;

/// Without its magic number.
StreamBytes zstdFrame(const StreamBytes& plain, int level, int shortestMatch) {
    const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(),
                                                                          ZSTD_freeCCtx);
    if (!context) {
        throw std::bad_alloc();
    }
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, shortestMatch);
    StreamBytes frame(ZSTD_compressBound(plain.size()));
    const std::size_t size =
        ZSTD_compress2(context.get(), frame.data(), frame.size(), plain.data(), plain.size());
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    return {frame.begin() + runtime::kZstdMagic.size(), frame.begin() + std::ptrdiff_t(size)};
}

void appendStream(QByteArray& bytes, const StreamBytes& plain, int level) {
    StreamBytes frame = zstdFrame(plain, level, level >= kThoroughLevel ? 0 : kLongMatch);
    if (level >= kThoroughLevel && plain.size() <= kSmallStream) {
        // With few colours, short matches are mostly chance and cost more than they save.
        if (StreamBytes other = zstdFrame(plain, level, kLongMatch); other.size() <= frame.size()) {
            frame = std::move(other);
        }
    }
    const bool helps = frame.size() < plain.size();
    const StreamBytes& stored = helps ? frame : plain;
    appendPixelVarint(bytes, stored.size() * 2 + (helps ? 1 : 0));
    bytes.append(reinterpret_cast<const char*>(stored.data()), qsizetype(stored.size()));
}

/// Calls `visit(pixel, west, north, northWest, northEast)` in order. Outside a tile all is 0.
template <class Pixel, class Visit>
void visitNeighbourhoods(Tiles tiles, const Pixel* pixel, Visit visit) {
    for (const PageRect& tile : tiles) {
        const int width = tile.width;
        for (int y = 0; y < tile.height; ++y) {
            for (int x = 0; x < width; ++x, ++pixel) {
                visit(*pixel, x > 0 ? pixel[-1] : Pixel{}, y > 0 ? pixel[-width] : Pixel{},
                      x > 0 && y > 0 ? pixel[-width - 1] : Pixel{},
                      x + 1 < width && y > 0 ? pixel[1 - width] : Pixel{});
            }
        }
    }
}

QByteArray encodePalette(std::span<const std::uint32_t> palette, int level) {
    const auto stored = palette.subspan(1);
    const PageRect row{0, 0, std::int32_t(stored.size()), 1};
    QByteArray best;
    for (int filter = 0; filter <= runtime::FilterAll; ++filter) {
        const QByteArray colours = encodeColours({&row, 1}, stored, filter, level);
        best = filter == 0 || colours.size() < best.size() ? colours : best;
    }
    QByteArray bytes;
    appendPixelVarint(bytes, stored.size());
    return bytes + best;
}

/// Marking first uses saves spelling their indices, but spoils the first match of what repeats.
QByteArray encodeSymbols(std::span<const std::uint16_t> indices, std::size_t colours,
                         bool marksNewColours, int level) {
    StreamBytes low;
    StreamBytes high;
    low.reserve(indices.size());
    high.reserve(indices.size());
    std::size_t known = 1;
    for (std::size_t symbol : indices) {
        if (marksNewColours && symbol == known) {
            symbol = runtime::newColourSymbol(colours);
            ++known;
        }
        low.push_back(std::uint8_t(symbol));
        high.push_back(std::uint8_t(symbol >> 8));
    }
    QByteArray bytes;
    appendStream(bytes, low, level);
    if (colours > runtime::kNarrowPaletteColours) {
        appendStream(bytes, high, level);
    }
    return bytes;
}

QByteArray encodePaletteAndSymbols(std::span<const std::uint32_t> palette,
                                   std::span<const std::uint16_t> indices, int level) {
    QByteArray symbols = encodeSymbols(indices, palette.size(), true, level);
    constexpr std::size_t kFewColours = 24;
    const bool markIsAnIndex = runtime::newColourSymbol(palette.size()) < palette.size();
    if (level >= kThoroughLevel && indices.size() <= kSmallStream && palette.size() > kFewColours &&
        !markIsAnIndex) {
        const QByteArray spelt = encodeSymbols(indices, palette.size(), false, level);
        symbols = spelt.size() < symbols.size() ? spelt : symbols;
    }
    return encodePalette(palette, level) + symbols;
}

/// The counterpart of runtime::BitDecoder.
class BitEncoder {
public:
    static constexpr bool kEncodes = true;

    explicit BitEncoder(const IndexedCells& indexed)
        : m_palette(indexed.palette), m_nextRow(indexed.indices.data()) {}

    const std::uint16_t* nextRow(int width) { return std::exchange(m_nextRow, m_nextRow + width); }
    std::uint32_t colour(int index) const { return m_palette[index]; }

    bool code(std::uint32_t chance, bool yes) {
        m_range.narrow(m_range.split(chance), yes);
        for (; m_range.hasSettledByte(); m_range.shift()) {
            m_bytes.append(char(m_range.low >> 24));
        }
        return yes;
    }

    /// The top bytes of the range differ, so the higher one followed by zeros lies within it.
    QByteArray finish() const { return m_bytes + char(m_range.high >> 24); }

private:
    std::span<const std::uint32_t> m_palette;
    const std::uint16_t* m_nextRow;
    runtime::CodeRange m_range;
    QByteArray m_bytes;
};

} // namespace

std::optional<IndexedCells> indexCells(std::span<const std::uint32_t> cells) {
    IndexedCells indexed;
    indexed.indices.reserve(cells.size());
    std::unordered_map<std::uint32_t, std::uint16_t> known{{0, 0}};
    std::uint16_t index = 0;
    for (const std::uint32_t pixel : cells) {
        if (pixel != indexed.palette[index]) {
            const auto [entry, isNew] = known.try_emplace(pixel, std::uint16_t(known.size()));
            if (known.size() > runtime::kMaxPaletteColours) {
                return std::nullopt;
            }
            if (isNew) {
                indexed.palette.push_back(pixel);
            }
            index = entry->second;
        }
        indexed.indices.push_back(index);
    }
    return indexed;
}

void appendPixelVarint(QByteArray& bytes, std::size_t number) {
    for (; number >= 0x80; number >>= 7) {
        bytes.append(char(number | 0x80));
    }
    bytes.append(char(number));
}

QByteArray encodeColours(Tiles tiles, std::span<const std::uint32_t> cells, int filter, int level) {
    StreamBytes plain(cells.size() * 4);
    const bool planar = (filter & runtime::FilterPlanar) != 0;
    std::size_t at = 0;
    visitNeighbourhoods(
        tiles, cells.data(), [&](auto pixel, auto west, auto north, auto northWest, auto) {
            std::array<std::uint8_t, 4> rgba{};
            runtime::writePixel(pixel, rgba.data());
            for (int shift = 0; shift < 32 && (filter & runtime::FilterGradient) != 0; shift += 8) {
                rgba[shift / 8] -= runtime::gradientGuess(west >> shift & 255, north >> shift & 255,
                                                          northWest >> shift & 255);
            }
            if ((filter & runtime::FilterGreen) != 0) {
                rgba[0] -= rgba[1];
                rgba[2] -= rgba[1];
            }
            for (std::size_t channel = 0; channel < 4; ++channel) {
                plain[planar ? channel * cells.size() + at : at * 4 + channel] = rgba[channel];
            }
            ++at;
        });
    QByteArray bytes(1, char(filter));
    appendStream(bytes, plain, level);
    return bytes;
}

QByteArray encodeIndices(const IndexedCells& indexed, int level) {
    return encodePaletteAndSymbols(indexed.palette, indexed.indices, level);
}

QByteArray encodeRuns(Tiles tiles, const IndexedCells& indexed, int level) {
    constexpr int kLongRun = runtime::kLongRunToken / 2;
    std::vector<std::uint16_t> spelt;
    StreamBytes tokens;
    int run = 0;
    visitNeighbourhoods(
        tiles, indexed.indices.data(),
        [&](auto index, auto west, auto north, auto northWest, auto northEast) {
            const std::uint16_t guess = runtime::firstGuess(west, north, northWest);
            if (index == guess) {
                ++run;
                return;
            }
            const bool second = index == runtime::secondGuess(guess, west, north, northEast);
            tokens.insert(tokens.end(), run / kLongRun, runtime::kLongRunToken);
            tokens.push_back(std::uint8_t(std::exchange(run, 0) % kLongRun * 2 + int(second)));
            if (!second) {
                spelt.push_back(index);
            }
        });
    QByteArray bytes = encodePaletteAndSymbols(indexed.palette, spelt, level);
    appendStream(bytes, tokens, level);
    return bytes;
}

std::optional<QByteArray> encodeModelled(Tiles tiles, const IndexedCells& indexed) {
    if (!runtime::PixelModel<BitEncoder>::accepts(tiles)) {
        return std::nullopt;
    }
    runtime::PixelModel model(BitEncoder(indexed), tiles);
    for (const PageRect& tile : tiles) {
        model.codeCutout(tile, [](const std::uint16_t*) {});
    }
    const QByteArray coded = model.coder().finish();
    QByteArray bytes;
    appendPixelVarint(bytes, std::size_t(coded.size()));
    return bytes + coded;
}

} // namespace ks
