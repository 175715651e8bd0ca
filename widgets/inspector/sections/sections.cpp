#include "widgets/inspector/sections/sections.h"

#include "project/edits/emit_edits.h"
#include "project/edits/node_defaults.h"
#include "widgets/inspector/picked.h"
#include "widgets/inspector/sections/cue_section.h"

#include <algorithm>

namespace ks {

std::vector<SectionKind> sectionKinds() {
    using Focus = Selection::Focus;
    const auto isClip = [](const Picked& p) {
        return (p.scope == Focus::Subject || p.isMany()) && !p.clips.empty();
    };
    const auto isAnimation = [](const Picked& p) {
        return (p.scope == Focus::Subject || p.isMany()) && !p.animations.empty();
    };
    const auto hasMarks = [](const Picked& p) { return !p.marked.empty(); };
    std::vector<SectionKind> kinds{
        {[](const Picked&) { return true; }, buildHeader},
        {[](const Picked& p) { return p.scope == Focus::Sheet && p.sheet && !p.isMany(); },
         buildSheet},
        {isClip, buildClip},
        {[isClip](const Picked& p) {
             return isClip(p) || p.scope == Focus::Sheet || p.scope == Focus::Frames;
         },
         buildFacings},
        {[](const Picked& p) { return p.scope == Focus::Steps && p.clip; }, buildSteps},
        {[](const Picked& p) { return p.scope == Focus::Steps && hasCueToShow(p); }, buildCue},

        {isAnimation, buildAnimation},
        {[](const Picked& p) { return p.scope == Focus::Subject && p.character && !p.isMany(); },
         buildCharacter},
        {showsChildsPose, buildPose},
        {[](const Picked& p) { return !p.frames.empty(); }, buildOffsets},
        {hasMarks, buildSockets},
        {hasMarks, buildHitboxes},
        {[](const Picked& p) {
             return !p.marked.empty() && std::ranges::any_of(p.clips, [](const Clip* clip) {
                 return !clip->facings.empty();
             });
         },
         [](Section& section) { addFacingOffer(section, "facings.mirrorMarks"); }},
        {[](const Picked& p) {
             return (p.scope == Focus::Sheet || p.scope == Focus::Subject) && !p.isMany();
         },
         buildUsers},
        {[](const Picked& p) { return p.isMany(); }, buildMany},
        {[](const Picked& p) { return p.scope == Focus::None && !p.isMany(); }, buildProject},
    };
    for (const NodeData& sample : startingNodes()) {
        const auto allOfKind = [kind = sample.index()](const Picked& p) {
            return !p.nodes.empty() && std::ranges::all_of(p.nodes, [kind](const Node* node) {
                return node->data.index() == kind;
            });
        };
        kinds.push_back(
            {allOfKind, [sample](Section& section) { buildNodeFields(section, sample); }});
    }
    // The page of an Emit has these among its own rows.
    const auto holdsEmitters = [](const Picked& p) {
        const std::vector<Id> emitters = emittersIn(p.nodes);
        return !emitters.empty() && emitters != idsOf(p.nodes);
    };
    kinds.push_back({holdsEmitters, buildSeeds});
    kinds.push_back({[](const Picked& p) { return !p.nodes.empty(); }, buildNodeSwitches});
    kinds.push_back({showsPose, buildPose});

    kinds.push_back(
        {[](const Picked& p) { return p.scope != Focus::Steps && hasCueToShow(p); }, buildCue});
    return kinds;
}

} // namespace ks
