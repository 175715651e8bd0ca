#include "editing/stance.h"

#include "project/queries/facings.h"
#include "project/queries/lookup.h"
#include "project/time/timeline.h"

namespace ks {

std::size_t mostFacings(const Timeline& timeline, Id character) {
    std::size_t most = 0;
    if (const Character* own = timeline.playable(character).character) {
        for (const CharacterState& state : own->states) {
            if (const Clip* clip = timeline.previewedClip(state.plays);
                clip && !clip->steps.empty()) {
                most = std::max(most, allFacings(*clip).size());
            }
        }
    }
    return most;
}

Stance stanceOf(const Timeline& timeline, const ArtLibrary& art, Id character) {
    Stance stance{.facings = mostFacings(timeline, character)};
    const Character* own = timeline.playable(character).character;
    if (!own) {
        return stance;
    }
    const Clip* resting = nullptr;
    bool isAlways = false;
    for (const CharacterState& state : own->states) {
        if (const Clip* clip = timeline.previewedClip(state.plays); clip && !clip->steps.empty()) {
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
