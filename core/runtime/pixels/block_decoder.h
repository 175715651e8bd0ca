#pragma once

#include "runtime/pixels/page_format.h"
#include "runtime/pixels/stream_reader.h"

namespace ks::runtime {

/// Reads a block from its first number on, and paints its cutouts on a page that is `pageWidth`
/// pixels wide. False if the data is damaged.
bool decodeBlock(StreamReader& reader, std::span<const PageRect> cutouts, std::int32_t pageWidth,
                 std::uint8_t* rgba);

} // namespace ks::runtime
