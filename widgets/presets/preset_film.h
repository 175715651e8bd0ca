#pragma once

#include "editing/presets/preset.h"
#include "render/stage.h"

namespace ks {

/// A preset that plays over and over on a sprite, for its thumbnail.
class PresetFilm {
public:
    /// On the sprite of `subject`, or on a stand-in if that shows none.
    PresetFilm(const Preset& preset, const Project& project, const ArtLibrary& art, Id subject);

    /// A square of `side` pixels, at any time. It is plain if the preset cannot play.
    QImage pictureAt(Ticks time, int side, const QColor& background);

private:
    std::optional<Stage> m_stage;
    LeadingSprite m_sprite;
    Ticks m_length = 0;
};

} // namespace ks
