#pragma once

#include "runtime/pixels/page_format.h"
#include "runtime/pixels/stream_reader.h"

namespace ks::runtime {

/// Reads a list of colours, for the cells of these tiles, as four bytes each. False if the data is
/// damaged.
bool decodeColours(StreamReader& reader, std::span<const PageRect> tiles,
                   std::vector<std::uint8_t>& rgba);

} // namespace ks::runtime
