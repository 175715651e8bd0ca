#pragma once

#include "runtime/pixels/bit_coder.h"
#include "runtime/pixels/page_format.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace ks::runtime {

/// Guesses each pixel from its neighbours and from a like place in earlier frames, and codes only
/// whether the guesses were right. Encoder and decoder run this one class, so they cannot differ.
/// Every detail is part of the file format.
///
/// A Coder has `bool code(chance, yes)`. One that encodes also tells the truth through
/// `const std::uint16_t* nextRow(width)` and `std::uint32_t colour(index)`.
template <class Coder>
class PixelModel {
public:
    static bool accepts(std::span<const PageRect> cutouts) {
        return Canvas(cutouts).cells <= kCells;
    }

    PixelModel(Coder coder, std::span<const PageRect> cutouts) : m_coder(std::move(coder)) {
        const Canvas canvas(cutouts);
        m_stride = std::ptrdiff_t(canvas.stride);
        m_distance = m_stride;
        m_cells.resize(canvas.cells);
        const int bits = std::clamp(int(std::bit_width(canvas.pixels)) - 2, 8, 15);
        m_hashShift = 32 - bits;
        m_lastSeenAt.resize(std::size_t{1} << bits);
        m_followers.resize(std::size_t{1} << bits);
        m_guessOdds.resize(std::size_t{1} << bits);
        m_palette.push_back(0);
        m_perColour.emplace_back();
    }

    /// Codes the next cutout, and calls `takeRow(indices)` as each row is done.
    template <class TakeRow>
    void codeCutout(const PageRect& cutout, TakeRow takeRow) {
        m_row += kMargin;
        for (int y = 0; y < cutout.height; ++y, ++m_row) {
            std::uint16_t* row = m_cells.data() + m_row * m_stride + kMargin;
            codeRow(row, cutout.width);
            takeRow(row);
        }
    }

    const std::vector<std::uint32_t>& palette() const { return m_palette; }
    const Coder& coder() const { return m_coder; }

private:
    static constexpr int kMargin = 2;
    static constexpr int kRun = 8;
    static constexpr std::size_t kCells = 4 * kBlockPixels;
    static constexpr int kNone = -1;

    /// The cutouts lie one under another, each with transparent cells above it and at its sides.
    struct Canvas {
        explicit Canvas(std::span<const PageRect> cutouts) {
            std::uint64_t rows = 1;
            for (const PageRect& cutout : cutouts) {
                stride = std::max<std::uint64_t>(stride, cutout.width + kMargin);
                rows += cutout.height + kMargin;
                pixels += cutout.area();
            }
            cells = stride * rows;
        }
        std::uint64_t stride = 0;
        std::uint64_t cells = 0;
        std::size_t pixels = 0;
    };

    /// The colour that usually follows some neighbourhood.
    struct Follower {
        std::uint16_t tag = 0;
        std::uint16_t trust = 0;
        std::uint16_t usual = 0;

        void learn(std::uint16_t colour) {
            if (trust > 0 && usual == colour) {
                trust += trust < 3 ? 1 : 0;
            } else if (trust > 1) {
                trust = 1;
            } else {
                *this = {tag, 1, colour};
            }
        }
    };

    struct PerColour {
        /// The other colours that last came after this one in a row, latest first.
        std::array<std::uint16_t, 3> next{};
        /// For the bit of an index that chooses between the colours below this one and the rest.
        Odds split;
    };

    static std::uint32_t mix(std::uint32_t hash, std::uint32_t first, std::uint32_t second) {
        return (hash + first + (second << 16)) * 0x9e3779b1U;
    }

    bool code(Odds& odds, bool yes) {
        yes = m_coder.code(odds.chance, yes);
        odds.learn(yes);
        return yes;
    }

    /// Odds that have seen little start from, and teach, those of a broader context.
    bool code(Odds& odds, Odds& broad, bool yes) {
        if (odds.seen >= 12) {
            return code(odds, yes);
        }
        if (odds.seen == 0) {
            odds = {broad.chance, std::min<std::uint16_t>(broad.seen, 2)};
        }
        yes = code(odds, yes);
        broad.learn(yes);
        return yes;
    }

    static bool isRunOf(const std::uint16_t* cells, std::uint16_t colour) {
        std::array<std::uint64_t, 2> words{};
        std::memcpy(words.data(), cells, sizeof words);
        const std::uint64_t four = colour * std::uint64_t{0x0001000100010001};
        return ((words[0] ^ four) | (words[1] ^ four)) == 0;
    }

