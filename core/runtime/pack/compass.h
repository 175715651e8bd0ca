#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ks::runtime {

/// Gives what nearestFacing() does for one set of facings, quickly enough for every sprite drawn.
class Compass {
public:
    Compass(std::span<const double> facings, bool mirrors);

    /// As ClipRow::wayCount() counts them. `facing` is from 0 up to 360.
    std::int32_t wayOf(float facing) const {
        std::size_t sector = 0;
        for (const float start : m_starts) {
            sector += facing >= start ? 1 : 0;
        }
        return m_ways[sector];
    }

private:
    /// Of each sector after the first, which starts at 0.
    std::vector<float> m_starts;
    std::vector<std::uint8_t> m_ways;
};

/// Where one step is when it faces another way. Those ways are steps too, after the stored ones.
struct Turning {
    std::int32_t turn(std::int32_t step, float facing) const {
        if (compass == nullptr) {
            return step;
        }
        const std::int32_t way = compass->wayOf(facing);
        // No branch, because the way that an actor faces cannot be predicted.
        return step + (offset + way * stride) * static_cast<std::int32_t>(way != 0);
    }

    /// Null if it has only one way.
    const Compass* compass = nullptr;
    std::int32_t offset = 0;
    std::int32_t stride = 0;
};

} // namespace ks::runtime
