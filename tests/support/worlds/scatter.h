#pragma once

#include <cstdint>

namespace ks::test {

/// A hash, by which workloads spread their units.
inline std::uint32_t scatter(std::uint32_t number) {
    const std::uint32_t spread = number * 0x9E3779B1U;
    const std::uint32_t mixed = (spread ^ spread >> 16U) * 0x7FEB352DU;
    return mixed ^ mixed >> 15U;
}

} // namespace ks::test
