#include "runtime/pixels/block_layout.h"

namespace ks::runtime {

BlockLayout layOutBlock(std::span<const PageRect> cutouts, const Arrangement& arrangement) {
    const std::size_t mostCells = std::min(kBlockPixels, kMostAlignedGrowth * totalArea(cutouts));
    BlockLayout layout;
    layout.walks.reserve(cutouts.size());
    layout.tiles.reserve(cutouts.size());
    for (std::size_t index = 0; index < cutouts.size(); ++index) {
        const PageRect& cutout = cutouts[index];
        PageRect tile{0, 0, cutout.width, cutout.height};
        if (arrangement.transposed) {
            std::swap(tile.width, tile.height);
        }
        BlockLayout::Walk walk{cutout, std::ptrdiff_t(layout.cells)};
        if (!arrangement.indents.empty()) {
            if (arrangement.indents[index] + tile.width > arrangement.rowLength) {
                return {};
            }
            walk.first += arrangement.indents[index];
            tile.width = arrangement.rowLength;
        }
        walk.across = arrangement.transposed ? tile.width : 1;
        walk.down = arrangement.transposed ? 1 : tile.width;
        if (!arrangement.mirrored.empty() && arrangement.mirrored[index]) {
            walk.first += (cutout.width - 1) * walk.across;
            walk.across = -walk.across;
        }
        layout.walks.push_back(walk);
        layout.tiles.push_back(tile);
        layout.cells += tile.area();
        if (layout.cells > mostCells) {
            return {};
        }
    }
    return layout;
}

} // namespace ks::runtime
