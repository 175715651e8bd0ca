#pragma once

#include "runtime/world/roots.h"

namespace ks::runtime {

/// Puts roots in order of depth, in time that grows only with their number. Those of equal depth
/// stay in the order that they came in.
class DepthSorter {
public:
    /// What it returns is `entries` itself if they are in order, and is valid until the next call.
    std::span<const Roots::Entry> sort(std::span<const Roots::Entry> entries);

private:
    std::array<std::vector<Roots::Entry>, 2> m_buffers;
    std::vector<std::uint32_t> m_starts;
};

} // namespace ks::runtime
