#pragma once

#include "runtime/pixels/page_format.h"

namespace ks::runtime {

/// Bits of a block's first number, above its method.
enum BlockFlag : std::uint8_t {
    BlockMethodBits = 3,
    BlockTransposed = 4,
    BlockMirrors = 8,
    BlockAligned = 16,
    BlockAllBits = 31,
};

/// Aligned cutouts may take this many times their own area.
inline constexpr std::size_t kMostAlignedGrowth = 4;

/// How a block turns and pads its cutouts, so that like pixels line up.
struct Arrangement {
    /// Columns are stored as rows.
    bool transposed = false;
    /// For each cutout, whether it is stored right to left. Empty if none is.
    std::vector<bool> mirrored;
    /// For each cutout, the cells before each stored row. Empty if rows are not padded.
    std::vector<std::int32_t> indents;
    /// With indents: the length of every stored row.
    std::int32_t rowLength = 0;
};

/// Where the pixels of a block's cutouts are among its cells.
struct BlockLayout {
    /// The pixel x, y of a cutout is the cell `first + x * across + y * down`.
    struct Walk {
        PageRect cutout;
        std::ptrdiff_t first = 0;
        std::ptrdiff_t across = 0;
        std::ptrdiff_t down = 0;
    };

    std::vector<Walk> walks;
    /// The size at which each cutout is stored. Their cells follow each other, row by row.
    std::vector<PageRect> tiles;
    /// 0 if the arrangement does not hold the cutouts, or makes the block too large.
    std::size_t cells = 0;
};

BlockLayout layOutBlock(std::span<const PageRect> cutouts, const Arrangement& arrangement);

} // namespace ks::runtime
