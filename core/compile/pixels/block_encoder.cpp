#include "compile/pixels/block_encoder.h"

#include "compile/pixels/arrangements.h"
#include "compile/pixels/methods.h"

namespace ks {
namespace {

using runtime::BlockMethod;

/// A block's cells in one arrangement.
struct ArrangedBlock {
    ArrangedBlock(const BlockSource& source, runtime::Arrangement way)
        : arrangement(std::move(way)), layout(runtime::layOutBlock(source.cutouts, arrangement)),
          cells(gatherCells(source.page, layout)), indexed(indexCells(cells)) {}

    runtime::Arrangement arrangement;
    runtime::BlockLayout layout;
    std::vector<std::uint32_t> cells;
    std::optional<IndexedCells> indexed;
};

/// One way to store a block, and its size at a quick level.
struct Recipe {
    const ArrangedBlock* block = nullptr;
    BlockMethod method = BlockMethod::Colours;
    int filter = 0;
    qsizetype trialSize = 0;

    QByteArray encode(int level) const {
        const QByteArray head = encodeBlockHead(method, block->arrangement);
        if (method == BlockMethod::Colours) {
            return head + encodeColours(block->layout.tiles, block->cells, filter, level);
        }
        return head + (method == BlockMethod::Indices
                           ? encodeIndices(*block->indexed, level)
                           : encodeRuns(block->layout.tiles, *block->indexed, level));
    }
};

std::vector<Recipe> everyMethodFor(const ArrangedBlock& block) {
    constexpr std::size_t kPaletteAlwaysWins = 64;
    std::vector<Recipe> recipes;
    if (block.indexed) {
        recipes = {{&block, BlockMethod::Indices}, {&block, BlockMethod::Runs}};
    }
    if (!block.indexed || block.indexed->palette.size() > kPaletteAlwaysWins) {
        for (int filter = 0; filter <= runtime::FilterAll; ++filter) {
            recipes.push_back({&block, BlockMethod::Colours, filter});
        }
    }
    return recipes;
}

/// Keeps at most `most` recipes, smallest first, that are at most `slack` behind the first.
void keepPromising(std::vector<Recipe>& recipes, std::size_t most, double slack, int level,
                   ProgressShare progress) {
    forEachInParallel(recipes.size(), progress, [&](std::size_t index) {
        if (Recipe& recipe = recipes[index]; recipe.trialSize == 0) {
            recipe.trialSize = recipe.encode(level).size();
        }
    });
    std::ranges::stable_sort(recipes, {}, &Recipe::trialSize);
    recipes.resize(std::min(most, recipes.size()));
    const double largest = double(recipes[0].trialSize) * (1 + slack);
    std::erase_if(recipes,
                  [&](const Recipe& recipe) { return double(recipe.trialSize) > largest; });
}

/// About a sixteenth of the block: a band across each tall cutout, and some of the others.
BlockSource sampleOfBlock(const BlockSource& source) {
    constexpr int kShare = 16;
    constexpr int kLeastBand = 16;
    BlockSource sample{source.page};
    for (std::size_t index = 0; index < source.cutouts.size(); ++index) {
        runtime::PageRect cutout = source.cutouts[index];
        const int band = std::min(cutout.height, std::max(kLeastBand, cutout.height / kShare));
        if (index % std::size_t(std::max(1, kShare * band / cutout.height)) == 0) {
            cutout.y += (cutout.height - band) / 2;
            cutout.height = band;
            sample.cutouts.push_back(cutout);
            sample.trims.push_back(source.trims[index]);
        }
    }
    return sample;
}

QByteArray encodeAsSampleSuggests(const BlockSource& source, BlockEffort effort,
                                  ProgressShare progress) {
    const ArrangedBlock block(source, {});
    ArrangedBlock sample(sampleOfBlock(source), {});
    if (!block.indexed) {
        sample.indexed.reset();
    }
    std::vector<Recipe> recipes = everyMethodFor(sample);
    keepPromising(recipes, 1, 0, effort.trialLevel, progress);
    recipes[0].block = &block;
    return recipes[0].encode(effort.zstdLevel);
}

} // namespace

QByteArray encodeBlock(const BlockSource& source, BlockEffort effort, ProgressShare progress) {
    // Progress is counted in whole blocks, so from here it is only asked whether to stop.
    progress = progress.silenced();
    if (effort.triesSample) {
        return encodeAsSampleSuggests(source, effort, progress);
    }
    std::vector<ArrangedBlock> blocks;
    for (runtime::Arrangement& arrangement : proposeArrangements(source)) {
        blocks.emplace_back(source, std::move(arrangement));
    }
    std::vector<Recipe> recipes = everyMethodFor(blocks[0]);
    keepPromising(recipes, std::min<std::size_t>(2, effort.finalists), 0.25, effort.trialLevel,
                  progress);
    for (const Recipe& plain : std::vector(recipes)) {
        for (const ArrangedBlock& block : std::span(blocks).subspan(1)) {
            recipes.push_back({&block, plain.method, plain.filter});
        }
    }
    keepPromising(recipes, effort.finalists, 0.2, effort.trialLevel, progress);
    std::vector<QByteArray> results(recipes.size());
    forEachInParallel(recipes.size(), progress, [&](std::size_t index) {
        results[index] = recipes[index].encode(effort.zstdLevel);
    });
    for (const ArrangedBlock& block : blocks) {
        progress.throwIfCancelled();
        if (effort.modelled && block.indexed && block.arrangement.indents.empty()) {
            if (const auto data = encodeModelled(block.layout.tiles, *block.indexed)) {
                results.push_back(encodeBlockHead(BlockMethod::Modelled, block.arrangement) +
                                  *data);
            }
        }
    }
    return *std::ranges::min_element(results, {}, &QByteArray::size);
}

} // namespace ks
