#pragma once

#include "runtime/pixels/page_format.h"

#include <QByteArray>

#include <optional>

/// The data of a block by each method. docs/programmers/pack-pixels.md has the bytes.
namespace ks {

using Tiles = std::span<const runtime::PageRect>;

/// Colours are numbered in order of first use, after transparent.
struct IndexedCells {
    std::vector<std::uint32_t> palette{0};
    std::vector<std::uint16_t> indices;
};

/// Nothing if there are too many colours for a palette.
std::optional<IndexedCells> indexCells(std::span<const std::uint32_t> cells);

void appendPixelVarint(QByteArray& bytes, std::size_t number);

// `level` is zstd's.

QByteArray encodeColours(Tiles tiles, std::span<const std::uint32_t> cells, int filter, int level);
QByteArray encodeIndices(const IndexedCells& indexed, int level);
QByteArray encodeRuns(Tiles tiles, const IndexedCells& indexed, int level);
/// Nothing if the tiles differ too much in width.
std::optional<QByteArray> encodeModelled(Tiles tiles, const IndexedCells& indexed);

} // namespace ks
