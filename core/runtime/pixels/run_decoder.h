#pragma once

#include "runtime/pixels/page_format.h"

#include <bit>
#include <cstring>

namespace ks::runtime {

/// Turns the tokens and indices of the Runs method into one index for each cell.
///
/// A run of right first guesses repeats its west pixel for as long as the row above stays the
/// same, and from there on equals the row above. So each row starts as a copy of the one above,
/// and only the misses cost time.
template <class Index>
class RunDecoder {
public:
    RunDecoder(std::span<const std::uint8_t> tokens, std::vector<Index> indices)
        : m_tokens(tokens), m_indices(std::move(indices)) {}

    /// Empty if the data is damaged. There are a few cells more than the tiles have.
    std::vector<Index> decode(std::span<const PageRect> tiles) {
        std::uint32_t wanted = 0;
        for (const std::uint8_t token : m_tokens) {
            wanted += ~token & 1U;
        }
        if (wanted != m_indices.size()) {
            return {};
        }
        m_indices.emplace_back();
        std::size_t widest = 0;
        for (const PageRect& tile : tiles) {
            widest = std::max(widest, std::size_t(tile.width));
        }
        const std::vector<Index> nothing(widest + 1 + kLanes);
        std::vector<Index> cells(totalArea(tiles) + 1 + kLanes);
        Cursor cursor{m_tokens.data(), m_tokens.data() + m_tokens.size(), m_indices.data()};
        cursor.nextMiss();
        Index* row = cells.data();
        for (const PageRect& tile : tiles) {
            const auto width = std::size_t(tile.width);
            const Index* above = nothing.data();
            for (int y = 0; y < tile.height; ++y, above = row, row += width) {
                decodeRow(row, above, width, cursor);
            }
        }
        return cursor.ended ? std::move(cells) : std::vector<Index>();
    }

private:
    static constexpr std::size_t kLanes = sizeof(std::uint64_t) / sizeof(Index);

    struct Cursor {
        const std::uint8_t* token = nullptr;
        const std::uint8_t* end = nullptr;
        const Index* index = nullptr;
        /// Where the next miss is, from the start of the row.
        std::size_t miss = 0;
        bool isSecondGuess = false;
        bool ended = false;

        /// Once the tokens are used up, every cell is as guessed.
        void nextMiss() {
            while (token != end) {
                const std::uint8_t taken = *token++;
                miss += taken / 2U;
                if (taken != kLongRunToken) {
                    isSecondGuess = taken % 2 != 0;
                    return;
                }
            }
            ended = true;
            miss = 2 * kBlockPixels;
        }
    };

    static void decodeRow(Index* row, const Index* above, std::size_t width, Cursor& cursor) {
        std::memcpy(row, above, width * sizeof(Index));
        while (cursor.miss < width) {
            const std::size_t x = cursor.miss++;
            const Index north = above[x];
            const Index west = x > 0 ? row[x - 1] : Index{};
            const Index northWest = x > 0 ? above[x - 1] : Index{};
            const Index northEast = x + 1 < width ? above[x + 1] : Index{};
            const Index second =
                secondGuess(firstGuess(west, north, northWest), west, north, northEast);
            const Index cell = choose(cursor.isSecondGuess, second, *cursor.index);
            cursor.index += cursor.isSecondGuess ? 0 : 1;
            cursor.nextMiss();
            spread(cell, row + x, above + x, std::min(cursor.miss, width) - x);
        }
        cursor.miss -= width;
    }

    /// Sets up to `count` cells, as long as those above them are alike. It may spoil a word of
    /// cells after those, which the next miss or row then sets.
    static void spread(Index cell, Index* row, const Index* above, std::size_t count) {
        const Index north = *above;
        if constexpr (std::endian::native == std::endian::little) {
            constexpr std::uint64_t kEachLane = ~std::uint64_t{0} / Index(~Index{});
            constexpr std::uint64_t kTopBits = kEachLane << (8 * sizeof(Index) - 1);
            for (std::size_t at = 0; at < count; at += kLanes) {
                std::uint64_t word = 0;
                std::memcpy(&word, above + at, sizeof word);
                const std::uint64_t change = word ^ north * kEachLane;
                const std::uint64_t belowChange = (change - 1) & ~change;
                const std::uint64_t lanes = (belowChange & kTopBits) >> (8 * sizeof(Index) - 1);
                word ^= lanes * Index(cell ^ north);
                std::memcpy(row + at, &word, sizeof word);
                if (change != 0) {
                    return;
                }
            }
        } else {
            for (std::size_t at = 0; at < count && above[at] == north; ++at) {
                row[at] = cell;
            }
        }
    }

    std::span<const std::uint8_t> m_tokens;
    std::vector<Index> m_indices;
};

} // namespace ks::runtime
