#pragma once

#include "compile/pixels/block_encoder.h"
#include "runtime/pixels/block_layout.h"

namespace ks {

/// The ways to turn and pad a block's cutouts that are worth a trial. The first changes nothing.
std::vector<runtime::Arrangement> proposeArrangements(const BlockSource& source);

/// A block's first number, and what the arrangement adds after it.
QByteArray encodeBlockHead(runtime::BlockMethod method, const runtime::Arrangement& arrangement);

/// The colour of each cell. Padding is transparent.
std::vector<std::uint32_t> gatherCells(const QImage& page, const runtime::BlockLayout& layout);

} // namespace ks
