#include "editing/stance.h"

#include "project/queries/facings.h"
#include "project/queries/lookup.h"
#include "project/time/timeline.h"

namespace ks {

Stance stanceOf(const Timeline& timeline, const ArtLibrary& art, Id character) {
    Stance stance;
    const Character* own = timeline.playable(character).character;
    if (!own) {
        return stance;
    }
    const Clip* resting = nullptr;
    bool isAlways = false;
    for (const CharacterState& state : own->states) {
        if (const Clip* clip = timeline.previewedClip(state.plays); clip && !clip->steps.empty()) {
            stance.facings = std::max(stance.facings, allFacings(*clip).size());
            resting = isAlways ? resting : clip;
            isAlways |= state.when.empty() && state.on.isEmpty();
        }
    }
    const Project& project = timeline.project();
    const Step* step = resting ? &resting->steps.front() : nullptr;
    if (const Sheet* sheet = step ? findSheetOfFrame(project, step->frame) : nullptr) {
        const Frame& frame = *findFrame(project, step->frame);
        const QRect drawn = drawnBounds(art.value(sheet->id).image, frame);
        stance.box = (drawn.isEmpty() ? QRect({}, frame.rect.size()) : drawn)
                         .translated(frame.offset + step->offset);
    }
    return stance;
}

} // namespace ks
