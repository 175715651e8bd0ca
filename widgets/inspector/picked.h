#pragma once

#include "editing/selection.h"

namespace ks {

/// What the inspector shows, worked out once for each change. The pointers lead into `project`.
struct Picked {
    Project project;
    Selection selection;
    /// The focus, except that picking a socket, hitbox, waypoint or key keeps what is around it.
    Selection::Focus scope = Selection::Focus::None;
    const Sheet* sheet = nullptr;
    const Clip* clip = nullptr;
    const Animation* animation = nullptr;
    const Character* character = nullptr;
    /// All that are picked in the library, or else those above.
    std::vector<const Sheet*> sheets;
    std::vector<const Clip*> clips;
    std::vector<const Animation*> animations;
    std::vector<const Character*> characters;
    std::vector<const Node*> nodes;
    /// Whose offsets are shown.
    std::vector<const Frame*> frames;
    /// Whose sockets and hitboxes are shown: with a whole clip picked, the frame at the playhead.
    std::vector<const Frame*> marked;
    /// The frames that belong with those: the rest of the clip, or else of the sheet.
    std::vector<const Frame*> family;

    /// As the preview has them.
    double facing = 0;
    bool autoKeys = false;
    bool countsFrames = false;

    bool isMany() const { return !selection.items.empty(); }
    /// In the unit that the ruler counts in.
    QString timeText(Ticks time) const;
};

/// `shownFrame` is the one at the playhead; `scopeBefore` is that of the last Picked.
Picked pick(const Project& project, const Selection& selection, Id shownFrame, double facing,
            Selection::Focus scopeBefore);

template <class Thing>
std::vector<Id> idsOf(const std::vector<const Thing*>& things) {
    std::vector<Id> ids;
    ids.reserve(things.size());
    for (const Thing* thing : things) {
        ids.push_back(thing->id);
    }
    return ids;
}

} // namespace ks
