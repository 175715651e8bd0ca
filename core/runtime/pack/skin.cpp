#include "runtime/pack/skin.h"

namespace ks::runtime {

Skin::Skin(const Tables& tables, const SkinRow& row, std::size_t first) : m_row(&row) {
    m_sprites.reserve(row.frameCount);
    for (std::uint32_t index = 0; index < row.frameCount; ++index) {
        const auto [frame, scale] = tables.skinFrames[first + index];
        if (index == 0 || tables.skinFrames[first + index - 1].frame + 1 != frame) {
            m_runs.push_back({frame, 0, index});
        }
        ++m_runs.back().count;
        const FrameRow& own = tables.frames[static_cast<std::size_t>(frame)];
        m_sprites.push_back(
            makeSprite(tables, tables.regions[tables.frames.size() + first + index],
                       {vecOf(-overhang(own.width, scale), -overhang(own.height, scale))}));
    }
    m_runs.resize(std::max<std::size_t>(m_runs.size(), 1));
}

} // namespace ks::runtime
