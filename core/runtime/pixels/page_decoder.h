#pragma once

#include "runtime/region.h"

#include <cstdint>
#include <span>

namespace ks::runtime {

/// One page as a pack stores it. The loader has checked that every region lies inside its page;
/// nothing is known about `pixels`.
struct StoredPage {
    std::int32_t index = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;
    /// The regions of all the pack's frames and then of its skins' frames. Those of this page
    /// carry its index.
    std::span<const Region> regions;
    std::span<const std::uint8_t> pixels;
};

/// Fills all of `rgba` (width x height x 4 bytes, straight alpha). False if the data is damaged.
bool decodePage(const StoredPage& page, std::span<std::uint8_t> rgba);

} // namespace ks::runtime
