#pragma once

#include <cstdint>

namespace ks::runtime {

/// Numbers a set of skins within a Wardrobe. 0 is none at all.
using OutfitNumber = std::uint32_t;

struct Appearance {
    /// Degrees, from 0 up to 360.
    float facing = 0;
    OutfitNumber outfit = 0;
    bool operator==(const Appearance&) const = default;
};

} // namespace ks::runtime