    void codeRow(std::uint16_t* row, int width) {
        const std::uint16_t* truth = nullptr;
        if constexpr (Coder::kEncodes) {
            truth = m_coder.nextRow(width);
        }
        int runsFrom = 0;
        for (int x = 0; x < width;) {
            std::uint16_t* cell = row + x;
            const std::uint16_t* above = cell - m_stride;
            const std::uint16_t west = cell[-1];
            const bool flat = ((above[-1] ^ west) | (above[0] ^ west) | (above[1] ^ west)) == 0;
            if (flat && x >= runsFrom && x + kRun <= width && isRunOf(above + 1, west)) {
                Odds& odds = m_runOdds[isRunOf(cell - m_distance, west) * 4 + (west == 0) * 2 +
                                       ((m_misses & 0xff) == 0)];
                if (code(odds, Coder::kEncodes && isRunOf(truth + x, west))) {
                    std::fill_n(cell, kRun, west);
                    x += kRun;
                    continue;
                }
                runsFrom = x + kRun;
            }
            const int wanted = Coder::kEncodes ? truth[x] : 0;
            if (flat && codeFlat(cell, x < runsFrom ? 1 + (runsFrom - x < 4) : 0, wanted)) {
                *cell = west;
            } else {
                *cell = codeGuesses(cell, flat, wanted);
            }
            ++x;
        }
    }

    /// Whether a pixel amid one colour has that colour too.
    bool codeFlat(const std::uint16_t* cell, int brokenRun, int wanted) {
        const int west = cell[-1];
        const bool matchDiffers = cell[-m_distance] != west;
        const int broad = (brokenRun * 2 + matchDiffers) * 3 + matchRecord();
        const int context = broad * 16 + (west == 0) * 8 + (cell[2 - m_stride] == west) * 4 +
                            (cell[-2 * m_stride] == west) * 2 + (cell[-2] == west);
        const bool same = code(m_flatOdds[context], m_broadFlatOdds[broad], wanted == west);
        if (same && matchDiffers) {
            m_misses = m_misses << 1 | 1;
        }
        return same;
    }

    int matchRecord() const { return ((m_misses & 0xf) == 0) + ((m_misses & 0xffff) == 0); }

    /// How many of the four nearest neighbours are the same `distance` cells earlier.
    int agreement(const std::uint16_t* cell, std::ptrdiff_t distance) const {
        const std::uint16_t* above = cell - m_stride;
        return (cell[-1] == cell[-1 - distance]) + (above[-1] == above[-1 - distance]) +
               (above[0] == above[-distance]) + (above[1] == above[1 - distance]);
    }

    /// Keeps the match while it fits, or moves it to where this neighbourhood was last seen.
    /// Returns how far to trust it, 0 to 4.
    int updateMatch(const std::uint16_t* cell, bool flat, std::uint32_t nearHash) {
        int agreed = agreement(cell, m_distance);
        if (!flat) {
            const std::uint32_t hash = mix(mix(nearHash, cell[-2], cell[-2 * m_stride]),
                                           cell[2 - m_stride], cell[1 - 2 * m_stride]);
            std::uint32_t& seenAt = m_lastSeenAt[hash >> m_hashShift];
            const std::ptrdiff_t here = cell - m_cells.data();
            if (agreed < 4 && seenAt != 0 && agreement(cell, here - seenAt) == 4) {
                m_distance = here - seenAt;
                m_misses = 0x55;
                agreed = 4;
            }
            seenAt = std::uint32_t(here);
        }
        return agreed < 4 ? agreed / 3 : 2 + matchRecord();
    }

    std::uint16_t codeGuesses(const std::uint16_t* cell, bool flat, int wanted) {
        const int west = cell[-1];
        const int north = cell[-m_stride];
        const int northWest = cell[-m_stride - 1];
        const int northEast = cell[-m_stride + 1];
        const std::uint32_t hash = mix(mix(1, west, north), northWest, northEast);
        const int matchTrust = updateMatch(cell, flat, hash);
        const int match = cell[-m_distance];
        Follower& follower = m_followers[hash >> m_hashShift];
        if (const auto tag = std::uint16_t(hash >> 1); follower.tag != tag) {
            follower = {tag};
        }
        const int shape = (west == north) | (west == northWest) << 1 | (north == northWest) << 2 |
                          (north == northEast) << 3 | (west == cell[-2]) << 4 |
                          (north == cell[-2 * m_stride]) << 5;
        std::array<int, 8> refused{};
        refused.fill(kNone);
        refused[0] = flat ? west : kNone;
        int tries = flat ? 1 : 0;
        int colour = kNone;
        const auto guess = [&](int candidate) {
            for (int earlier = 0; earlier < tries; ++earlier) {
                if (refused[earlier] == candidate) {
                    return false;
                }
            }
            const int broad = ((std::min(tries, 3) * 5 + (candidate == match) * matchTrust) * 4 +
                               (candidate == follower.usual) * follower.trust) *
                                  2 +
                              (candidate == west || candidate == north);
            const int context = broad << 9 | shape << 3 | (candidate == west) << 2 |
                                (candidate == north) << 1 | int(candidate == northEast);
            refused[tries++] = colour = candidate;
            return code(m_guessOdds[mix(0, context, 0) >> m_hashShift], m_broadGuessOdds[broad],
                        wanted == candidate);
        };
        const std::array<std::uint16_t, 3> next = m_perColour[west].next;
        if (!(guess(matchTrust > 1       ? match
                    : follower.trust > 0 ? follower.usual
                                         : west) ||
              (follower.trust > 0 && guess(follower.usual)) || guess(west) || guess(north) ||
              (matchTrust > 0 && guess(match)) || guess(next[0]) || guess(next[1]) ||
              guess(next[2]))) {
            colour = codeUnguessed(cell, wanted);
        }
        const auto index = std::uint16_t(colour);
        follower.learn(index);
        if (colour != west && colour != next[0]) {
            m_perColour[west].next = {index, next[0], colour == next[1] ? next[2] : next[1]};
        }
        m_misses = m_misses << 1 | (match != colour);
        return index;
    }

