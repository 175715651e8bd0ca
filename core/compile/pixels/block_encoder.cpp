#include "compile/pixels/block_encoder.h"

#include "runtime/pixels/pixel_model.h"

#include <zstd.h>

#include <optional>
#include <unordered_map>
#include <utility>

namespace ks {
namespace {

using runtime::BlockMethod;
using runtime::PageRect;
using StreamBytes = std::vector<std::uint8_t>;
/// One way to store something, given zstd's level.
using Encoding = std::function<QByteArray(int)>;

void appendRaw(QByteArray& bytes, std::span<const std::uint8_t> raw) {
    bytes.append(reinterpret_cast<const char*>(raw.data()), qsizetype(raw.size()));
}

void appendStream(QByteArray& bytes, const StreamBytes& plain, int level) {
    StreamBytes frame(ZSTD_compressBound(plain.size()));
    const std::size_t size =
        ZSTD_compress(frame.data(), frame.size(), plain.data(), plain.size(), level);
    const std::size_t magic = runtime::kZstdMagic.size();
    const bool helps = ZSTD_isError(size) == 0 && size - magic < plain.size();
    const auto stored =
        helps ? std::span(std::as_const(frame)).subspan(magic, size - magic) : std::span(plain);
    appendPixelVarint(bytes, stored.size() * 2 + (helps ? 1 : 0));
    appendRaw(bytes, stored);
}

/// Ranks the ways at a quick level, then compresses the best two in earnest.
QByteArray smallestEncoding(const std::vector<Encoding>& encodings, int level,
                            ProgressShare progress) {
    constexpr int kTrialLevel = 4;
    std::vector<std::pair<qsizetype, std::size_t>> ranks;
    for (const Encoding& encoding : encodings) {
        progress.throwIfCancelled();
        ranks.emplace_back(encoding(std::min(level, kTrialLevel)).size(), ranks.size());
    }
    std::ranges::sort(ranks);
    QByteArray best = encodings[ranks[0].second](level);
    if (ranks[1].first < ranks[0].first + ranks[0].first / 4) {
        progress.throwIfCancelled();
        const QByteArray second = encodings[ranks[1].second](level);
        best = second.size() < best.size() ? second : best;
    }
    return best;
}

/// Calls `visit(pixel, west, north, northWest, northEast)` in order. Outside a piece all is 0.
template <class Pixel, class Visit>
void visitNeighbourhoods(std::span<const PageRect> pieces, const Pixel* pixel, Visit visit) {
    for (const PageRect& piece : pieces) {
        const int width = piece.width;
        for (int y = 0; y < piece.height; ++y) {
            for (int x = 0; x < width; ++x, ++pixel) {
                visit(*pixel, x > 0 ? pixel[-1] : Pixel{}, y > 0 ? pixel[-width] : Pixel{},
                      x > 0 && y > 0 ? pixel[-width - 1] : Pixel{},
                      x + 1 < width && y > 0 ? pixel[1 - width] : Pixel{});
            }
        }
    }
}

QByteArray encodeColours(std::span<const PageRect> pieces, std::span<const std::uint32_t> pixels,
                         int filter, int level) {
    StreamBytes plain(pixels.size() * 4);
    const bool planar = (filter & runtime::FilterPlanar) != 0;
    std::size_t at = 0;
    visitNeighbourhoods(
        pieces, pixels.data(), [&](auto pixel, auto west, auto north, auto northWest, auto) {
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
                plain[planar ? channel * pixels.size() + at : at * 4 + channel] = rgba[channel];
            }
            ++at;
        });
    QByteArray bytes(1, char(filter));
    appendStream(bytes, plain, level);
    return bytes;
}

std::vector<Encoding> colourEncodings(const QByteArray& prefix, std::span<const PageRect> pieces,
                                      std::span<const std::uint32_t> pixels) {
    std::vector<Encoding> encodings;
    for (int filter = 0; filter <= runtime::FilterAll; ++filter) {
        encodings.emplace_back([=](int level) -> QByteArray {
            return prefix + encodeColours(pieces, pixels, filter, level);
        });
    }
    return encodings;
}

/// Colours are numbered in order of first use, after transparent.
struct IndexedPixels {
    std::vector<std::uint32_t> palette{0};
    std::vector<std::uint16_t> indices;
};

std::optional<IndexedPixels> indexPixels(std::span<const std::uint32_t> pixels) {
    IndexedPixels indexed;
    indexed.indices.reserve(pixels.size());
    std::unordered_map<std::uint32_t, std::uint16_t> known{{0, 0}};
    std::uint16_t index = 0;
    for (const std::uint32_t pixel : pixels) {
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

QByteArray encodePalette(std::span<const std::uint32_t> palette, int level,
                         ProgressShare progress) {
    const auto stored = palette.subspan(1);
    const PageRect row{0, 0, std::int32_t(stored.size()), 1};
    QByteArray count;
    appendPixelVarint(count, stored.size());
    return smallestEncoding(colourEncodings(count, {&row, 1}, stored), level, progress);
}

class SymbolWriter {
public:
    void addIndex(std::uint16_t index) {
        const bool isNew = index == m_knownColours;
        m_knownColours += isNew ? 1 : 0;
        add(isNew ? int(runtime::SymbolNewColour) : runtime::SymbolFirstIndex + index);
    }
    void add(int symbol) {
        m_low.push_back(std::uint8_t(symbol));
        m_high.push_back(std::uint8_t(symbol >> 8));
    }
    void appendTo(QByteArray& bytes, int level) const {
        appendStream(bytes, m_low, level);
        if (runtime::needsWideSymbols(m_knownColours)) {
            appendStream(bytes, m_high, level);
        }
    }

private:
    std::size_t m_knownColours = 1;
    StreamBytes m_low;
    StreamBytes m_high;
};

QByteArray encodeIndices(const IndexedPixels& indexed, const QByteArray& palette, int level) {
    SymbolWriter symbols;
    for (const std::uint16_t index : indexed.indices) {
        symbols.addIndex(index);
    }
    QByteArray bytes = char(BlockMethod::Indices) + palette;
    symbols.appendTo(bytes, level);
    return bytes;
}

QByteArray encodeRuns(std::span<const PageRect> pieces, const IndexedPixels& indexed,
                      const QByteArray& palette, int level) {
    SymbolWriter symbols;
    StreamBytes lengths;
    int run = 0;
    visitNeighbourhoods(
        pieces, indexed.indices.data(),
        [&](auto index, auto west, auto north, auto northWest, auto northEast) {
            const std::uint16_t guess = runtime::firstGuess(west, north, northWest);
            if (index == guess) {
                ++run;
                return;
            }
            lengths.insert(lengths.end(), run / runtime::kLongRun, runtime::kLongRun);
            lengths.push_back(std::uint8_t(std::exchange(run, 0) % runtime::kLongRun));
            if (index == runtime::secondGuess(guess, west, north, northEast)) {
                symbols.add(runtime::SymbolSecondGuess);
            } else {
                symbols.addIndex(index);
            }
        });
    QByteArray bytes = char(BlockMethod::Runs) + palette;
    symbols.appendTo(bytes, level);
    appendStream(bytes, lengths, level);
    return bytes;
}

/// The counterpart of runtime::BitDecoder.
class BitEncoder {
public:
    static constexpr bool kEncodes = true;

    explicit BitEncoder(const IndexedPixels& indexed)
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

QByteArray encodeModelled(std::span<const PageRect> pieces, const IndexedPixels& indexed) {
    runtime::PixelModel model(BitEncoder(indexed), pieces);
    for (const PageRect& piece : pieces) {
        model.codePiece(piece, [](const std::uint16_t*) {});
    }
    const QByteArray coded = model.coder().finish();
    QByteArray bytes(1, char(BlockMethod::Modelled));
    appendPixelVarint(bytes, std::size_t(coded.size()));
    return bytes + coded;
}

} // namespace

void appendPixelVarint(QByteArray& bytes, std::size_t number) {
    for (; number >= 0x80; number >>= 7) {
        bytes.append(char(number | 0x80));
    }
    bytes.append(char(number));
}

QByteArray encodeBlock(std::span<const PageRect> pieces, std::span<const std::uint32_t> pixels,
                       BlockEffort effort, ProgressShare progress) {
    const std::optional<IndexedPixels> indexed = indexPixels(pixels);
    std::vector<Encoding> encodings;
    if (!indexed || indexed->palette.size() > 64) {
        encodings = colourEncodings(QByteArray(1, char(BlockMethod::Colours)), pieces, pixels);
    }
    QByteArray palette;
    if (indexed) {
        palette = encodePalette(indexed->palette, effort.zstdLevel, progress);
        encodings.emplace_back([&](int level) { return encodeIndices(*indexed, palette, level); });
        encodings.emplace_back(
            [&](int level) { return encodeRuns(pieces, *indexed, palette, level); });
    }
    QByteArray best = smallestEncoding(encodings, effort.zstdLevel, progress);
    if (effort.modelled && indexed && runtime::PixelModel<BitEncoder>::accepts(pieces)) {
        const QByteArray modelled = encodeModelled(pieces, *indexed);
        best = modelled.size() < best.size() ? modelled : best;
    }
    return best;
}

} // namespace ks
