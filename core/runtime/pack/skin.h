#pragma once

#include "runtime/pack/sprite.h"

#include <algorithm>
#include <span>
#include <string_view>

namespace ks::runtime {

/// The slot that shows a frame's own art unless a skin covers it.
inline constexpr std::string_view kBodySlotName = "body";

/// A skin ready to draw.
class Skin {
public:
    /// `first` is the index of its first row among all the skins' frames.
    Skin(const Tables& tables, const SkinRow& row, std::size_t first);

    const SkinRow& row() const { return *m_row; }

    /// With its edges in the pixels of that frame. Null if the skin lacks the frame.
    const Sprite* spriteOf(std::int32_t frame) const {
        const Run* run = m_runs.data();
        if (m_runs.size() > 1) {
            run = &*(std::ranges::upper_bound(m_runs.begin() + 1, m_runs.end(), frame, {},
                                              &Run::firstFrame) -
                     1);
        }
        const auto index = static_cast<std::uint32_t>(frame - run->firstFrame);
        return index < run->count ? &m_sprites[run->firstSprite + index] : nullptr;
    }

private:
    /// Frames that follow each other, as those of a sheet do.
    struct Run {
        std::int32_t firstFrame = 0;
        std::uint32_t count = 0;
        std::uint32_t firstSprite = 0;
    };

    const SkinRow* m_row;
    /// There is always one, which may be empty.
    std::vector<Run> m_runs;
    std::vector<Sprite> m_sprites;
};

} // namespace ks::runtime