    int codeUnguessed(const std::uint16_t* cell, int wanted) {
        const auto known = int(m_palette.size());
        const bool isNew = std::size_t(known) < kMaxPaletteColours &&
                           code(m_newOdds[m_newColours & 3], wanted == known);
        m_newColours = m_newColours << 1 | isNew;
        if (isNew) {
            std::uint32_t colour = 0;
            if constexpr (Coder::kEncodes) {
                colour = m_coder.colour(wanted);
            }
            m_palette.push_back(codeColour(cell, colour));
            m_perColour.emplace_back();
            return known;
        }
        int index = 0;
        for (auto bit = int(std::bit_floor(unsigned(known))); bit > 0; bit /= 2) {
            if (index + bit < known) {
                index += bit * code(m_perColour[index + bit].split, (wanted & bit) != 0);
            }
        }
        return index;
    }

    /// A new colour, as its differences from a neighbour. Red and blue follow green's difference.
    std::uint32_t codeColour(const std::uint16_t* cell, std::uint32_t wanted) {
        const int neighbour = cell[-1] != 0 ? cell[-1] : cell[-m_stride];
        const std::uint32_t base = neighbour != 0 ? m_palette[neighbour] : m_palette.back();
        std::uint32_t colour = 0;
        std::uint32_t lead = 0;
        int length = 0;
        for (const int channel : {1, 0, 2, 3}) {
            const int shift = channel * 8;
            const std::uint32_t expected = (channel == 3 ? m_palette.back() : base) >> shift;
            lead = channel == 3 ? 0 : lead;
            const auto miss = std::int8_t((wanted >> shift) - expected - lead);
            auto& lengthOdds = m_lengthOdds[channel * 3 + length / 3];
            const auto folded = unsigned(miss < 0 ? -2 * miss : 2 * miss + 1);
            length = 0;
            while (length < 8 && code(lengthOdds[length], folded >> (length + 1) != 0)) {
                ++length;
            }
            unsigned coded = 1;
            for (int bit = length - 1; bit >= 0; --bit) {
                coded = coded * 2 + m_coder.code(32768, (folded >> bit & 1) != 0);
            }
            const std::uint32_t difference = coded % 2 == 1 ? coded / 2 : 0 - coded / 2;
            colour |= ((expected + lead + difference) & 0xff) << shift;
            lead = channel == 1 ? difference : lead;
        }
        return colour;
    }

    Coder m_coder;
    std::vector<std::uint16_t> m_cells;
    std::ptrdiff_t m_stride = 0;
    std::ptrdiff_t m_row = 0;
    /// How many cells back the match lies, and a bit for each time that it was wrong of late.
    std::ptrdiff_t m_distance = 0;
    std::uint32_t m_misses = 0x55;
    std::uint32_t m_newColours = 0;
    int m_hashShift = 0;
    std::vector<std::uint32_t> m_palette;
    std::vector<PerColour> m_perColour;
    std::vector<std::uint32_t> m_lastSeenAt;
    std::vector<Follower> m_followers;
    std::vector<Odds> m_guessOdds;
    std::array<Odds, 160> m_broadGuessOdds;
    std::array<Odds, 8> m_runOdds;
    std::array<Odds, 18 * 16> m_flatOdds;
    std::array<Odds, 18> m_broadFlatOdds;
    std::array<Odds, 4> m_newOdds;
    std::array<std::array<Odds, 8>, 12> m_lengthOdds;
};

} // namespace ks::runtime
