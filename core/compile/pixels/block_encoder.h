#pragma once

#include "compile/parallel.h"
#include "runtime/pixels/page_format.h"

#include <QByteArray>

namespace ks {

struct BlockEffort {
    int zstdLevel = 19;
    /// Also tries the method that is smallest but slow to decode.
    bool modelled = false;
};

void appendPixelVarint(QByteArray& bytes, std::size_t number);

/// What runtime::decodeBlock reads, by whichever method comes out smallest.
QByteArray encodeBlock(std::span<const runtime::PageRect> pieces,
                       std::span<const std::uint32_t> pixels, BlockEffort effort,
                       ProgressShare progress);

} // namespace ks
