#include "widgets/presets/preset_film.h"

#include "compile/preview.h"
#include "project/edits/library_edits.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"
#include "project/support/error.h"
#include "project/time/timeline.h"
#include "render/raster.h"
#include "render/stage_end.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

/// The sprite is seen alone for this long before each showing.
constexpr Ticks kRestBeforeEffect = milliseconds(250);
constexpr Ticks kLongestFilm = 3 * kTicksPerSecond;
/// How many sprites would fit across the picture.
constexpr double kRoomForEffect = 2.8;

} // namespace

PresetFilm::PresetFilm(const Preset& preset, const Project& project, const ArtLibrary& art,
                       Id subject)
    : m_sprite(leadingSpriteOf(project, art, subject)) {
    const PresetVariant& variant = variantFor(preset, m_sprite);
    const bool standsIn = m_sprite.clip == kNoId;
    ArtLibrary shownArt = standsIn ? variant.art : art;
    if (standsIn) {
        m_sprite = leadingSpriteOf(variant.project, variant.art, variant.animation);
    }
    try {
        Project shown = partOf(standsIn ? variant.project : project, {m_sprite.clip});
        if (m_sprite.clip != kNoId) {
            editClip(shown, m_sprite.clip).passes = 0;
        }
        const Id animation = addAnimation(shown, "film", m_sprite.clip);
        const Id firstNew = shown.nextId;
        const Id node = addPreset(shown, shownArt, preset, {animation, kRestBeforeEffect});
        for (const auto& sheet : shown.sheets) {
            for (const auto& source : variant.project.sheets) {
                if (sheet->id >= firstNew && sheet->artDigest == source->artDigest) {
                    shownArt.insert(sheet->id, variant.art.value(source->id));
                }
            }
        }
        m_stage.emplace(compilePreview(shown, shownArt).pack, nameOf(shown, animation));
        const Ticks length = Timeline(shown).duration(*findNode(shown, node));
        const Ticks end =
            whenChildrenEnd(*m_stage, kRestBeforeEffect + std::min(length, kLongestFilm));
        m_length = std::min(end, kLongestFilm) + kRestBeforeEffect;
    } catch (const Error&) {
        // Adding it to the project gives the reason.
        m_stage.reset();
    }
}

QImage PresetFilm::pictureAt(Ticks time, int side, const QColor& background) {
    double scale = side / (kRoomForEffect * m_sprite.size());
    // Whole pixels keep the art crisp.
    scale = scale > 0.8 ? std::round(scale) : scale;
    QRect view(0, 0, side, side);
    view.moveCenter((QRectF(m_sprite.box).center() * scale).toPoint());
    if (!m_stage) {
        return renderQuads({}, {}, view, scale, background.rgb());
    }
    m_stage->seek(time % m_length);
    return renderQuads(m_stage->draw(), m_stage->pack().pages, view, scale, background.rgb());
}

} // namespace ks
