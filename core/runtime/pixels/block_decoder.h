#pragma once

#include "runtime/pixels/page_format.h"
#include "runtime/pixels/stream_reader.h"

namespace ks::runtime {

/// Reads a block's method and data. `pixels` gets the pieces one after another, and must have
/// room for exactly those. False if the data is damaged.
bool decodeBlock(StreamReader& reader, std::span<const PageRect> pieces,
                 std::span<std::uint32_t> pixels);

} // namespace ks::runtime
