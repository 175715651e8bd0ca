#pragma once

#include "runtime/draw/posed_run.h"

namespace ks::runtime {

/// Finds the order in which a run is drawn when some of its children lie behind their parents.
class FamilyOrder {
public:
    /// The run's indices from back to front. Valid until the next call.
    std::span<const std::uint32_t> of(const PosedRun& run);

private:
    /// A family's share of the order.
    struct Span {
        std::uint32_t size = 1;
        std::uint32_t behind = 0;
        std::uint32_t front = 0;
    };

    std::vector<Span> m_spans;
    std::vector<std::uint32_t> m_order;
};

} // namespace ks::runtime
