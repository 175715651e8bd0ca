#include "runtime/pack/compass.h"

#include "runtime/facing.h"

#include <algorithm>
#include <bit>

namespace ks::runtime {

Compass::Compass(std::span<const double> facings, bool mirrors) {
    const std::size_t own = std::max<std::size_t>(facings.size(), 1);
    std::vector<double> angles;
    for (std::size_t index = 0; index < own; ++index) {
        const double facing = facings.empty() ? 0 : facings[index];
        angles.push_back(plainFacing(facing));
        if (mirrors) {
            angles.push_back(mirroredFacing(facing));
        }
    }
    std::ranges::sort(angles);
    angles.push_back(angles.front() + 360);
    // The way can change only at the float that is half-way between two neighbours, or the next.
    std::vector<float> probes{0};
    for (std::size_t index = 1; index < angles.size(); ++index) {
        const auto middle =
            static_cast<float>(plainFacing((angles[index - 1] + angles[index]) / 2));
        probes.push_back(middle);
        probes.push_back(
            std::max(std::bit_cast<float>(std::bit_cast<std::uint32_t>(middle + 0.F) + 1), 1e-6F));
    }
    std::ranges::sort(probes);
    for (const float probe : probes) {
        const ShownFacing shown = nearestFacing(facings, mirrors, probe);
        const auto way = static_cast<std::uint8_t>(shown.index + (shown.isMirrored ? own : 0));
        if (m_ways.empty()) {
            m_ways.push_back(way);
        } else if (way != m_ways.back()) {
            m_starts.push_back(probe);
            m_ways.push_back(way);
        }
    }
}

} // namespace ks::runtime
